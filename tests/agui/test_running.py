"""AG-UI: the official client from npm, and the protocol's rules over plain HTTP."""

import asyncio
import json
import os
import uuid
from pathlib import Path

import httpx2
import pytest

from teashi.errors import ModelError
from teashi.testing import call
from tests.doors.office import SALES, Office, encoded

YES = {"approved": True}


async def test_the_official_client_holds_a_conversation_with_a_file_a_table_and_an_approval(office):
    modules = Path(os.environ.get("TEASHI_TEST_MCP_BIN", "node_modules/.bin")).parent
    if not (modules / "@ag-ui/client").exists():
        pytest.skip("needs `npm install @ag-ui/client`, beside the MCP servers in TEASHI_TEST_MCP_BIN")
    node = await asyncio.create_subprocess_exec(
        *("node", Path(__file__).with_name("client.cjs"), f"{office.url}/agui", encoded(SALES)),
        env={**os.environ, "NODE_PATH": str(modules)},
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.PIPE,
    )
    output, warnings = await node.communicate()
    assert warnings.decode() == ""
    totalled, paused, resumed, recalled = json.loads(output)
    text, table = totalled["messages"]
    assert "| 高知 | 1,500 |" in text["content"] and "sales.csv" in text["content"]
    assert (table["activityType"], table["content"]["rows"]) == ("teashi.table", [["高知", "1500"], ["松山", "800"]])
    (proposed,), (interrupt,) = paused["messages"][0]["toolCalls"], paused["interrupts"]
    assert proposed["function"] == {"name": "refund", "arguments": '{"yen":1500}'}
    assert (interrupt["reason"], interrupt["toolCallId"]) == ("tool_call", proposed["id"])
    assert [message["content"] for message in resumed["messages"]] == ['{"status":"completed"}', "Result: refunded"]
    assert recalled["messages"][0]["content"] == "total / refund / recall"
    assert office.done == [("refund", 1500)]


class Thread:
    """A client that sends only its newest message."""

    def __init__(self, office, who="clerk", id="thread"):
        self.office, self.who, self.id = office, who, id

    async def post(self, text=None, **fields):
        messages = [{"id": str(uuid.uuid4()), "role": "user", "content": text}] if text else []
        body = {"threadId": self.id, "runId": str(uuid.uuid4()), "messages": messages, **fields}
        async with httpx2.AsyncClient(headers={"Authorization": f"Bearer {self.who}-token"}) as http:
            return await http.post(f"{self.office.url}/agui", json=body)

    async def run(self, text=None, **fields):
        """The run's text, or its error."""
        lines = (await self.post(text, **fields)).text.split("\n")
        self.events = [json.loads(line[5:]) for line in lines if line.startswith("data:")]
        self.outcome = self.events[-1].get("outcome", {})
        self.interrupts = self.outcome.get("interrupts", getattr(self, "interrupts", []))
        said = (event["delta"] for event in self.events if event["type"] == "TEXT_MESSAGE_CONTENT")
        return self.events[-1].get("message") or "".join(said)

    async def resume(self, *payloads, status="resolved", interrupts=None):
        pairs = zip(interrupts or self.interrupts, payloads, strict=False)
        return await self.run(resume=[{"interruptId": i["id"], "status": status, "payload": p} for i, p in pairs])


async def test_a_thread_is_remembered_and_a_repeated_run_is_not_run_again(office):
    thread = Thread(office)
    for _ in range(2):
        assert await thread.run("note", runId="one") == "Result: noted"
    assert await thread.run("recall") == "note / recall"
    assert len(office.done) == 1


async def test_a_resume_must_plainly_answer_every_interrupt_and_may_be_repeated(office):
    thread = Thread(office)
    await thread.run("refunds")
    assert "Send `resume`" in await thread.run("approve")
    assert "one entry for each" in await thread.resume(YES)
    assert "must be" in await thread.resume(YES, {"approved": "no"})
    assert "cannot change" in await thread.resume(YES, YES | {"editedArgs": {"yen": 9}})
    assert office.done == []
    assert await thread.resume(False, YES) == await thread.resume(False, YES) == "Result: refunded"
    assert "answered otherwise" in await thread.resume(YES, YES)
    assert office.done == [("refund", 2)]


async def test_a_question_is_an_interrupt(office):
    thread = Thread(office)
    assert await thread.run("ask") == "Which shop?"
    assert thread.interrupts[0]["reason"] == "input_required"
    assert await thread.resume({"answer": "Kochi"}) == "Result: picked Kochi"


async def test_only_the_approver_decides_and_the_requester_asks_until_they_have(office):
    thread = Thread(office)
    await thread.run("wire")
    assert "Only manager" in await thread.resume(YES)
    assert "To be decided by: manager" in await thread.resume(None)
    await office.decide(True)
    assert await thread.resume(None) == "Result: wired"
    await thread.run("wire")
    await thread.resume(None, status="cancelled")
    assert thread.outcome == {"type": "cancelled"}
    assert office.done == [("wire", 360000)]


async def test_the_requesters_own_approval_stands_after_the_approver_has_decided_theirs(office):
    thread = Thread(office)
    await thread.run("both")
    await office.decide(True)
    assert await thread.resume(None, YES) == "Result: refunded"
    assert office.done == [("wire", 360000), ("refund", 1)]


async def test_someone_else_reaches_neither_the_thread_nor_its_interrupt(office):
    thread, intruder = Thread(office), Thread(office, "other")
    await thread.run("refund")
    for other in (intruder, Thread(office, id="another")):
        assert await other.resume(YES, interrupts=thread.interrupts) == "This thread has no such interrupt."
    assert await intruder.run("recall") == "recall"
    assert office.done == []


async def test_a_failure_is_an_event_and_bad_input_or_a_limit_is_a_status():
    async with Office().open(daily_tokens=1) as office:
        thread = Thread(office)
        assert "could not be reached" in await thread.run("break")
        assert thread.events[-1]["type"] == "RUN_ERROR"
        await thread.run("hello")
        replies = [await thread.post("a"), await thread.post(messages=7), await Thread(office, "nobody").post("a")]
    assert [reply.status_code for reply in replies] == [429, 400, 401]


@pytest.mark.parametrize("error, told", [(ModelError("down"), "Done."), (RuntimeError(), "had already run: refund")])
async def test_a_resume_that_is_repeated_after_a_failure_finishes_so_that_the_thread_can_go_on(error, told):
    async with Office(call("refund", yen=5), error, "Done.").open() as office:
        thread = Thread(office)
        await thread.run("refund")
        await thread.resume(YES)
        assert thread.events[-1]["type"] == "RUN_ERROR"
        for _ in range(2):
            assert told in await thread.resume(YES)
            assert thread.events[-1]["type"] == "RUN_FINISHED"
    assert office.done == [("refund", 5)]
