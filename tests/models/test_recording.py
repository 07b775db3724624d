import json
import shutil
from dataclasses import replace
from pathlib import Path
from uuid import uuid4

import openpyxl
import pytest

from teashi import Agent, tool
from teashi.data.values.value import Value
from teashi.errors import ConfigError, ModelError
from teashi.models import Request
from teashi.models.recording.keys import Keys
from teashi.plumbing.redact import conceal
from teashi.testing import Recorded, ScriptedModel, call
from tests.models.recorded_shop import SALES, converse, count, hand_in, script, shops


def agent(model, reading="calm"):
    def weather(city: str) -> str:
        """The weather."""
        return reading

    return Agent(model=model, tools=[weather])


@pytest.fixture
async def tape(tmp_path):
    path = tmp_path / "new" / "tape.jsonl"
    model = ScriptedModel(call("weather", city="高知"), "晴れです。", context_tokens=9000)
    await agent(Recorded(path, model)).run("天気は？")
    return path


async def test_a_run_is_replayed_without_the_model(tape):
    model = Recorded(tape)
    events = [event async for event in agent(model).stream("天気は？")]
    result = events[-1]
    assert (result.text, result.calls[0].arguments, result.usage.requests) == ("晴れです。", {"city": "高知"}, 2)
    assert [event.text for event in events if event.type == "draft"] == ["晴れです。"]
    assert (model.name, model.context_tokens) == ("scripted", 9000)


async def test_a_changed_request_names_its_cause(tape):
    with pytest.raises(ModelError, match=r"ends in '明日は？'.*Record again"):
        await agent(Recorded(tape)).run("明日は？")
    with pytest.raises(ModelError, match="A tool returned something else"):
        await agent(Recorded(tape), "stormy").run("天気は？")
    assert (await agent(Recorded(tape, ignore_results=True), "stormy").run("天気は？")).text == "晴れです。"


async def test_auto_asks_the_model_only_what_is_new_and_record_starts_afresh(tape):
    both = agent(Recorded(tape, ScriptedModel("Hello.")))
    assert [(await both.run(prompt)).text for prompt in ("天気は？", "Hi", "Hi")] == ["晴れです。", "Hello.", "Hello."]
    fresh = agent(Recorded(tape, ScriptedModel("A", "B"), mode="record"))
    assert [(await fresh.run("Hi")).text for _ in range(2)] == ["A", "B"]
    assert len(tape.read_text(encoding="utf-8").splitlines()) == 3
    again = agent(Recorded(tape))
    assert [(await again.run("Hi")).text for _ in range(3)] == ["A", "B", "A"]


async def test_secrets_stay_out_of_the_file(tmp_path):
    conceal("sk-recording-secret")
    await agent(Recorded(tmp_path / "t", ScriptedModel("sk-recording-secret"))).run("Key: sk-recording-secret")
    assert "recording-secret" not in (tmp_path / "t").read_text()


async def test_format_one_stays_readable(tape):
    header, first, _ = map(json.loads, tape.read_text(encoding="utf-8").splitlines())
    assert header == {"format": "teashi-recording", "version": 1, "model": "scripted", "context_tokens": 9000}
    first["reply"] = {"message": {"text": "Old."}}
    tape.write_text(f"\ufeff{json.dumps(header)}\r\n\r\n{json.dumps(first)}\r\n", encoding="utf-8")
    assert (await agent(Recorded(tape)).run("天気は？")).text == "Old."


@pytest.mark.parametrize(
    ("content", "message"),
    [("my notes", ":1: this is not"), ('{"format": "teashi-recording", "version": 2}', "newer teashi"), ("", "empty")],
)
def test_another_file_is_never_overwritten(tmp_path, content, message):
    (tmp_path / "t").write_text(content)
    with pytest.raises(ConfigError, match=message):
        Recorded(tmp_path / "t", ScriptedModel(), mode="record")
    assert (tmp_path / "t").read_text() == content


@pytest.fixture(params=["0.1", "today"])
async def shop_tape(request, tmp_path):
    path = tmp_path / "shop.jsonl"
    if request.param == "0.1":
        return shutil.copy(Path(__file__).parent / "stored" / "recording-0.1.jsonl", path)
    await converse(Recorded(path, script()))
    await hand_in(Recorded(path, ScriptedModel("Kept.")))
    return path


class Reworded(Recorded):
    """Stands for a later teashi, which words all of its own text differently."""

    async def complete(self, request, on_delta=None):
        def reword(message):
            if message.role == "user" and message.correction:
                return replace(message, text="Check your figures.")
            if message.role == "tool" and message.name in ("browse", "query") and not message.values:
                return replace(message, text=message.text.upper() + "!")
            return replace(message, text=message.text.replace(" rows", " lines").replace("To show it", "To place it"))

        tools = [t if t.kind == "function" else replace(t, description="New.", parameters={}) for t in request.tools]
        return await super().complete(replace(request, tools=tools, messages=list(map(reword, request.messages))))


@pytest.mark.parametrize("kind", [Recorded, Reworded])
async def test_a_recording_outlives_teashis_own_wording(shop_tape, kind):
    result = await converse(kind(shop_tape))
    assert (result.status, result.usage.requests) == ("completed", 7)
    assert ("店1", 1200) in result.tables[-1].rows


@pytest.mark.parametrize(
    "change",
    [
        {"prompt": "店別の売上を"},
        {"instructions": "Be long."},
        {"tools": [shops]},
        {"tools": [tool(shops, description="The stores."), count]},
        {"tools": [tool(lambda: [{"店": "店0", "席": 13}], name="shops", description="The shops."), count]},
        {"sales": SALES.replace("店2,500", "店2,400").replace("店0,600", "店0,700")},
    ],
)
async def test_a_recording_misses_when_anything_of_the_users_has_changed(shop_tape, change):
    with pytest.raises(ModelError, match="has no reply"):
        await converse(Recorded(shop_tape), **change)


async def test_a_recording_outlives_new_kinds_of_attachment(shop_tape):
    assert (await hand_in(Recorded(shop_tape))).text == "Kept."


async def test_a_change_in_a_workbooks_other_sheet_is_noticed_and_saving_it_again_is_not(tmp_path):
    def book(budget):
        made = openpyxl.Workbook()
        for sheet, number in ((made.active, 1), (made.create_sheet("予算"), budget)):
            for row in (["店", "円"], ["高知", number], ["南国", 2]):
                sheet.append(row)
        made.properties.creator = str(uuid4())
        made.save(tmp_path / "book.xlsx")
        return [tmp_path / "book.xlsx"]

    await Agent(model=Recorded(tmp_path / "t", ScriptedModel("Seen."))).run("Look.", files=book(5))
    again = Agent(model=Recorded(tmp_path / "t"))
    assert (await again.run("Look.", files=book(5))).text == "Seen."
    with pytest.raises(ModelError, match="has no reply"):
        await again.run("Look.", files=book(6))


async def test_new_replies_join_a_recording_of_any_age(shop_tape):
    await converse(Recorded(shop_tape, ScriptedModel("Hello.")), "Hi")
    model = Recorded(shop_tape)
    assert ((await converse(model, "Hi")).text, (await converse(model)).status) == ("Hello.", "completed")


def test_a_key_is_made_though_another_run_uses_the_recording_meanwhile():
    class Interrupted(dict):
        def items(self):
            keys.of(Request("", []))
            return super().items()

    keys, values = Keys(), {"v1": Value("text", b"words")}
    assert keys.of(Request("", [], values=Interrupted(values))) == keys.of(Request("", [], values=values))
