"""Rules for the whole source that ruff and the layer contracts do not cover."""

import re
from pathlib import Path

import grimp

import teashi


def test_no_module_imports_itself_through_others():
    graph = grimp.build_graph("teashi", cache_dir=None)
    imports = ((module, other) for module in graph.modules for other in graph.find_modules_directly_imported_by(module))
    assert [chain for module, other in imports if (chain := graph.find_shortest_chain(other, module))] == []


def test_no_pattern_repeats_a_group_possessively():
    """Debian 12's Python 3.11.2 matches `(?:...)*+` wrongly. The atomic `(?>(?:...)*)` means the same."""
    sources = {path: path.read_text(encoding="utf-8") for path in Path(teashi.__file__).parent.rglob("*.py")}
    assert [name for name, text in sources.items() if re.search(r"(?<![(\\])\)(?:[*+?]|\{+[\d,]+\}+)\+", text)] == []
