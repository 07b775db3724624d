import pytest

from teashi.errors import ContextTooLong, ModelError
from teashi.models import OpenAIChat
from teashi.models.resolve import resolve_model
from tests.models.standin import asking, error, serving, whole


def listed(*servers):
    return resolve_model([OpenAIChat(f"m{n}", base_url=server.url, retries=0) for n, server in enumerate(servers)])


async def test_the_next_model_answers_and_the_failed_one_rests():
    async with serving(error(503, "down")) as first, serving(whole("ok")) as second:
        model = listed(first, second)
        replies = [await model.complete(asking()) for _ in range(2)]
    assert [reply.message.text for reply in replies] == ["ok", "ok"]
    assert "m1 answered in place of m0" in replies[0].notices[0]
    assert len(first.bodies) == 1


async def test_a_resting_model_is_still_tried_last():
    async with serving(error(503, "down"), whole("back")) as first, serving(whole("ok"), error(503, "down")) as second:
        model = listed(first, second)
        assert [(await model.complete(asking())).message.text for _ in range(2)] == ["ok", "back"]


@pytest.mark.parametrize(("words", "kind"), [("broken", ModelError), ("prompt is too long", ContextTooLong)])
async def test_when_all_fail_each_cause_is_given(words, kind):
    async with serving(error(401, "no")) as first, serving(error(400, words)) as second:
        with pytest.raises(ModelError, match=f"m0.*API key.*m1.*{words}") as raised:
            await listed(first, second).complete(asking())
    assert type(raised.value) is kind
