import json
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teashi.models import ToolSpec
from teashi.models.recovery.calls import RawCall
from teashi.models.recovery.literals import read_whole
from teashi.models.recovery.reply import RawReply, recover
from tests.models.standin import asking

KOCHI = {"location": "Kochi"}
TEXT = json.dumps(KOCHI)


def read(arguments, name="get_weather", text="", id="a", **options):
    return recover(RawReply(text, [RawCall(id, name, arguments)]), asking(**options))


@pytest.mark.parametrize(
    "arguments",
    [
        json.dumps(TEXT),
        json.dumps(json.dumps(TEXT)),
        f"```json\n{TEXT}\n```",
        f"[{TEXT}]",
        "{'location': 'Kochi'}",
        '{location: "Kochi",}',
        "{}" + TEXT,
        TEXT + "{}",
        TEXT + TEXT,
        TEXT + "}",
        TEXT + '""',
        TEXT + "<|call|>",
        TEXT + "\n</tool_call>",
        f'{{"arguments": {TEXT}}}',
        json.dumps({"name": "get_weather", "arguments": TEXT}),
    ],
)
def test_arguments_with_one_meaning_are_read_and_the_repair_is_reported(arguments):
    reply = read(arguments)
    assert [(call.arguments, call.fault) for call in reply.message.calls] == [(KOCHI, None)]
    assert reply.repairs


@pytest.mark.parametrize("arguments", [TEXT, f" {TEXT}\n", KOCHI])
def test_ordinary_arguments_need_no_repair(arguments):
    reply = read(arguments)
    assert (reply.message.calls[0].arguments, reply.repairs) == (KOCHI, ())


@pytest.mark.parametrize("arguments", [None, "", " ", "null", "None", "{}", "[]", '""', "{}{}", '"{}"', '{"": {}}'])
def test_every_spelling_of_no_arguments_is_an_empty_object(arguments):
    (call,) = read(arguments, "list_cities").message.calls
    assert (call.arguments, call.fault) == ({}, None)


@pytest.mark.parametrize(
    "arguments",
    [
        "Kochi",
        '"Kochi"',
        '["Kochi", 2]',
        "3",
        "{",
        "```",
        '{"location": "Kochi",',
        '{"location": "Kochi", "location": "Naha"}',
        '{"location": "Kochi", "days": NaN}',
        '{"location": "Kochi", "days": 007}',
        '{"location": "Kochi", "days": 1,000}',
        '{"location": "Kochi"}, "days": 2}',
        '{"location": "Kochi"}{"location": "Na',
        '{"location": "Kochi"}{"days": 2}',
        '{"location": "C:\\new\\data"}',
        '{"location": "\\ud83d"}',
        '{"location": "Kochi</arg_value><arg_key>days"}',
        '{"location": ' + "[" * 5000,
    ],
)
def test_arguments_that_would_need_a_guess_do_not_run(arguments):
    (call,) = read(arguments).message.calls
    assert call.arguments == {}
    assert call.fault.startswith("Not run")


def test_calls_that_a_server_ran_together_are_split():
    calls = read('{"location": "Otsu"}{"location": "Tsu"}').message.calls
    assert [call.arguments["location"] for call in calls] == ["Otsu", "Tsu"]


def test_no_digit_is_lost():
    numbers = read('{"big": 123456789012345678901234567890, "exact": 12345678901234567.89, "plain": 2.50}')
    big, exact, plain = numbers.message.calls[0].arguments.values()
    assert (big, Decimal(exact), plain) == (123456789012345678901234567890, Decimal("12345678901234567.89"), 2.5)


def test_a_list_sent_as_text_is_decoded_only_where_the_schema_wants_a_list():
    shapes = {"rows": {"anyOf": [{"$ref": "#/$defs/Rows"}, {"type": "null"}]}, "note": {"type": "string"}, "any": {}}
    tool = ToolSpec("save", "", {"properties": shapes, "$defs": {"Rows": {"type": "array"}}})
    (call,) = read(dict.fromkeys(shapes, "[1]"), "save", tools=[tool]).message.calls
    assert call.arguments == {"rows": [1], "note": "[1]", "any": "[1]"}


@pytest.mark.parametrize(
    "name",
    ["functions.get_weather", "functions.get_weather:0", " get_weather\n", "Get_Weather", "get_weatherget_weather",
     "get_weatherjson", "get_weather<|channel|>analysis", "get_weather()"],
)  # fmt: skip
def test_decoration_is_taken_off_a_name(name):
    (call,) = read(TEXT, name).message.calls
    assert (call.name, call.fault) == ("get_weather", None)


@pytest.mark.parametrize(
    "name", ["get_wether", "weather", "get weather", "get_weatherlist_cities", "", "天気", "x" * 99]
)
def test_a_near_miss_is_not_guessed_and_goes_back_under_a_name_that_servers_accept(name):
    (call,) = read(TEXT, name).message.calls
    assert call.fault or call.name not in ("get_weather", "list_cities")
    assert call.name.isascii() and call.name.isidentifier() and len(call.name) <= 64


@pytest.mark.parametrize(
    "text", [TEXT, f'<tool_call>{{"name": "get_weather", "arguments": {TEXT}}}</tool_call>', "</tool_call>"]
)
def test_a_copy_of_the_call_in_the_text_is_dropped_and_runs_once(text):
    message = read(TEXT, text=text).message
    assert (message.text, len(message.calls)) == ("", 1)


def test_no_call_of_a_batch_runs_when_the_token_limit_cut_it():
    raw = RawReply("", [RawCall("a", "get_weather", TEXT), RawCall("b", "get_weather", '{"loc')], "cut")
    assert all("token limit" in call.fault for call in recover(raw, asking()).message.calls)


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=8,
)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(JSON, st.booleans(), st.sampled_from([None, 1]))
def test_valid_json_is_read_as_json_reads_it(value, ascii_only, indent):
    assert read_whole(json.dumps(value, ensure_ascii=ascii_only, indent=indent)) == value


@settings(max_examples=60, derandomize=True, deadline=None)
@given(JSON)
def test_arguments_cut_at_any_point_do_not_run(value):
    text = json.dumps({"location": "Kochi", "days": value})
    assert all(read(text[:end]).message.calls[0].fault for end in range(1, len(text)))
