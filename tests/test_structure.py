"""What the layer contracts do not cover: circles within one folder."""

import grimp


def test_no_module_imports_itself_through_others():
    graph = grimp.build_graph("teashi", cache_dir=None)
    imports = ((module, other) for module in graph.modules for other in graph.find_modules_directly_imported_by(module))
    assert [chain for module, other in imports if (chain := graph.find_shortest_chain(other, module))] == []
