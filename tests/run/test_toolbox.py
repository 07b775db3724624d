import re

from hypothesis import given, settings
from hypothesis import strategies as st

from teashi import Agent, Table, Tool
from teashi.core.budget import tokens
from teashi.run.toolbox import size
from teashi.testing import ScriptedModel, call
from teashi.text.names import wire_name


def named(name, description=""):
    async def run(arguments, context):
        return f"ran {name}"

    return Tool(name, description, {"type": "object"}, run)


def offered(request):
    return [spec.name for spec in request.tools]


MANY = [named(f"ledger_{n}", f"帳簿{n}の残高を返します。") for n in range(299)]
MANY.insert(200, named("forecast", "指定した都市の天気予報を返します。"))


@settings(derandomize=True, max_examples=100, deadline=None)
@given(st.lists(st.text(max_size=90), max_size=6))
def test_any_names_become_distinct_and_acceptable(names):
    taken = []
    for name in names * 2:
        taken.append(wire_name(name, taken))
    assert len(set(taken)) == len(taken)
    assert all(re.fullmatch(r"[A-Za-z_][A-Za-z0-9_-]{0,63}", name) for name in taken)


async def test_a_long_name_is_shortened_the_same_way_in_any_order_and_mapped_back():
    first, second = (named("x" * 70 + end) for end in "ab")
    model = ScriptedModel(call(wire_name(second.name)), "Done.")
    result = await Agent(model=model, tools=[first, second]).run("go")
    assert result.calls[0].result == f"ran {second.name}"


async def test_among_hundreds_the_relevant_tools_are_offered():
    model = ScriptedModel("晴れ")
    await Agent(model=model, tools=MANY).run("高知の天気は？")
    assert "forecast" in offered(model.requests[0])
    assert len(model.requests[0].tools) < 20


async def test_the_model_can_search_for_the_rest():
    model = ScriptedModel(call("search_tools", text="天気"), call("forecast"), "晴れ", context_tokens=4096)
    result = await Agent(model=model, tools=MANY).run("Umbrella?")
    assert ["forecast" in offered(request) for request in model.requests] == [False, True, True]
    assert result.calls[1].result == "ran forecast"


async def test_a_few_tools_that_would_fill_a_small_context_are_searched_too():
    large = [named(f"tool_{n}", f"Topic{n}. " + "A long explanation. " * 300) for n in range(2)]
    model = ScriptedModel("Done.", context_tokens=4096)
    await Agent(model=model, tools=large).run("Topic1")
    assert offered(model.requests[0]) == ["search_tools", "tool_1"]


async def test_data_tools_come_with_the_first_value_and_never_displace_the_users():
    def find() -> Table:
        return Table(["a"], [(1,)])

    model = ScriptedModel(call("find"), "Done.")
    await Agent(model=model, tools=[find]).run("go")
    assert [offered(request) for request in model.requests] == [
        ["find"],
        ["find", "browse", "find_2", "sql", "calculate", "read", "chart"],
    ]


async def test_a_search_and_the_data_tools_fit_a_small_context_together():
    wordy = [
        named(f"op_{n}", f"帳簿{n}を締めます。" + "この操作は社内システムで実行されます。" * 8) for n in range(300)
    ]
    model = ScriptedModel(call("search_tools", text="帳簿"), "はい", context_tokens=2048)
    result = await Agent(model=model, tools=wordy).run("お願い", files=[Table(["a"], [(1,)])])
    request = model.requests[1]
    assert result.calls[0].value is None
    assert "op_0" in offered(request)
    assert sum(map(size, request.tools)) + sum(tokens(message.text) for message in request.messages) < 2048
