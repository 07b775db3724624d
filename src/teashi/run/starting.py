"""How a turn starts: with a new request, with answers to what was waiting, or as a retry of one that failed."""

from dataclasses import replace
from functools import partial

from teashi.core.messages import UserMessage, well_formed
from teashi.errors import DataError
from teashi.run.approvals import read_answers
from teashi.run.current import CurrentRun
from teashi.run.opening import Opening, is_plain, open_turn
from teashi.run.turn import Turn


async def take_message(run: CurrentRun) -> dict[str, bool | str]:
    """Add what the person sent to the transcript, and return their answers to the calls that were waiting."""
    turn, transcript = run.turn, run.transcript
    if transcript.waiting:
        answers = read_answers(turn, transcript.pending)
        if answers:
            transcript.attach(await _read(run, replace(turn, prompt="")) if turn.files else None)
        return answers
    if transcript.retrying:
        return {}
    if not turn.prompt.strip() and not turn.files:
        raise DataError("Nothing is waiting for an answer." if turn.answers else "The message is empty.")
    if (prompt := well_formed(turn.prompt)) is not turn.prompt:
        turn = replace(turn, prompt=prompt)
    plain = is_plain(turn, run.budget)
    transcript.open(prompt, Opening(UserMessage(prompt), prompt) if plain else await _read(run, turn))
    return {}


async def _read(run: CurrentRun, turn: Turn) -> Opening:
    from teashi.plumbing.child import cancellable

    values = run.transcript.values
    opening = await cancellable(partial(open_turn, turn, values, run.budget, sql=run.settings.sql))
    run.transcript.tell(opening.notices)
    return opening
