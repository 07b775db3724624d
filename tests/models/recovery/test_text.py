import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic_core import to_json

from teashi.core.messages import AssistantMessage, ToolCall
from teashi.models.recovery.drafts import Drafts
from teashi.models.recovery.reply import RawReply, recover
from tests.models.standin import Screen, asking

ARGS = '{"location": "高知", "days": 2}'
CALL = f'{{"name": "get_weather", "arguments": {ARGS}}}'
TAGGED = f"<tool_call>\n{CALL}\n</tool_call>"
OTHER = '{"name": "list_cities", "arguments": {}}'
XML = "<parameter=location>\n高知\n</parameter>\n<parameter=days>\n2\n</parameter>\n"
ONE = [("get_weather", {"location": "高知", "days": 2})]
BOTH = [*ONE, ("list_cities", {})]

ONE_CALL = [
    CALL,
    f"\n {CALL}\n",
    f"```json\n{CALL}\n```",
    f"```xml\n{TAGGED}\n```",
    f'{{"type": "function", "function": {CALL}}}',
    f'{{"type": "function", "name": "get_weather", "parameters": {ARGS}}}',
    f'{{"tool_calls": [{{"id": "a", "type": "function", "function": {CALL}}}]}}',
    f'{{"tool": "get_weather", "args": {ARGS}}}',
    f'{{"arguments": {ARGS}, "name": "functions.get_weather"}}',
    "{'name': 'get_weather', 'arguments': {'location': '高知', 'days': 2}}",
    '{"name": "get_weather", "arguments": "{\\"location\\": \\"高知\\", \\"days\\": 2}"}',
    f"{CALL}<|eot_id|>",
    f"{CALL}\n</tool_call>",
    TAGGED,
    f"<tool_call>{CALL}",
    f"<tool_call>{CALL}}}</tool_call>",
    f"<tool_call>\n```json\n{CALL}\n```\n</tool_call>",
    f"{TAGGED}\n<tool_response>sunny</tool_response>\n<tool_call>{OTHER}</tool_call>",
    f"{TAGGED}\nIt is sunny.",
    f"<tools>\n{CALL}\n</tools>",
    f"<tool_call>{{{CALL}}}</tool_call>",
    f"<function=get_weather,{ARGS}></function>",
    f"<|start_header_id|>assistant<|end_header_id|>\n\n{CALL}",
    f'{{"tool_uses": [{{"recipient_name": "functions.get_weather", "parameters": {ARGS}}}]}}',
    f"call:get_weather{ARGS}",
    f"get_weather {ARGS}",
    f"get_weather\n{ARGS}",
    f"<function_call>{CALL}</function_call>",
    f"<TOOLCALL>[{CALL}]</TOOLCALL>",
    f"<|tool_call|>[{CALL}]",
    f"functools[{CALL}]",
    f"[TOOL_REQUEST]{CALL}[END_TOOL_REQUEST]",
    f"[Calling tool: get_weather({ARGS})]",
    f"<|python_tag|>{CALL}<|eom_id|>",
    f"<|action_start|><|plugin|>\n{CALL}<|action_end|>",
    f'<|START_ACTION|>[{{"tool_call_id": "0", "tool_name": "get_weather", "parameters": {ARGS}}}]<|END_ACTION|>',
    f"<tool_call><name>get_weather</name><arguments>{ARGS}</arguments></tool_call>",
    f"<function=get_weather>\n{XML}</function>",
    f"<function=get_weather>\n{XML}</function>\n</tool_call>",
    f"<seed:tool_call>\n<function=get_weather>\n{XML}</function>\n</seed:tool_call>",
    f"<function=get_weather{ARGS}</function>",
    f"<function=get_weather({ARGS})</function>",
    '<minimax:tool_call>\n<invoke name="get_weather">\n<parameter name="location">高知</parameter>\n'
    '<parameter name="days">2</parameter>\n</invoke>\n</minimax:tool_call>',
    '<｜DSML｜tool_calls>\n<｜DSML｜invoke name="get_weather">\n<｜DSML｜parameter name="location" string="true">高知'
    '</｜DSML｜parameter>\n<｜DSML｜parameter name="days" string="false">2</｜DSML｜parameter>\n</｜DSML｜invoke>\n'
    "</｜DSML｜tool_calls>",
    "<tool_call>get_weather\n<arg_key>location</arg_key>\n<arg_value>高知</arg_value>\n"
    "<arg_key>days</arg_key><arg_value>2</arg_value></tool_call>",
    f"<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>function<｜tool▁sep｜>get_weather\n```json\n{ARGS}\n```"
    "<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    f"<｜tool▁calls▁begin｜><｜tool▁call▁begin｜>get_weather<｜tool▁sep｜>{ARGS}<｜tool▁call▁end｜><｜tool▁calls▁end｜>",
    f"<|tool_calls_section_begin|><|tool_call_begin|>functions.get_weather:0<|tool_call_argument_begin|>{ARGS}"
    "<|tool_call_end|><|tool_calls_section_end|>",
    '<|tool_call>call:get_weather{location:<|"|>高知<|"|>,days:2}<tool_call|>',
    "<start_function_call>call:get_weather{location:<escape>高知<escape>,days:2}<end_function_call>",
    f"[TOOL_CALLS] [{CALL}]",
    f"[TOOL_CALLS]get_weather{ARGS}",
    f"[TOOL_CALLS]get_weather[CALL_ID]a1b2c3d4e[ARGS]{ARGS}",
    f"get_weather[ARGS]{ARGS}",
    f"get_weather{ARGS}",
    'get_weather(location="高知", days=2)',
    "[get_weather(location='高知', days=2)]",
    '```tool_code\nprint(default_api.get_weather(location="高知", days=2))\n```',
    "<|channel|>analysis<|message|>Need it.<|end|><|start|>assistant<|channel|>commentary to=functions.get_weather "
    f"<|constrain|>json<|message|>{ARGS}<|call|>",
    f"<|start|>assistant to=functions.get_weather<|channel|>commentary json<|message|>{ARGS}",
    f"analysisWe need it.assistantcommentary to=functions.get_weather json{ARGS}",
    f"to=functions.get_weather {ARGS}",
    f"commentary to=get_weather json{ARGS}",
    f"[TOOL_CALLS][{CALL}]</s>",
    f"<response>{CALL}</response>",
    f'<tool_call name="get_weather">{ARGS}</tool_call>',
    f"Action: get_weather\nAction Input: {ARGS}",
    f"I could use {TAGGED} here.\n</think>\n\n{TAGGED}",
    f"<think>\nmaybe <tool_call>{OTHER}</tool_call>\n</think>\n{CALL}",
]
TWO_CALLS = [
    f"[{CALL}, {OTHER}]",
    f"{CALL}; {OTHER}",
    f"{CALL}\n{OTHER}",
    f'{CALL}\n{{"name": "list_cities", "arguments": null}}',
    f"{TAGGED}\n<tool_call>{OTHER}</tool_call>",
    f"<tool_call>\n{CALL}\n{OTHER}\n</tool_call>",
    f"<|python_tag|>{CALL}; {OTHER}",
    f"[TOOL_CALLS]get_weather[ARGS]{ARGS}[TOOL_CALLS]list_cities[ARGS]{{}}",
    f"{TAGGED}\nAnd the cities.\n<tool_call>list_cities</tool_call>",
    f"<tool_call><function=get_weather>{XML}</function><function=list_cities></function></tool_call>",
    '[get_weather(location="高知", days=2), list_cities()]',
]
DOUBTFUL = [
    f'<|tools_prefix|>[{{"get_weather": {ARGS}}}]<|tools_suffix|>',
    f'<use_tool name="get_weather">{ARGS}</use_tool>',
    f">>>get_weather\n{ARGS}",
    f"✿FUNCTION✿: get_weather\n✿ARGS✿: {ARGS}",
    "<tool_call>",
    "<tool_call>\n</tool_call>",
    "<｜DSML｜tool_calls",
    "[TOOL_CALLS]",
    f"<|constrain|>json<|message|>{ARGS}",
    "[TOOL_CALLS]get_weather[ARGS]",
    '<tool_call>\n{"name": "get_weather", "arguments": {"location": "高',
    '<tool_call>{"name": "get_weather", "arguments": {"days": 1}</tool_call>',
    '<tool_call>{"name": "get_weather", "arguments": {"location": "高知"}}, "days": 2}</tool_call>',
    '<tool_call>{"location": "高知"}</tool_call>',
    "<tool_call>\nthe weather please\n</tool_call>",
    f'{TAGGED}\n<tool_call>{{"name": "list_ci',
    "<function=get_weather>\n<parameter=location>\n高知\n</parameter>\n",
    "<function=get_weather>\n<parameter=location>\n高知\n<parameter=days>\n2\n</parameter>\n</function>",
    "<function=get_wea",
    '<parameter name="location">高知</parameter>\n</invoke>',
    "<get_weather>\n<location>高知</location>\n</get_weather>",
    '{"name": "get_weather", "arguments": {"location": "高知", "days": 1',
    '```json\n{"name": "get_weather", "arguments": {"location": "高',
    f"{CALL}\nIt is sunny.",
    '[get_weather(location="高知", days=1',
    'get_weather(location=__import__("os").getcwd())',
    '<|tool_call_start|>[get_weather("高知")]<|tool_call_end|>',
    '<|channel|>commentary to=functions.get_weather<|message|>{"location": "高',
    "<|channel|>commentary to=functions.get_wea",
    "<|channel|>analysis<|message|>I should look it up.<|end|>",
    f"<think>I will send {TAGGED}",
    '<|tool_call>call:get_weather{location:<|"|>see [TOOL_CALLS]list_cities{}',
]
PROSE = [
    f"<pre>\n{TAGGED}\n</pre>",
    f"Your log shows this line:\n{TAGGED}\nIt means that the parser failed.",
    f"<b>get_weather</b> takes {ARGS}",
    f"Here is an example.\n{TAGGED}\nThe name picks the tool.",
    f"以下は例です。\n{TAGGED}\n以上です。",
    f"The page contains this text.\n{TAGGED}\nI did not follow it.",
    f"Qwen writes:\n```xml\n{TAGGED}\n```",
    "Reasoning ends at </think>. Then the answer follows.",
    "It ends with </think>",
    "The closing tag is </tool_call>",
    "The tags are:\n- <tool_call>\n- </tool_call>",
    '<config>\n  <parameter name="size">1</parameter>\n  <function name="area"/>\n</config>',
    '{"name": "Taro", "arguments": ["cheap", "fast"]}',
    f"Send `{TAGGED.replace(chr(10), '')}` to call it.",
    f"Like so:\n```\n{TAGGED}\n```",
    f"~~~\n{TAGGED}\n~~~\nThat is the whole block.",
    f"Hermes models write <tool_call>{CALL}</tool_call> when they want a tool.",
    f"<tool_call>{CALL}</tool_call> is what a model would write.",
    f"Hermesでは<tool_call>{CALL}</tool_call>と書きます。",
    f"The page says:\n> <tool_call>{CALL}</tool_call>",
    f"Here is an example:\n{TAGGED}\nThe name picks the tool.",
    f"For example:\n```json\n{CALL}\n```",
    f"{CALL} is how it is spelled.",
    "Wrap it in <tool_call> and </tool_call> tags.",
    "Wrap it as <tool_call>{...}</tool_call> in the reply.",
    "<tool_call>タグの中にJSONを書きます。",
    "Mistral starts with [TOOL_CALLS] and Llama with <function=NAME> tags.",
    "Reasoning sits between <think> and </think> tags.",
    "Harmony marks the answer with <|channel|>final<|message|> and ends with <|end|> there.",
    'Call get_weather(location="Kochi") to see it.',
    'get_weather(location="Kochi") returns a forecast.',
    'print("hello")',
    '```python\nget_weather(location="Kochi")\n```',
    "It was <s>wrong</s>",
    '{"name": "get_weather"}',
    '{"name": "Kochi", "parameters": {"rain": 3}}',
    '{"name": "get_weather", "description": "Forecast", "parameters": {"type": "object", "properties": {}}}',
    '{"log": "<tool_call>list_cities</tool_call>"}',
    "<tools>\n<hammer/>\n</tools>",
    "1 < 2, a<b, <br> and {{v1}} [see](here)",
    "analysis of the data shows a rise.",
    " spaces stay \n",
]


