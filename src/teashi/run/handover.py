"""What a local worker's Result gives the agent that called it."""

from typing import Any

from teashi.answer import invented_numbers, strip_added
from teashi.core.result import Result
from teashi.data.values.value import Values
from teashi.tools.results import WorkerResult


def hand_over(result: Result[Any], *, structured: bool) -> WorkerResult:
    state = result.state
    named = Values(state.values)
    # A table that came as a file goes on as that file.
    data: list[Any] = [named[name] if named[name].media_type else named[name].table() for name in state.tables]
    data += [named[name] for name in state.fresh if named[name].media_type and named[name].kind != "table"]
    text = strip_added(result.text)
    if result.output is not None:
        data.append(result.output)
        text = "" if structured else text  # a structured answer's text would only repeat the output
    if result.status == "failed" and (ran := [call.tool for call in result.calls if call.status == "completed"]):
        text += f" Before that, it ran {', '.join(dict.fromkeys(ran))}."
    unverified = [span.text for span in result.unverified]
    return WorkerResult(
        text,
        data,
        failed=result.status == "failed",
        unverified=unverified,
        usage=result.usage,
        by_teashi=True,
        invented=invented_numbers(result),
    )
