import asyncio
import base64
import json

import pytest

from tests.a2a.server.helper import Failure, message, pending, said, serving, state, until


def status_of(event):
    return state(event.get("task") or event["statusUpdate"])


async def test_a_message_gives_a_completed_task_with_its_history_and_usage(caller):
    task = await caller.send("add", id="first")
    assert (state(task), said(task)) == ("completed", "Done. 5")
    assert [(m["messageId"], m["taskId"]) for m in task["history"]] == [("first", task["id"])]
    assert task["artifacts"][0]["metadata"]["model"] == "puppet"
    assert task["artifacts"][0]["metadata"]["usage"]["requests"] == 2
    assert await caller.get(task["id"]) == task


async def test_a_stream_has_drafts_as_status_updates_and_the_answer_once_as_an_artifact(caller):
    events = [event async for event in caller.stream("SendStreamingMessage", message=message("add"))]
    assert [status_of(events[n]) for n in (0, 1, -1)] == ["submitted", "working", "completed"]
    messages = [e["statusUpdate"]["status"].get("message", {}) for e in events if "statusUpdate" in e]
    drafts = [m["parts"][0]["text"] for m in messages if m.get("metadata") == {"teashi": {"draft": True}}]
    assert "".join(drafts) == "Done. 5"
    assert [e["artifactUpdate"]["artifact"]["parts"][0]["text"] for e in events if "artifactUpdate" in e] == ["Done. 5"]


async def test_a_table_is_a_part_of_its_own_with_exact_numbers(caller):
    task = await caller.get((await caller.send("ledger"))["id"])
    assert task["artifacts"][0]["parts"][1]["data"]["rows"][299] == ["店299", str(2**60 + 299)]


async def test_a_plain_function_is_a_worker_with_no_model():
    def shout(request: str) -> str:
        """Shout."""
        return request.upper()

    async with serving(shout) as caller:
        task = await caller.send("hello")
    assert said(task) == "HELLO"
    assert "model" not in task["artifacts"][0]["metadata"]


async def test_files_reach_tools_whole_and_big_ones_are_not_echoed(caller):
    data = base64.b64encode(b"a,b\n" + b"1,2\n" * 10_000).decode()
    task = await caller.send("sizes", {"raw": data, "filename": "売上.csv"})
    assert said(task) == "Done. 売上.csv=40004"
    assert len(json.dumps(task["history"])) < 1000


async def test_a_resent_message_makes_no_second_task(caller, shop):
    tasks = await asyncio.gather(*(caller.send("note", id="same") for _ in range(5)))
    tasks.append(await caller.send("note", id="same"))
    assert {(task["id"], state(task)) for task in tasks} == {(tasks[0]["id"], "completed")}
    assert shop.logged("note") == ["note note"]
    assert (await caller.send("add", id="same"))["id"] != tasks[0]["id"]


async def test_an_opening_message_is_a_resend_only_until_its_task_is_answered_or_canceled(caller):
    first = await caller.send("pay", id="same")
    await caller.send("approve", taskId=first["id"])
    second = await caller.send("pay", id="same")
    await caller.call("CancelTask", id=second["id"])
    third = await caller.send("pay", id="same")
    assert len({task["id"] for task in (first, second, third, await caller.send("pay", id="same"))}) == 3


async def test_a_context_is_one_conversation(caller):
    context = (await caller.send("# one"))["contextId"]
    await caller.send("# two", contextId=context)
    assert said(await caller.send("recall", contextId=context)) == "# one / # two / recall"
    assert said(await caller.send("recall")) == "recall"


@pytest.mark.parametrize(("answer", "paid"), [("approve", 1), ("deny", 0)])
async def test_an_approval_shows_its_arguments_and_waits(caller, shop, answer, paid):
    task = await caller.send("pay")
    assert state(task) == "input_required"
    assert [(p["tool"], p["arguments"]) for p in pending(task)] == [("pay", {"amount": 1200})]
    assert not shop.logged("pay")
    task = await caller.send(answer, taskId=task["id"])
    assert (state(task), len(shop.logged("pay"))) == ("completed", paid)
    assert [m["role"] for m in task["history"]] == ["ROLE_USER", "ROLE_AGENT", "ROLE_USER"]


@pytest.mark.parametrize("part", [{"text": "sure, why not"}, {"data": {"id": "another", "approved": True}}])
async def test_anything_but_a_plain_answer_leaves_the_task_waiting(caller, shop, part):
    task = await caller.send("pay")
    with pytest.raises(Failure, match="approve"):
        await caller.send(None, part, taskId=task["id"])
    assert await caller.get(task["id"]) == task
    assert not shop.logged("pay")


async def test_a_new_task_in_the_context_approves_nothing(caller, shop):
    task = await caller.send("pay")
    other = await caller.send("approve", contextId=task["contextId"])
    assert other["id"] != task["id"]
    assert state(await caller.get(task["id"])) == "input_required"
    assert not shop.logged("pay")


async def test_a_resent_approval_does_not_approve_the_next_call(caller, shop):
    task_id = (await caller.send("pay pay"))["id"]
    for _ in range(2):
        assert state(await caller.send("approve", taskId=task_id, id="yes")) == "input_required"
    assert len(shop.logged("pay")) == 1