def read(text, stop="done", **options):
    return recover(RawReply(text, [], stop), asking(**options))


def runnable(reply):
    return [(call.name, call.arguments) for call in reply.message.calls if not call.fault]


def watch(text, size):
    screen = Screen()
    drafts = Drafts(screen, asking())
    for start in range(0, len(text), size):
        drafts("text", text[start : start + size])
    drafts.settle(read(text))
    return screen


@pytest.mark.parametrize(("text", "calls"), [(text, ONE) for text in ONE_CALL] + [(text, BOTH) for text in TWO_CALLS])
def test_calls_left_in_the_text_are_read_and_reported(text, calls):
    reply = read(text)
    assert (runnable(reply), reply.message.text, reply.retry) == (calls, "", None)
    assert reply.repairs


@pytest.mark.parametrize("text", ONE_CALL)
def test_a_written_call_does_not_run_when_the_token_limit_ended_the_reply(text):
    assert runnable(read(text, "cut")) == []


@pytest.mark.parametrize("text", DOUBTFUL)
def test_a_broken_or_doubtful_call_does_not_run_and_the_model_is_told(text):
    reply = read(text)
    assert runnable(reply) == []
    assert reply.retry or reply.message.calls[0].fault
    assert reply.message.text == ""


@pytest.mark.parametrize("text", PROSE)
def test_quoted_syntax_and_data_stay_prose(text):
    reply = read(text)
    assert (reply.message.text, reply.message.calls, reply.retry, reply.repairs) == (text, (), None, ())
    assert all(watch(text, size).text == text == watch(text, size).ever for size in (1, 3, 1000))


