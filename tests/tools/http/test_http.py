import gzip
import json
import logging
import random
from urllib.parse import parse_qsl, unquote, urlsplit

import pytest

from teashi import Agent
from teashi.errors import ConfigError, ToolError
from teashi.testing import ScriptedModel, call
from teashi.tools.http import http_tool, sending
from teashi.tools.http.endpoint import Endpoint, Slot
from tests.tools.http_service import Service, use

KEY = "sk/live+0123456789abcdef"


@pytest.fixture
def service():
    with Service() as running:
        yield running


def getter(url, **options):
    return [http_tool("get", "Get it.", url, **options)]


async def test_arguments_fill_the_path_and_query(service):
    parameters = {"days": {"type": "integer", "default": 3}, "tag": "array", "note": {"required": False}}
    tools = getter(f"{service.url}/市/{{city}}?q={{q}}", parameters=parameters, query={"metric": True})
    result, _ = await use(tools, "get", city="南国 市?#", q="a&b=c", tag=["x", "y"])
    sent = urlsplit(service.seen[0].target)
    assert unquote(sent.path) == "/市/南国 市?#"
    assert parse_qsl(sent.query) == [("q", "a&b=c"), ("metric", "true"), ("days", "3"), ("tag", "x"), ("tag", "y")]
    assert result.calls[0].result == {"ok": True}
    assert tools[0].parameters["required"] == ["city", "q", "tag"]


async def test_a_write_waits_for_approval(service):
    result, _ = await use(getter(service.url, method="post", parameters={"n": "integer"}), "get", n=1)
    assert result.status == "input_required"
    assert service.seen == []


async def test_a_write_sends_json_and_an_idempotency_key(service):
    parameters = {"item": "string", "dry": {"type": "boolean", "in": "query"}}
    await use(getter(service.url, method="POST", parameters=parameters, approval=False), "get", item="茶", dry=False)
    (seen,) = service.seen
    assert (seen.method, seen.target, json.loads(seen.body)) == ("POST", "/?dry=false", {"item": "茶"})
    assert seen.headers["Content-Type"] == "application/json"
    assert seen.headers["Idempotency-Key"]


@pytest.mark.parametrize("value", ["..", ".", "", "../admin", "a/b", "a\\b", "%2e%2e", "..;", "a\r\nX: y"])
async def test_a_path_argument_cannot_leave_its_segment(service, value):
    result, told = await use(getter(f"{service.url}/items/{{id}}/info"), "get", id=value)
    assert (result.calls[0].status, service.seen) == ("failed", [])
    assert "one path segment" in told


def test_no_text_changes_the_shape_of_a_url():
    slots = {"a": Slot("a", "path"), "b": Slot("b", "path", slashes=True), "q": Slot("q", "query")}
    endpoint = Endpoint("GET", "http://127.0.0.1/v1/{a}/files/{b}", slots, query={"key": "k"})
    pieces = [*"./\\?#&=%@:; \n\0あ{}x", "..", "%2f", "{a}", "xx", "yy"]
    chance, built = random.Random(7), 0
    for _ in range(3000):
        arguments = {name: "".join(chance.choices(pieces, k=chance.randint(0, 4))) for name in slots}
        try:
            url = urlsplit(endpoint.request(arguments)[0])
        except ToolError:
            continue
        built += 1
        segments = unquote(url.path).split("/")
        assert (url.netloc, url.fragment) == ("127.0.0.1", "")
        assert segments == ["", "v1", arguments["a"], "files", *arguments["b"].split("/")]
        assert not {".", "..", ""} & set(segments[1:])
        assert parse_qsl(url.query, keep_blank_values=True) == [("key", "k"), ("q", arguments["q"])]
    assert built > 300


async def test_undeclared_arguments_and_fixed_parameters_are_refused(service):
    tools = getter(service.url, parameters={"filter": {"type": "object", "required": False}}, query={"tenant": "a"})
    for arguments in ({"headers": {"X": "y"}}, {"filter": {"Tenant": "b"}}):
        result, _ = await use(tools, "get", **arguments)
        assert result.calls[0].status == "failed"
    assert service.seen == []


@pytest.mark.parametrize("status", [200, 401])
async def test_echoed_credentials_reach_neither_model_nor_result_nor_log(service, caplog, status):
    caplog.set_level(logging.DEBUG)
    echo = {"header": KEY, "url": "/?appid=query%2Fsecret-1234"}
    service.replies = [(status, {}, json.dumps(echo).replace("sk/", "sk\\/").encode())]
    tools = getter(service.url, headers={"Authorization": f"Bearer {KEY}\n"}, query={"appid": "query/secret-1234"})
    result, told = await use(tools, "get")
    assert service.seen[0].headers["Authorization"] == f"Bearer {KEY}"
    assert service.seen[0].target == "/?appid=query%2Fsecret-1234"
    everything = told + result.to_json() + caplog.text + repr(tools) + repr(tools[0].spec) + repr(tools[0].call)
    assert "0123456789abcdef" not in everything
    assert "secret-1234" not in everything


