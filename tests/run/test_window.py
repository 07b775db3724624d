import random

import pytest

from teashi import Agent, Result
from teashi.core.budget import tokens
from teashi.errors import ContextTooLong
from teashi.testing import ScriptedModel, call


def page(n: int, size: int = 900) -> str:
    return f"page{n} " + "word " * (size // 5)


def size(request):
    return sum(tokens(message.text) for message in request.messages)


def assert_well_formed(request):
    assert request.messages[0].role == "user"
    calls = [c.id for m in request.messages if m.role == "assistant" for c in m.calls]
    assert calls == [m.call_id for m in request.messages if m.role == "tool"]


async def test_the_prompt_only_grows_while_it_fits():
    model = ScriptedModel(*(call("page", n=n) for n in range(20)), "Done.")
    await Agent(model=model, tools=[page]).run("Read")
    for earlier, later in zip(model.requests, model.requests[1:], strict=False):
        assert later.messages[: len(earlier.messages)] == earlier.messages


@pytest.mark.parametrize("seed", range(8))
async def test_long_conversations_fit_and_keep_the_request_and_every_call_with_its_result(seed):
    rng, result, count = random.Random(seed), None, iter(range(10_000))
    for turn in range(4):
        steps = [
            [call("page", n=next(count), size=rng.choice([10, 900, 1400, 9000])) for _ in range(rng.randint(1, 6))]
            for _ in range(rng.randint(0, 25))
        ]
        model = ScriptedModel(*steps, "Done.", context_tokens=4096)
        result = await Agent(model=model, tools=[page]).run(f"Request {turn}", after=result)
        result = Result.from_json(result.to_json())
        for request in model.requests:
            assert_well_formed(request)
            assert size(request) < 3072
            assert any(m.role == "user" and m.text.startswith(f"Request {turn}") for m in request.messages)


async def test_an_old_big_result_shrinks_to_a_name_that_still_works():
    steps = [
        call("page", n=0, size=50_000),
        *(call("page", n=n) for n in range(1, 8)),
        call("find", ref="v1", text="page0"),
    ]
    model = ScriptedModel(*steps, "Done.", context_tokens=4096)
    await Agent(model=model, tools=[page]).run("Read")
    assert any("Left out" in m.text and "v1" in m.text for request in model.requests for m in request.messages)
    assert "page0" in model.requests[-1].messages[-1].text


async def test_a_providers_context_error_leads_to_one_compaction_and_retry():
    reads = [call("page", n=n) for n in range(6)]
    model = ScriptedModel(*reads, ContextTooLong("too long"), "Done.")
    assert (await Agent(model=model, tools=[page]).run("Read")).text == "Done."
    assert size(model.requests[-1]) <= size(model.requests[-2]) * 0.6
    assert_well_formed(model.requests[-1])

    with pytest.raises(ContextTooLong, match="still"):
        await Agent(model=ScriptedModel(*reads, ContextTooLong("long"), ContextTooLong("still")), tools=[page]).run(
            "Read"
        )


async def test_a_message_longer_than_the_context_keeps_both_its_ends():
    model = ScriptedModel("Done.", context_tokens=4096)
    await Agent(model=model).run("Summarise this. " + "Lorem ipsum dolor. " * 20_000 + "In Japanese.")
    [message] = model.requests[0].messages
    assert message.text.startswith("Summarise this.")
    assert "In Japanese." in message.text
    assert size(model.requests[0]) < 2000


@pytest.mark.parametrize("content", ["word " * 20_000, list(range(20_000))], ids=["text", "list"])
async def test_arguments_longer_than_the_context_are_run_whole_and_sent_back_short(content):
    def save(content: str | list[int]) -> int:
        return len(content)

    model = ScriptedModel(call("save", content=content), "Saved.", context_tokens=4096)
    result = await Agent(model=model, tools=[save]).run("Save")
    assert (result.calls[0].result, result.calls[0].arguments) == (len(content), {"content": content})
    assert len(str(model.requests[1].messages)) < 1000
    assert_well_formed(model.requests[1])
