from teashi import Agent, File, Result
from teashi.a2a import RemoteAgent
from teashi.data.charts.embedding import chart_of
from teashi.testing import ScriptedModel, call
from tests.a2a.server.helper import serving

SALES = File("sales.csv", b"region,budget,actual\nEast,1200,1350\nWest,900,840\n")
DRAW = {"ref": "v1", "kind": "bar", "x": "region", "y": ["budget", "actual"]}


def drawn(result):
    return [[cell for _, _, cell in chart_of(file).marks] for file in result.files]


async def test_a_chart_is_placed_and_its_picture_is_among_the_files():
    model = ScriptedModel(call("chart", **DRAW, title="Q3 against budget"), "Here.\n\n{{v2}}")
    result = await Agent(model=model).run("Draw it", files=[SALES])
    assert result.text == "Here.\n\nChart: Q3 against budget (Q3-against-budget.png)"
    assert result.files[0].data.startswith(b"\x89PNG")
    assert drawn(Result.from_json(result.to_json())) == [[1200, 900, 1350, 840]]


async def test_a_title_cannot_carry_a_figure_past_the_number_check():
    titles = ["Up 35% on budget", "East sold 1,350 in 2026"]
    model = ScriptedModel(*(call("chart", **DRAW, title=title) for title in titles), "{{v2}}")
    result = await Agent(model=model).run("Draw it", files=[SALES])
    assert [each.status for each in result.calls] == ["failed", "completed"]
    assert "35%" in result.calls[0].result


async def test_a_remote_workers_chart_arrives_as_a_chart():
    worker = Agent(name="drawer", description="Draws.", model=ScriptedModel(call("chart", **DRAW), "{{v2}}"))
    async with serving(worker) as server:
        model = ScriptedModel(call("drawer", request="Draw it"), "See:\n\n{{v2}}")
        result = await Agent(model=model, tools=[RemoteAgent(server.url)]).run("Draw it", files=[SALES])
    assert "Chart: Budget, actual by region" in result.text
    assert drawn(result) == [[1200, 900, 1350, 840]]