async def test_of_two_rival_answers_one_counts(caller, shop):
    task = await caller.send("pay")
    part = {"data": {"id": pending(task)[0]["id"], "approved": True}}
    sends = (caller.send(None, part, taskId=task["id"]) for _ in range(4))
    outcomes = await asyncio.gather(*sends, return_exceptions=True)
    assert sum(isinstance(outcome, dict) for outcome in outcomes) == len(shop.logged("pay")) == 1


async def test_a_question_is_answered_with_text(caller):
    task = await caller.send("ask")
    assert "Which branch?" in said(task)
    assert said(await caller.send("高知", taskId=task["id"], contextId=task["contextId"])) == "Done. 高知"


async def test_follow_ups_that_cannot_be_taken_say_why(caller):
    waiting, ended, working = await caller.send("ask"), await caller.send("add"), await caller.start("hold")
    for fields, code, words in [
        ({"taskId": "none"}, -32001, "not found"),
        ({"taskId": ended["id"]}, -32004, "contextId"),
        ({"taskId": working}, -32004, "still working"),
        ({"taskId": waiting["id"], "contextId": "another"}, -32602, "not in that context"),
    ]:
        with pytest.raises(Failure, match=words) as raised:
            await caller.send("x", **fields)
        assert raised.value.code == code


async def test_cancel_stops_the_tool_and_ends_every_stream(caller, shop):
    task_id = await caller.start("hold note")
    await until(lambda: shop.logged("hold"))
    stream = caller.stream("SubscribeToTask", id=task_id)
    assert status_of(await anext(stream)) == "working"
    assert state(await caller.call("CancelTask", id=task_id)) == "canceled"
    assert [status_of(event) async for event in stream] == ["canceled"]
    await until(lambda: shop.logged("stopped"))
    assert state(await caller.get(task_id)) == "canceled"
    with pytest.raises(Failure) as raised:
        await caller.call("CancelTask", id=task_id)
    assert raised.value.code == -32002


async def test_a_task_outlives_its_stream_and_can_be_resubscribed(caller, shop):
    stream = caller.stream("SendStreamingMessage", message=message("hold"))
    task_id = (await anext(stream))["task"]["id"]
    await stream.aclose()
    stream = caller.stream("SubscribeToTask", id=task_id)
    await anext(stream)
    shop.open()
    *_, artifact, last = [event async for event in stream]
    assert (artifact["artifactUpdate"]["artifact"]["parts"][0]["text"], status_of(last)) == ("Done. held", "completed")


async def test_a_subscriber_to_a_waiting_task_sees_it_through(caller):
    task_id = (await caller.send("ask"))["id"]
    stream = caller.stream("SubscribeToTask", id=task_id)
    assert status_of(await anext(stream)) == "input_required"
    await caller.send("高知", taskId=task_id)
    assert status_of([event async for event in stream][-1]) == "completed"


async def test_lists_are_filtered_and_paged_newest_first(caller):
    ids = [(await caller.send("add", contextId="a"))["id"] for _ in range(5)]
    waiting = await caller.send("pay")
    seen, token = [], ""
    for _ in range(3):
        page = await caller.call("ListTasks", contextId="a", pageSize=2, pageToken=token, includeArtifacts=True)
        seen += [(task["id"], said(task)) for task in page["tasks"]]
        token = page["nextPageToken"]
    assert (seen, token, page["totalSize"]) == ([(id, "Done. 5") for id in ids[::-1]], "", 5)
    assert (await caller.call("ListTasks", status="TASK_STATE_INPUT_REQUIRED"))["tasks"] == [waiting]
    assert (await caller.call("ListTasks", statusTimestampAfter=waiting["status"]["timestamp"]))["totalSize"] == 1


@pytest.mark.parametrize(
    ("method", "params"),
    [
        ("SendMessage", {}),
        ("SendMessage", {"message": message(" ")}),
        ("SendMessage", {"message": message("x", contextId="c" * 201)}),
        ("SendMessage", {"message": message("x", *[{"data": 1}] * 101)}),
        ("SendMessage", {"message": message("x"), "configuration": {"historyLength": -1}}),
        ("ListTasks", {"pageToken": "9" * 30 + "_x"}),
        ("SendMessage", {"message": message("x", metadata={"n": float("nan")})}),
        ("SendMessage", {"message": message("x", metadata=json.loads('{"a":' * 33 + "1" + "}" * 33))}),
        ("ListTasks", {"pageSize": 101}),
    ],
)
async def test_bad_parameters_are_refused_and_store_nothing(caller, method, params):
    with pytest.raises(Failure) as raised:
        await caller.call(method, **params)
    assert (raised.value.code, await caller.count()) == (-32602, 0)


@pytest.mark.parametrize(
    ("prompt", "told", "logged"), [("bug", "internal error", "internal detail"), ("unplugged", "model", "10.1.2.3")]
)
async def test_internal_errors_stay_in_the_log(caller, caplog, prompt, told, logged):
    task = await caller.send(prompt)
    assert state(task) == "failed"
    assert told in said(task)
    assert logged not in json.dumps(task)
    assert logged in caplog.text


async def test_a_fault_in_the_store_stays_in_the_log(caller, caplog, monkeypatch):
    monkeypatch.setattr("teashi.tasks.store.TaskStore.snapshot", lambda *_: {}["internal detail"])
    with pytest.raises(Failure, match=r"^Internal error\. The server's log"):
        await caller.get("any")
    assert "internal detail" in caplog.text
