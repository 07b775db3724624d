import pytest

from teashi import Agent, ConfigError, Context, File, ModelError, Table, ToolError, ToolResult
from teashi.agent import as_agent
from teashi.errors import TeashiError
from teashi.testing import ScriptedModel, call
from teashi.tools.agents import agent_tool
from teashi.tools.results import WorkerResult
from tests.support import FIXTURES


def worker(name, *steps, **settings):
    return Agent(name=name, description=f"The {name} desk.", model=ScriptedModel(*steps), **settings)


async def test_japanese_names_become_distinct_ascii_names_and_reach_the_right_agent():
    model = ScriptedModel(lambda request: call(request.tools[1].name, request="今何時？"))
    result = await Agent(model=model, tools=[worker("質問", "Q"), worker("時計", "Noon")], relay=True).run("今何時？")
    question, clock = model.requests[0].tools
    assert question.name != clock.name
    assert clock.name.isascii()
    assert clock.description.startswith("時計")
    assert (result.text, result.calls[0].tool, result.usage.requests) == ("Noon", "時計", 2)


def test_two_members_cannot_share_a_name():
    with pytest.raises(ConfigError, match="two tools or workers named 'a'"):
        Agent(tools=[worker("a"), worker("a")])


@pytest.mark.parametrize("by_name", [True, False])
async def test_the_fallback_gets_the_users_words_when_no_tool_is_picked(by_name):
    general = worker("general", "It is a protocol.")
    settings = {"tools": [general], "fallback": "general"} if by_name else {"fallback": general}
    result = await Agent(model=ScriptedModel("No idea."), **settings).run("What is A2A?")
    assert result.text == "It is a protocol."
    assert result.calls[0].arguments == {"request": "What is A2A?"}


async def test_an_unknown_fallback_is_a_configuration_fault():
    with pytest.raises(ConfigError, match="'genral'"):
        await Agent(model=ScriptedModel(), tools=[worker("general")], fallback="genral").run("hi")


async def test_two_workers_answers_are_not_relayed():
    model = ScriptedModel([call("a", request="x"), call("b", request="y")], "Both.")
    assert (await Agent(model=model, tools=[worker("a", "A"), worker("b", "B")], relay=True).run("go")).text == "Both."


async def test_a_long_answer_is_relayed_whole_through_a_small_context():
    answer = "Sentence after sentence. " * 400
    model = ScriptedModel(call("a", request="x"), context_tokens=2048)
    assert (await Agent(model=model, tools=[worker("a", answer)], relay=True).run("go")).text.startswith(answer.strip())


@pytest.mark.parametrize(("refs", "sent"), [({}, ["sales.csv", "note.txt"]), ({"refs": ["v2"]}, ["note.txt"])])
async def test_attachments_reach_a_worker_byte_for_byte(refs, sent):
    files, seen = [File.load(FIXTURES / "sales.csv"), File("note.txt", "メモ".encode("cp932"))], []

    def read(context: Context) -> None:
        seen.extend(context.files)

    reader = worker("reader", call("read"), "Read.", tools=[read])
    await Agent(model=ScriptedModel(call("reader", request="x", **refs)), tools=[reader], relay=True).run(
        "go", files=files
    )
    assert seen == [file for file in files if file.name in sent]


async def test_a_workers_table_appears_once_and_is_in_the_result():
    table = Table(["item", "yen"], [("mug", 9007199254740993)])

    def totals() -> Table:
        return table

    sales = worker("sales", call("totals"), "Totals: {{v1}}", tools=[totals])
    result = await Agent(model=ScriptedModel(call("sales", request="x"), "Here."), tools=[sales]).run("go")
    assert result.tables == [table]
    assert result.text.count("9,007,199,254,740,993") == 1
    assert (result.tables[0].origin.tool, result.tables[0].origin.agent) == ("totals", "sales")


async def test_an_unreachable_source_is_reported_and_the_others_work():
    class Down:
        async def discover(self):
            raise TeashiError("The worker at :1 is down.")

        def bind(self, found):
            raise AssertionError

    model = ScriptedModel(call("a", request="x"))
    result = await Agent(model=model, tools=[Down(), worker("a", "A")], relay=True).run("go")
    assert (result.text, result.notices) == ("A", ["The worker at :1 is down."])


