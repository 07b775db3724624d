"""Where other frameworks put their answer, and what they send beside it."""

import pytest

from tests.a2a.client.workers import CARD, Site, card, planner, replying, status, stream

THOUGHT = {"text": "Perhaps 999 yen?", "metadata": {"adk_thought": True}}


def working(index, part):
    event = status("WORKING")
    message = {
        "messageId": f"m{index}",
        "role": "ROLE_AGENT",
        "parts": [{"text": part} if isinstance(part, str) else part],
    }
    event["statusUpdate"]["status"]["message"] = message
    return event


async def test_a_workers_thought_is_neither_its_answer_nor_a_source():
    async with replying(THOUGHT, "A pen is 120 yen.") as site:
        result = await planner(site.url, "It is 999 yen.", "It is 999 yen.").run("Price?")
    assert result.calls[0].result == "A pen is 120 yen."
    assert [span.text for span in result.unverified] == ["999"]


@pytest.mark.parametrize(
    ("updates", "answer"),
    [
        ([THOUGHT, "A pen is 120 yen."], "A pen is 120 yen."),
        (["A pen", " is 1", "20", " yen."], "A pen is 120 yen."),
        (["Looking it up", "A pen is 120 yen."], "Looking it up\n\nA pen is 120 yen."),
    ],
)
async def test_text_that_came_only_while_working_is_the_answer(updates, answer):
    async def reply(request):
        return await stream(request, *(working(*each) for each in enumerate(updates)), status("COMPLETED"))

    async with Site({CARD: card(streaming=True), "POST /": reply}) as site:
        assert (await planner(site.url).run("Price?")).calls[0].result == answer
