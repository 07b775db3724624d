import pytest

from teashi import Agent
from teashi.plumbing import redact
from teashi.testing import ScriptedModel, call


@pytest.mark.parametrize("returned", [48151623, {"account": 48151623, "paid": True}, [{"account": 48151623}]])
async def test_a_result_with_a_secret_that_is_all_digits_is_masked_and_does_not_fail(returned, monkeypatch):
    monkeypatch.setattr(redact, "_secrets", ["48151623"])

    async def pay():
        return returned

    model = ScriptedModel(call("pay"), "Done.")
    result = await Agent(model=model, tools=[pay]).run("Pay.")
    assert result.calls[0].status == "completed"
    assert "***" in model.requests[1].messages[-1].text
    assert "48151623" not in result.to_json()
