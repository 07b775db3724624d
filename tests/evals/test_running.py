from teashi import Agent, ModelError
from teashi.evals.cases import Case
from teashi.evals.running import Report, evaluate
from teashi.testing import ScriptedModel, call


async def test_a_case_does_not_pass_when_a_workers_model_never_answered():
    worker = Agent(name="clerk", model=ScriptedModel(ModelError("The recording has no such reply.")))
    agent = Agent(model=ScriptedModel(call("clerk", request="x"), "Done."), tools=[worker])
    report, cases = Report(), [Case(name="a", prompt="go", answer="Done")]
    await evaluate(agent, cases, report, repeats=1, jobs=1, timeout=None, progress=lambda case, run: None)
    assert report.runs[0].faults == ["The model of clerk could not be reached, or refused the request."]