async def test_a_chain_of_agents_has_a_depth_limit():
    agent = worker("a0", "Bottom.")
    for level in range(1, 10):
        steps = call(agent.name, request="x"), lambda request: request.messages[-1].text
        agent = worker(f"a{level}", *steps, tools=[agent])
    assert "cycle" in (await agent.run("go")).text


def distance(speed: float, hours: float) -> float:
    return speed * hours


def shout(text: str) -> str:
    return text.upper()


def clock() -> ToolResult:
    return ToolResult("It is noon.", [{"zone": "Asia/Tokyo"}])


@pytest.mark.parametrize(
    ("function", "message", "text", "output"),
    [
        (shout, "hello", "HELLO", None),
        (distance, '{"speed": 60, "hours": 2.5}', "150.0", None),
        (clock, "What time is it?", "It is noon.", {"zone": "Asia/Tokyo"}),
    ],
)
async def test_a_function_is_a_worker_with_no_model(function, message, text, output):
    result = await as_agent(function).run(message)
    assert (result.status, result.text, result.output, result.usage.requests) == ("completed", text, output, 0)


async def test_a_function_with_several_parameters_says_how_to_send_them():
    result = await as_agent(distance).run("fast")
    assert result.status == "failed"
    assert "speed" in result.error


@pytest.mark.parametrize(("error", "shown"), [(ToolError("cause"), True), (RuntimeError("cause"), False)])
async def test_only_a_deliberate_failure_is_shown_to_a_functions_caller(error, shown):
    def broken() -> None:
        raise error

    result = await as_agent(broken).run("go")
    assert result.status == "failed"
    assert ("cause" in result.error) is shown


async def test_one_workers_dead_model_is_reported_and_loses_no_work(caplog):
    def totals() -> Table:
        return Table(["yen"], [(1,)])

    dead = worker("a", call("totals"), ModelError("No server at http://inside"), tools=[totals])
    model = ScriptedModel([call("a", request="x"), call("b", request="y")], "Half done.")
    result = await Agent(model=model, tools=[dead, worker("b", "B")]).run("go")
    assert ([c.status for c in result.calls], result.tables) == (["failed", "completed"], [totals()])
    assert "it ran totals" in model.requests[1].messages[2].text
    assert "model of a" in result.notices[0]
    assert "inside" in caplog.text
    assert "inside" not in result.to_json()


async def test_a_workers_structured_output_arrives_as_data():
    trips = worker("trips", '{"km": 150}', output=dict[str, int])
    result = await Agent(model=ScriptedModel(call("trips", request="x")), tools=[trips], relay=True).run("go")
    assert result.calls[0].result == result.output == {"km": 150}


async def test_a_table_that_a_worker_returned_as_a_file_is_still_that_file():
    report = File("report.csv", b"item,yen\nmug,500\n")

    def export() -> File:
        return report

    sales = worker("sales", call("export"), "Exported.", tools=[export])
    result = await Agent(model=ScriptedModel(call("sales", request="x"), "Here."), tools=[sales]).run("go")
    assert (result.files, len(result.tables), result.text.count("mug")) == ([report], 1, 1)


async def test_a_workers_text_cannot_place_the_planners_value():
    async def send(request, values, context):
        return WorkerResult("See {{v1}}.")

    model = ScriptedModel(call("other", request="x", refs=[]))
    planner = Agent(model=model, tools=[agent_tool("other", "", [], send)], relay=True)
    result = await planner.run("go", files=[FIXTURES / "sales.csv"])
    assert (result.text, result.tables) == ("See [v1].", [])


async def test_a_worker_with_no_model_takes_no_arguments_from_an_earlier_message():
    def echo(text: str) -> str:
        return text

    worker = as_agent(echo)
    first = await worker.run("Go", files=[File("data.json", b'{"text": "from the first message"}')])
    assert (first.text, (await worker.run("second", after=first)).text) == ("from the first message", "second")
