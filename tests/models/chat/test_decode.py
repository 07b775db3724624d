import json
from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from teashi.models.chat.decode import Decoder
from teashi.models.failures import Failure
from teashi.models.recovery.reply import recover
from tests.models.standin import Screen, asking, chunk, native, sse, streamed, whole

OTSU, TSU = '{"location": "大津"}', '{"location": "津"}'
BOTH = [("get_weather", {"location": "大津"}), ("get_weather", {"location": "津"})]


def decode(body, cuts=(), on_delta=None):
    decoder = Decoder("here", on_delta)
    points = [0, *sorted(cuts), len(body)]
    for start, end in pairwise(points):
        decoder.feed(body[start:end])
    return recover(decoder.finish(), asking())


def calls(*deltas, cuts=()):
    reply = decode(streamed(*({"tool_calls": [delta]} for delta in deltas)).body, cuts)
    return [(call.name, call.fault or call.arguments) for call in reply.message.calls]


def part(arguments, name=None, **fields):
    return {**fields, "function": {"name": name, "arguments": arguments}}


W = "get_weather"
STREAMS = {
    "interleaved": [
        part("", W, index=0, id="a"),
        part(TSU[:5], W, index=1, id="b"),
        part(OTSU, index=0),
        part(TSU[5:], index=1),
    ],
    "counted from 7": [part(OTSU, W, index=7, id="a"), part(TSU, W, index=9, id="b")],
    "no index": [part(OTSU, W, id="a"), part(TSU, W, id="b")],
    "neither index nor id": [part(OTSU, W), part(TSU, W)],
    "one index and one id": [part(OTSU, W, index=0, id="a"), part(TSU, W, index=0, id="a")],
    "one id": [part(OTSU, W, index=0, id="a"), part(TSU, W, index=1, id="a")],
    "only ids tell": [part("", W, id="a"), part("", W, id="b"), part(OTSU, id="a"), part(TSU, id="b")],
    "chunks are numbered": [part(OTSU[:5], W, index=0, id="a"), part(OTSU[5:], index=1), part(TSU, W, index=2, id="b")],
    "header and arguments apart": [part("", W, index=0, id="a"), part(OTSU, index=1), part(TSU, W, index=2, id="b")],
    "name comes late": [part(OTSU, index=0, id="a"), part("", W, index=0), part(TSU, W, index=1, id="b")],
    "cumulative": [part(OTSU[:4], W, index=0), part(OTSU[:9], index=0), part(OTSU, index=0), part(TSU, W, index=1)],
    "cumulative from a brace": [
        part("{", W, index=0),
        part(OTSU[:9], index=0),
        part(OTSU, index=0),
        part(TSU, W, index=1),
    ],
    "sent again whole": [
        part(OTSU[:4], W, index=0, id="a"),
        part(OTSU[4:], index=0),
        part(OTSU, W, index=0, id="a"),
        part(TSU, W, index=1),
    ],
    "a new id each time": [
        part(OTSU[:4], W, index=0, id="a"),
        part(OTSU[4:], W, index=0, id="b"),
        part(TSU, W, index=0, id="c"),
    ],
    "a new id after the header": [part("", W, index=0, id="a"), part(OTSU, W, index=0, id="b"), part(TSU, W, index=1)],
    "objects": [part({}, W, index=0), part(json.loads(OTSU), index=0), part(json.loads(TSU), W, index=1)],
    "blank fields": [
        part(OTSU, W, index=0),
        part(TSU, W, index=1),
        part("", "", index=2, id=""),
        {"index": 1, "function": None},
    ],
}


@pytest.mark.parametrize("kind", STREAMS)
def test_broken_deltas_give_the_calls_that_were_meant(kind):
    assert calls(*STREAMS[kind]) == BOTH


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.sampled_from(sorted(STREAMS)), st.sets(st.integers(0, 600), max_size=30))
def test_any_split_of_the_bytes_gives_the_same_calls(kind, cuts):
    assert calls(*STREAMS[kind], cuts=cuts) == BOTH


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.sets(st.integers(1, 60), max_size=25), st.sampled_from([{}, {"name": W}, {"name": W, "id": "a"}]))
def test_any_split_of_the_arguments_gives_the_same_call(cuts, repeated):
    arguments = {"location": {"location": "}{"}, "days": [{}, {"a": {}}, {}]}
    text, points = json.dumps(arguments), [0, *sorted(cuts), 99]
    pieces = [part(text[start:end], index=0, **repeated) for start, end in pairwise(points)]
    assert calls(part("", W, index=0, id="a"), *pieces) == [(W, arguments)]


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.sets(st.integers(1, 110), max_size=25))
def test_any_split_of_a_written_call_gives_the_same_call_and_draft(cuts):
    text = f'<think>Hm.</think>Wait.\n<tool_call>{{"name": "{W}", "arguments": {OTSU}}}</tool_call>'
    points = [0, *sorted(cuts), 200]
    body = streamed(*({"content": text[start:end]} for start, end in pairwise(points))).body
    message = decode(body).message
    assert (message.text, [call.arguments for call in message.calls]) == ("Wait.", [{"location": "大津"}])


