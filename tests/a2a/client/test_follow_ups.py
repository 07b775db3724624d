"""What a remote worker is told of the conversation and of the person behind it."""

import pytest

from teashi import Agent, Result
from teashi.a2a import RemoteAgent
from teashi.core.journal import Journal
from teashi.run.loop import run_turn
from teashi.run.turn import Turn
from teashi.run.withdrawal import withdraw
from teashi.testing import ScriptedModel, call
from teashi.tools.agents import TOO_DEEP
from tests.a2a.client.workers import CARD, Site, card, replying, rpc, task

ASK = call("worker", request="Order a shirt")


def planner(remote, *steps):
    return Agent(model=ScriptedModel(*steps), tools=[remote], relay=True)


def sent(site, key):
    return [body["params"]["message"].get(key) for body in site.posted]


async def test_a_follow_up_goes_to_the_same_context_and_calls_made_at_once_do_not_share_it():
    async with replying("Which size?") as site:
        agent = planner(RemoteAgent(site.url), ASK, [ASK, ASK], "Done.", ASK)
        first = await agent.run("Order a shirt")
        await agent.run("Large", after=Result.from_json(first.to_json()))
        await agent.run("Another conversation")
    contexts = sent(site, "contextId")
    assert (contexts[0], set(contexts[1:3]), contexts[3]) == (None, {"c1", None}, None)


async def test_a_worker_that_has_forgotten_the_context_gets_a_new_one():
    async def forgetful(request):
        if request["json"]["params"]["message"].get("contextId"):
            return {"jsonrpc": "2.0", "id": 1, "error": {"code": -32602, "message": "Unknown context"}}
        return rpc({"task": task("COMPLETED", "Ordered.")})

    async with Site({CARD: card(), "POST /": forgetful}) as site:
        agent = planner(RemoteAgent(site.url), ASK, ASK)
        assert (await agent.run("Again", after=await agent.run("Order"))).text == "Ordered."


@pytest.mark.parametrize(("token", "named"), [("planner-token", "clerk"), (None, None)])
async def test_the_user_is_named_only_to_a_worker_that_is_given_credentials(token, named):
    async with replying("OK") as site:
        await run_turn(planner(RemoteAgent(site.url, token=token), ASK).settings, Turn("Go", caller="clerk"), Journal())
    assert sent(site, "metadata")[0]["teashi"].get("user") == named


async def test_a_token_can_be_each_persons_own_and_is_never_stored():
    tokens = {"a": "token-of-person-a", "b": "token-of-person-b"}
    async with replying("I saw token-of-person-a.") as site:
        agent = planner(RemoteAgent(site.url, token=lambda context: tokens.get(context.deps)), ASK, ASK, ASK, "No.")
        results = [await agent.run("Go", deps=person) for person in "abc"]
    assert [r.headers.get("Authorization") for r in site.requests] == [None, *(f"Bearer {t}" for t in tokens.values())]
    assert "token-of" not in results[0].to_json()
    assert "no usable token" in results[2].calls[0].result


async def test_the_model_is_told_by_name_of_a_worker_that_is_down():
    async with replying("OK") as site:
        remote = RemoteAgent(site.url)
        await remote.discover()
    remote.forget_card()
    agent = planner(remote, "It is down.")
    result = await agent.run("Go")
    assert agent.model.requests[0].system.endswith("Say so if the request needs one: worker")
    assert result.notices[0].startswith("worker: ")


@pytest.mark.parametrize(
    "said",
    [
        {"parts": [{"text": TOO_DEEP}]},
        {"parts": [{"text": "深すぎます"}], "metadata": {"teashi": {"failure": "cycle"}}},
    ],
)
async def test_a_cycle_is_known_by_its_flag_or_by_an_earlier_servers_sentence(said):
    failed = task("FAILED")
    failed["status"]["message"] = {"messageId": "m", "role": "ROLE_AGENT", **said}
    async with Site({CARD: card(), "POST /": rpc({"task": failed})}) as site:
        result = await run_turn(planner(RemoteAgent(site.url), ASK).settings, Turn("Go", depth=3), Journal())
    assert (result.status, result.state.failure) == ("failed", "cycle")


@pytest.mark.parametrize("through_a_local_worker", [False, True])
async def test_a_withdrawn_request_cancels_the_task_that_waits_at_the_worker(through_a_local_worker):
    async with Site({CARD: card(), "POST /": rpc({"task": task("INPUT_REQUIRED")})}) as site:
        agent = planner(RemoteAgent(site.url), ASK)
        if through_a_local_worker:
            agent = Agent(name="top", model=ScriptedModel(call("agent", request="Order")), tools=[agent])
        paused = await agent.run("Order a shirt")
        site.routes["POST /"] = rpc(task("CANCELED"))
        await withdraw(agent.settings, Turn(after=paused))
    assert [(body["method"], body["params"].get("id")) for body in site.posted[1:]] == [("CancelTask", "t1")]
