import json

import pytest

from teashi import Agent
from teashi.errors import ConfigError, ModelError
from teashi.plumbing.redact import conceal
from teashi.testing import Recorded, ScriptedModel, call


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