@pytest.mark.parametrize(
    "body",
    [
        b': keep-alive\r\n\r\nevent: message\r\ndata:{"choices":[{"delta":{"content":"hi"}}]}\r\n\r\ndata: [DONE]',
        b'\xef\xbb\xbfdata: {"choices":[]}\n\ndata: {"choices":[{"delta":{"content":"hi"},"finish_reason":"stop"}]}',
        b'data: {"choices":\ndata: [{"delta":{"content":"hi"}}]}\n\ndata: [DONE]\n\n',
        b'data: \n\ndata: null\n\ndata: {"choices":[{"delta":{"content":"hi"}}]}\ndata: [DONE]\n',
        b"\n\n  " + whole("hi").body,
        b": processing\n\n" + whole("hi").body,
        b'{"success": true, "data": %b}' % whole("hi").body,
        b'{"choices": [{"message": {"content": "hi"}, "delta": {"role": "assistant", "content": ""}}]}',
        sse(chunk({"content": "hi"}), {"choices": [], "usage": {"completion_tokens": 1}}).body,
        sse(
            '"ping"',
            {"choices": None, "usage": None},
            {"choices": [None], "usage": "n/a"},
            chunk({"content": "hi", "tool_calls": [None]}, "stop"),
        ).body,
        whole(
            [{"type": "thinking", "thinking": [{"type": "text", "text": "hm"}]}, {"type": "text", "text": "hi"}]
        ).body,
    ],
)
def test_every_framing_is_read(body):
    assert decode(body).message.text == decode(body, range(len(body))).message.text == "hi"


def test_an_emoji_sent_as_two_halves_is_joined():
    halves = [json.dumps(chunk({"content": text})) for text in ("a\ud83d", "\ude00b")]
    screen = Screen()
    assert decode(sse(*halves, "[DONE]").body, on_delta=screen).message.text == screen.text == "a😀b"


def test_the_older_function_call_field_is_a_call():
    assert decode(whole(function_call=native()["function"]).body).message.calls[0].name == W


def test_a_later_stop_does_not_hide_a_cut():
    assert decode(sse(chunk({"content": "12"}, "length"), chunk({}, "stop")).body).retry


@pytest.mark.parametrize(
    "body",
    [
        b"",
        sse(chunk({"tool_calls": [native()]})).body,
        sse(chunk({"content": "a"}), '{"choices": [{"delta": {"con', "[DONE]").body,
        sse(chunk({"content": "a"}), {"error": {"message": "overloaded"}}, "[DONE]").body,
        sse(chunk({"content": "a"}, "error"), "[DONE]").body,
        sse(chunk({"content": "a"})).body + b'event: error\ndata: {"message": "overloaded"}\n\ndata: [DONE]\n\n',
        sse(chunk({"content": "a"})).body + b"event: error\ndata: upstream died\n\ndata: [DONE]\n\n",
        sse(chunk({"content": "a"})).body + b'{"error": {"message": "overloaded"}}\n\ndata: [DONE]\n\n',
        b'[{"error": {"code": 429, "message": "slow down"}}]',
        whole("hi").body[:-9],
        b'{"choices": []}',
    ],
)
def test_a_reply_that_broke_off_is_asked_for_again(body):
    with pytest.raises(Failure) as failure:
        decode(body)
    assert failure.value.transient


def test_reasoning_blocks_streamed_in_pieces_are_kept_whole():
    kind = {"type": "reasoning.text", "index": 0}
    pieces = [{**kind, "text": "Let me "}, {**kind, "text": "see."}, {**kind, "signature": "c2ln"}]
    replay = decode(streamed(*({"reasoning_details": [piece]} for piece in pieces)).body).message.replay
    assert replay.data["message"] == {"reasoning_details": [{**kind, "text": "Let me see.", "signature": "c2ln"}]}


KEYS = st.sampled_from(
    [
        "content",
        "tool_calls",
        "function",
        "name",
        "arguments",
        "index",
        "id",
        "reasoning",
        "reasoning_details",
        "refusal",
        "text",
        "thinking",
    ]
)
JUNK = st.recursive(
    st.none() | st.integers(0, 2) | st.sampled_from(["", "x", W, "{}"]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=10,
)


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(JUNK, max_size=3))
def test_no_delta_crashes_the_decoder(deltas):
    try:
        assert isinstance(decode(streamed(*deltas).body).message.text, str)
    except Failure as failure:
        assert not failure.transient
