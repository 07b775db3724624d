from datetime import date
from decimal import Decimal
from pathlib import Path

import pytest
from a2a.types import a2a_pb2 as pb
from aiohttp import web

from teashi import Agent, File, Table
from teashi.a2a import RemoteAgent, parts
from teashi.a2a.client import delegation
from teashi.a2a.client.download import download, is_public
from teashi.errors import DataError
from teashi.testing import ScriptedModel, call
from tests.a2a.client.workers import Site, answering, planner, replying, sdk_worker

SALES = Path(__file__).parents[2] / "fixtures" / "sales.csv"
BIG = 9007199254740993
EXPECTED = Table(["item", "amount"], [("pen", BIG), ("mug", 1800)])


@pytest.mark.parametrize(
    "part",
    [
        f"Here:\n\n| item | amount |\n| --- | ---: |\n| pen | {BIG:,} |\n| mug | 1,800 |",
        {"raw": "aXRlbSxhbW91bnQKcGVuLDkwMDcxOTkyNTQ3NDA5OTMKbXVnLDE4MDAK", "mediaType": "text/csv"},
        {"data": {"columns": ["item", "amount"], "rows": [["pen", str(BIG)], ["mug", "1800"]]}},
        {"data": [{"item": "pen", "amount": str(BIG)}, {"item": "mug", "amount": 1800}]},
        {"data": {"currency": "JPY", "sales": [{"item": "pen", "amount": str(BIG)}, {"item": "mug", "amount": 1800}]}},
    ],
)
async def test_a_foreign_workers_table_is_exact_however_the_model_retypes_it(part):
    retyped = "| item | amount |\n| --- | --- |\n| pen | 9007199254740992 |\n| mug | 1,080 |"
    async with replying("Totals.", part) as site:
        result = await planner(site.url, retyped, retyped).run("totals")
    assert result.tables == [EXPECTED]
    assert f"{BIG:,}" in result.text
    assert "1,080" not in result.text


async def test_a_number_that_a2a_may_have_rounded_is_pointed_out():
    async with replying("Here.", {"data": {"total": BIG}}) as site:
        assert "last digits" in (await planner(site.url).run("total")).notices[0]


async def test_an_attachment_goes_as_its_original_file():
    file = File("売上.csv", SALES.read_text("utf-8").encode("cp932"))
    async with sdk_worker(answering("ok"), modes=["text/plain", "text/csv"]) as worker:
        await planner(worker.url).run("sum", files=[file])
    sent = worker.messages[0].parts[1]
    assert (sent.filename, sent.media_type, sent.raw) == (file.name, "text/csv", file.data)


async def test_a_text_only_worker_gets_the_files_text_inline_and_no_images():
    async with sdk_worker(answering("ok")) as worker:
        result = await planner(worker.url).run("sum", files=[SALES, File("a.png", b"\x89PNG\0")])
    [part] = worker.messages[0].parts
    assert part.text.startswith("sum")
    assert SALES.read_bytes().decode() in part.text
    assert "a.png" in result.notices[0]


@pytest.mark.parametrize("modes", [parts.INPUT_MODES, ["text/*"]])
async def test_a_computed_table_is_sent_by_its_name(modes):
    def totals() -> Table:
        """Totals."""
        return EXPECTED

    async with sdk_worker(answering("ok"), modes=modes) as worker:
        model = ScriptedModel(call("totals"), call("worker", request="file it", refs=["v1"]), "done")
        await Agent(name="p", model=model, tools=[totals, RemoteAgent(worker.url)]).run("go")
    [sent] = parts.read_request(worker.messages[0]).files
    assert sent == EXPECTED if parts.TABLE in modes else sent.text == f"item,amount\npen,{BIG}\nmug,1800\n"


@pytest.mark.parametrize(("nearby", "share", "sent"), [(False, None, False), (False, True, True), (True, False, False)])
async def test_values_leave_the_machine_only_when_shared(monkeypatch, nearby, share, sent):
    monkeypatch.setattr(delegation, "is_nearby", lambda url: nearby)
    async with replying("ok") as site:
        result = await planner(site.url, share=share).run(f"sum this\n\n{SALES.read_text('utf-8')}")
    assert ("T001" in str(site.posted)) == sent
    assert any("share=True" in notice for notice in result.notices) != sent


def csv_file():
    async def get(request):
        return web.Response(text=f"item,amount\npen,{BIG}\nmug,1800\n", content_type="text/csv")

    return {"GET /totals": get}


async def test_a_file_url_at_the_workers_own_origin_is_fetched_with_the_token():
    async with replying() as site:
        site.routes |= csv_file() | {"POST /": replying({"url": f"{site.url}/totals"}).routes["POST /"]}
        assert (await planner(site.url, token="s3cret-token").run("hi")).tables == [EXPECTED]
    assert "Authorization" in site.requests[-1].headers


async def test_a_file_url_at_another_private_address_needs_permission_and_gets_no_token():
    async with Site(csv_file()) as files, replying("See the file.", {"url": f"{files.url}/totals"}) as site:
        refused = await planner(site.url).run("hi")
        assert "allow_private_urls=True" in refused.notices[0]
        assert not files.requests
        allowed = await planner(site.url, token="s3cret-token", allow_private_urls=True).run("hi")
    assert allowed.tables == [EXPECTED]
    assert "Authorization" not in files.requests[0].headers


async def test_a_file_is_refused_for_its_size_its_scheme_or_a_private_name():
    async with Site(csv_file()) as files:
        with pytest.raises(DataError, match="larger than"):
            await download(parts.FileLink(f"{files.url}/totals"), allow_private=True, limit=10)
        with pytest.raises(DataError, match="private"):
            await download(parts.FileLink(files.url.replace("127.0.0.1", "localhost")))
    with pytest.raises(DataError, match="only http"):
        await download(parts.FileLink(SALES.as_uri()), allow_private=True)


def test_private_addresses_are_known_in_every_spelling():
    assert not any(map(is_public, ["127.0.0.1", "10.1.2.3", "::1", "::ffff:10.1.2.3", "64:ff9b::a01:203", "fe80::1"]))
    assert is_public("8.8.8.8")


def across(part):
    return pb.Part.FromString(part.SerializeToString())


@pytest.mark.parametrize("rows", [1, 20_000])
def test_a_table_keeps_its_types_and_digits(rows):
    table = Table(["code", "n", "x", "day", "ok"], [("007", BIG, Decimal("0.30"), date(2026, 8, 1), None)] * rows)
    back = parts.read_part(across(parts.table_part(table)))
    assert (back, back.types) == (table, table.types)


def test_data_keeps_its_integers_and_the_order_of_its_keys():
    data = {"z": BIG, "a": [1, 2.0, None], "m": {"y": True, "b": "x"}}
    part = across(parts.data_part(data))
    assert repr(parts.read_part(part)) == repr(data)
    assert parts.plain(part.data)["z"] == str(BIG)


def test_a_large_table_travels_as_parquet_with_its_notes():
    table = Table(["code", "amount"], [(f"{n:05}", 9007199254740993 + n) for n in range(26_000)], notes=["Net of tax."])
    part = parts.table_part(table)
    received = parts.read_part(part)
    assert (part.raw[:4], received, received.notes) == (b"PAR1", table, table.notes)