async def test_masking_leaves_ordinary_data_alone(service):
    record = {"site": "https://example.com", "mail": "a@example.com", "type": "application/json"}
    service.replies = [(200, {}, json.dumps(record, separators=(",", ":")).encode())]
    result, _ = await use(getter(service.url, headers={"Accept": "application/json"}), "get")
    assert result.calls[0].result == record


async def test_redirects_are_followed_within_the_origin_only(service):
    with Service() as other:
        service.replies = [(302, {"Location": "/moved"}, b""), (307, {"Location": other.url}, b"")]
        _, told = await use(getter(service.url, headers={"X-Key": KEY}), "get")
    assert [seen.target for seen in service.seen] == ["/", "/moved"]
    assert other.seen == []
    assert f"redirects to {other.url}" in told


async def test_a_redirected_write_is_not_taken_for_done(service):
    service.replies = [(301, {"Location": "/items/"}, b"")]
    result, _ = await use(getter(f"{service.url}/items", method="POST", approval=False), "get")
    assert (result.calls[0].status, len(service.seen)) == ("failed", 1)


async def test_an_error_gives_the_model_the_status_and_reason(service):
    service.replies = [(429, {"Retry-After": "7"}, {"message": "混雑"})]
    _, told = await use(getter(service.url), "get")
    assert '429 Too Many Requests (retry after 7). {"message": "混雑"}' in told


async def test_a_server_that_is_down_is_a_failed_call():
    with Service() as gone:
        tools = getter(gone.url)
    result, told = await use(tools, "get")
    assert result.status == "completed"
    assert "could not connect" in told


async def test_the_reply_is_bounded_after_decompression(service, monkeypatch):
    monkeypatch.setattr(sending, "MAX_REPLY_BYTES", 2**20)
    service.replies = [(200, {"Content-Encoding": "gzip"}, gzip.compress(b" " * 2**22))]
    _, told = await use(getter(service.url), "get")
    assert "more than 1 MB" in told


async def test_a_big_reply_becomes_a_value(service):
    service.replies = [(200, {}, {"rows": [{"id": i, "name": f"name {i}"} for i in range(30_000)]})]
    result, told = await use(getter(service.url), "get")
    assert result.calls[0].value == "v1"
    assert len(told) < 5000


async def test_numbers_keep_their_digits(service):
    service.replies = [(200, {}, b'{"a": 1.5, "b": 12345678901234567.89, "c": 12345678901234567890123}')]
    _, told = await use(getter(service.url), "get")
    assert told == '{"a":1.5,"b":"12345678901234567.89","c":12345678901234567890123}'


async def test_csv_in_shift_jis_becomes_a_table(service):
    service.replies = [(200, {"Content-Type": "text/csv; charset=Shift_JIS"}, "商品,数\n①茶,2\n".encode("cp932"))]
    result, _ = await use(getter(service.url), "get")
    assert [list(row) for row in result.tables[0].rows] == [["①茶", 2]]


@pytest.mark.parametrize(
    ("url", "options", "message"),
    [
        ("https://{host}/x", {}, "must not choose the server"),
        ("https://example.com{rest}", {}, "must not choose the server"),
        ("file:///etc/hosts", {}, "not a full URL"),
        ("https://me:pass@example.com/", {}, "Authorization header"),
        ("https://example.com/", {"method": "FETCH"}, "not an HTTP method"),
        ("https://example.com/", {"parameters": {"a": "str"}}, "'a' of get: type cannot be 'str'"),
        ("https://example.com/", {"parameters": {"a": {"maximun": 3}}}, "Did you mean 'maximum'"),
        ("https://example.com/", {"parameters": {"a": {"in": "header"}}}, "cannot be in 'header'"),
        ("https://example.com/", {"headers": {"X": "a\nb"}}, "one line"),
        ("https://example.com/{a}", {"examples": {"hi": {"b": 1}}}, "does not fit"),
    ],
)
def test_a_faulty_declaration_is_refused(url, options, message):
    with pytest.raises(ConfigError, match=message):
        getter(url, **options)


async def test_headers_can_be_each_persons_own_and_are_never_stored(service):
    async def headers(context):
        return {"Authorization": f"Bearer key-of-person-{context.deps}"}

    service.replies = [(200, {}, {"echo": "key-of-person-a"})]
    made = http_tool("get", "Gets.", service.url, headers=headers)
    for person in "ab":
        result = await Agent(model=ScriptedModel(call("get"), "Done."), tools=[made]).run("Go", deps=person)
        assert service.seen[-1].headers["Authorization"] == f"Bearer key-of-person-{person}"
        assert "key-of-person" not in result.to_json()