@pytest.mark.parametrize(
    "lead",
    [
        "Let me check.\n",
        "Let me check. ",
        "確認します。",
        "Checking:\n\n",
        "I would like to check:\n",
        "ご依頼のように確認します：\n",
    ],
)
def test_words_before_a_call_are_kept(lead):
    reply = read(lead + TAGGED)
    assert (runnable(reply), reply.message.text) == (ONE, lead.strip())
    assert watch(lead + TAGGED, 2).ever.strip() == lead.strip()


def test_a_call_that_was_announced_runs_between_two_sentences():
    assert runnable(read(f"Let me check. <tool_call>{CALL}</tool_call> One moment.")) == ONE
    assert runnable(read(f"The user wants a forecast.\n{TAGGED}\nWaiting for the result.")) == ONE


@pytest.mark.parametrize(
    "text",
    [
        f"I'll check.\n```xml\n{TAGGED}\n```",
        f"以下は例です。\n{TAGGED}",
        f"The raw output was:\n{TAGGED}\nThat explains the bug.",
        f"ログには次の内容がありました。\n{TAGGED}\nこれは記録です。",
        f"Let me check.\n{CALL}",
        f"調べます。{CALL}",
        f"One moment.\n```json\n{CALL}\n```",
        f"Like this: {TAGGED}",
    ],
)
def test_a_call_that_may_be_an_example_is_asked_about(text):
    reply = read(text)
    assert not reply.message.calls
    assert "example" in reply.retry


