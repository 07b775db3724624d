import random

from teashi.core.messages import UserMessage
from teashi.core.model import Request, ToolSpec
from teashi.events import CallStarted, Draft, ModelStarted, Notice
from teashi.tasks.database import TaskDatabase
from teashi.tasks.hub import Watch
from teashi.tasks.packing import Parcel
from teashi.tasks.store import TaskStore
from teashi.tasks.timeline import Recorder, Timeline, is_kept
from teashi.tasks.types import TaskProgress
from tests.a2a.server.helper import serving, until

TOOL = ToolSpec("add", "Add.", {"type": "object"})


def started(step, messages):
    return ModelStarted("a", f"m{step}", "model", Request("Be brief.", list(messages), [TOOL]))


def test_every_prompt_is_read_back_exactly_through_trimming_and_restarts():
    chance = random.Random(6)
    messages, prompts, lines, parcel = [], [], [], Parcel()

    def read():
        return Timeline(lines, {chain.digests[-1]: chain.items for chain in parcel.chains})

    for step in range(60):
        messages += [UserMessage(f"many {step} {n}") for n in range(20) if step % 25 == 3]
        messages.append(UserMessage(f"{chance.randrange(40)}\n行\u2028"))
        if chance.random() < 0.3:
            messages[chance.randrange(len(messages))] = UserMessage("trimmed")
        if step == 0 or chance.random() < 0.2:
            recorder = Recorder(read())
        prompts.append([message.text for message in messages])
        lines.append(recorder.line(started(step, messages), 0, parcel))
    timeline = read()
    assert [[m["text"] for m in timeline.prompt(f"m{step}")["messages"]] for step in range(60)] == prompts
    assert timeline.prompt("m59")["instructions"] == "Be brief."
    assert [tool["name"] for tool in timeline.prompt("m59")["tools"]] == ["add"]


def test_storage_grows_with_the_transcript_and_not_with_its_square():
    recorder, messages = Recorder(Timeline([])), [UserMessage(f"{n:1000}") for n in range(100)]
    assert sum(len(recorder.line(started(n, messages[: n + 1]), 0, Parcel())) for n in range(100)) < 150_000


def test_a_replay_records_only_what_is_new():
    events = [CallStarted("a", "m0.0", "add", {}), Draft("a", "m1", "x"), Notice("a", "m1", "slow")]
    first = Recorder(Timeline([]))
    lines = [line for event in filter(is_kept, events) if (line := first.line(event, 0, Parcel()))]
    second = Recorder(Timeline(lines))
    lines += [line for event in filter(is_kept, [*events, events[2]]) if (line := second.line(event, 0, Parcel()))]
    assert [event["type"] for event in Timeline(lines).events] == ["call_started", "notice", "notice"]


async def test_a_slow_reader_gets_drafts_joined():
    watch = Watch()
    for news in (
        TaskProgress("draft", "a"),
        TaskProgress("draft", "b"),
        TaskProgress("discard"),
        TaskProgress("draft", "c"),
    ):
        watch.put(news)
    assert [await watch.get() for _ in range(3)] == [
        TaskProgress("draft", "ab"),
        TaskProgress("discard"),
        TaskProgress("draft", "c"),
    ]


async def test_a_slow_call_shows_before_it_ends(shop, tmp_path):
    async def shown():
        return [e["tool"] for e in (await TaskStore(db).timeline("", task_id, 0)).events if e["type"] == "call_started"]

    db = TaskDatabase(tmp_path / "t.db")
    async with serving(shop.agent, tmp_path / "t.db") as caller, db.opened("reader"):
        task_id = await caller.start("hold")
        assert await until(shown) == ["hold"]