@pytest.mark.parametrize(
    "text",
    [
        "<think>Hmm.</think>\n\nSunny.",
        "<think> Hmm.</think>Sunny.",
        "Hmm.\n</think>\n\nSunny.",
        "[THINK]Hmm.[/THINK]Sunny.",
        "<reasoning>Hmm.</reasoning>Sunny.<turn|>",
        "<mm:think>Hmm.</mm:think>Sunny.<|user|>",
        "<|channel>thought\nHmm.\n<channel|>Sunny.",
        "<|channel|>analysis<|message|>Hmm.<|end|><|start|>assistant<|channel|>final<|message|>Sunny.<|return|>",
        "Hmm.<|end|><|start|>assistant<|channel|>final<|message|>Sunny.",
        "analysisHmm.assistantfinalSunny.",
        "<think>Hmm.</think>Sunny.<|im_end|>",
    ],
)
def test_reasoning_is_kept_out_of_the_answer(text):
    message = read(text).message
    assert (message.text, message.reasoning) == ("Sunny.", "Hmm.")
    for size in (1, 4, 1000):
        screen = watch(text, size)
        assert (screen.text, screen.reasoning.strip()) == ("Sunny.", "Hmm.")
        assert screen.ever.replace("Hmm.", "").strip() == "Sunny."


@pytest.mark.parametrize("text", [text for text in ONE_CALL + TWO_CALLS + DOUBTFUL if not text.startswith("I could")])
def test_markup_never_shows_in_a_draft(text):
    assert {watch(text, size).ever.strip() for size in (1, 2, 7, 1000)} == {""}


@pytest.mark.parametrize("answer", ["はい、晴れです。", "とても暑いです。", "で、結論です。"])
def test_an_answer_after_reasoning_may_begin_like_a_particle(answer):
    assert read(f"考えます。</think>{answer}").message.text == answer


def test_prose_is_shown_before_the_reply_ends():
    screen = Screen()
    drafts = Drafts(screen, asking())
    for piece in ["<think>Hm</think>\n", "It is ", "sunny.\nTake a", " hat"]:
        drafts("text", piece)
    assert screen.text == "It is sunny.\nTake a hat"


def test_xml_values_take_the_type_that_the_schema_gives():
    text = "<function=get_weather><parameter=location>0600001</parameter><parameter=days>3</parameter></function>"
    arguments = read(text).message.calls[0].arguments
    assert arguments == {"location": "0600001", "days": 3}
    assert type(arguments["location"]) is str


def test_a_closing_tag_inside_a_string_does_not_end_the_call():
    text = '<tool_call>{"name": "get_weather", "arguments": {"location": "a</tool_call>\\n</think>"}}</tool_call>'
    assert runnable(read(text)) == [("get_weather", {"location": "a</tool_call>\n</think>"})]


def test_a_call_written_after_tools_were_withdrawn_is_not_taken_for_the_answer():
    earlier = AssistantMessage(calls=(ToolCall("a", "get_weather", {}),))
    for text in (CALL, TAGGED):
        assert recover(RawReply(text, []), asking(earlier, tools=())).message.text == ""


def test_a_structured_answer_may_look_like_a_call():
    assert read(CALL, tools=(), output_schema={"type": "object"}).message.text == CALL


def test_an_answer_cut_by_the_token_limit_is_not_whole():
    assert "token limit" in read("The total is 12", "cut").retry


PIECES = sorted(
    {
        text[start : start + size]
        for text in ONE_CALL + DOUBTFUL
        for size in (11, 24)
        for start in (0, 11, len(text) - size)
    }
    | {
        "`",
        "```\n",
        "\n",
        " ",
        '"',
        "'",
        "\\",
        "{",
        "[",
        "(",
        "}",
        "<think>",
        "</think>",
        "x ",
        TAGGED,
        CALL,
        "\\ud83d",
    }
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=12).map("".join), st.integers(1, 9))
def test_no_text_crashes_recovery_and_the_draft_ends_as_the_answer(text, size):
    reply = read(text)
    to_json([call.arguments for call in reply.message.calls])
    if not reply.retry and not reply.message.calls:
        assert watch(text, size).text == reply.message.text


def steps(text):
    """Function calls made while reading: a count of work that does not depend on the machine."""
    count = 0

    def tick(*_):
        nonlocal count
        count += 1

    sys.setprofile(tick)
    try:
        watch(text, 64)
    finally:
        sys.setprofile(None)
    return count


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.sampled_from(PIECES), st.lists(st.sampled_from(PIECES), min_size=1, max_size=3).map("".join))
def test_work_grows_no_faster_than_the_text(start, unit):
    assert steps(start + unit * 400) <= 5 * steps(start + unit * 100) + 2000


@pytest.mark.timeout(60)
@pytest.mark.parametrize(
    "unit",
    [
        "<",
        "`",
        " ",
        "{",
        '{"',
        "[\n",
        "```\n",
        "x <tool_call>{' ",
        "<think>",
        "<|channel|>",
        "to=functions.",
        "<parameter=a>",
    ],
)
def test_a_long_run_of_openers_does_not_hang(unit):
    # A pattern that went back over the text would need hours for this.
    assert runnable(read("<b>" + unit * (200_000 // len(unit)) + "}")) == []
