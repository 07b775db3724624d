"""Runs cases, and sums their runs up in a report that can be saved and compared."""

import asyncio
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from pydantic_core import from_json

from teashi.core.messages import Usage
from teashi.core.result import Call, Result
from teashi.errors import ConfigError, TeashiError
from teashi.evals.cases import Case, faults
from teashi.plumbing import codec
from teashi.plumbing.redact import mask
from teashi.run.stopping import UNANSWERED

if TYPE_CHECKING:
    from teashi.agent import Agent


@dataclass(frozen=True)
class CaseRun:
    faults: list[str]
    steps: int
    """Model calls, those of workers included."""
    tokens: int
    seconds: float


@dataclass(frozen=True)
class Report:
    cases: dict[str, list[CaseRun]] = field(default_factory=dict)
    version: Literal[1] = 1

    @property
    def runs(self) -> list[CaseRun]:
        return [run for runs in self.cases.values() for run in runs]

    def regressions(self, earlier: "Report") -> list[str]:
        shared = [name for name in self.cases if name in earlier.cases]
        return [name for name in shared if pass_rate(self.cases[name]) < pass_rate(earlier.cases[name])]

    def to_json(self) -> str:
        return codec.encode(Report, self).decode()

    @classmethod
    def load(cls, path: Path) -> "Report":
        try:
            data = path.read_bytes()
            if (version := from_json(data)["version"]) != 1:
                raise ConfigError(f"{path} has format {version}, from a newer teashi. Upgrade teashi to read it.")
            report = codec.decode(Report, data)
        except OSError as error:
            raise ConfigError(f"Cannot read {path}: {error.strerror}.") from None
        except (ValueError, KeyError, TypeError):
            report = Report()
        if not report.cases or not all(report.cases.values()):
            raise ConfigError(f"{path} is not a report that `teashi eval --save` wrote.")
        return report


def pass_rate(runs: Sequence[CaseRun]) -> float:
    return sum(not run.faults for run in runs) / len(runs)


async def evaluate(
    agent: "Agent",
    cases: Sequence[Case],
    report: Report,
    *,
    repeats: int,
    jobs: int,
    timeout: float | None,
    progress: Callable[[Case, CaseRun], None],
) -> None:
    """Fills `report` as runs end, so that an interrupted evaluation keeps what it has."""
    due = iter([case for case in cases for _ in range(repeats)])

    async def work() -> None:
        for case in due:
            run = await _attempt(agent, case, timeout)
            report.cases.setdefault(case.name, []).append(run)
            progress(case, run)

    workers = [asyncio.create_task(work()) for _ in range(min(jobs, len(cases) * repeats))]
    try:
        await asyncio.gather(*workers)
    finally:
        for worker in workers:
            worker.cancel()
        for case in cases:  # back into the file's order
            if case.name in report.cases:
                report.cases[case.name] = report.cases.pop(case.name)


async def _attempt(agent: "Agent", case: Case, timeout: float | None) -> CaseRun:
    start = time.perf_counter()
    turns: list[Result[Any]] = []
    found: list[str] = []
    try:
        async with asyncio.timeout(timeout):
            turns.append(await agent.run(case.prompt, files=list(case.files)))
            for reply in case.replies:
                turns.append(await agent.run(reply, after=turns[-1]))
    except ConfigError:
        raise  # every other case would fail alike
    except TimeoutError:
        found = [f"no answer within {timeout} s"]
    except TeashiError as error:
        found = [str(error)]
    seconds = time.perf_counter() - start
    # A result that follows a pause counts the paused one's calls and usage too.
    counted = [turn for turn in turns if turn is turns[-1] or turn.status != "input_required"]
    calls: list[Call] = [call for turn in counted for call in turn.calls]
    usage = sum((turn.usage for turn in counted), Usage())
    # If a worker's model fails, as when a recording lacks its reply, the planner goes on. The case must still fail.
    found += [notice for turn in counted for notice in turn.notices if UNANSWERED in notice]
    found = found or list(faults(case, turns[-1], calls, usage.requests))
    return CaseRun([mask(fault) for fault in found], usage.requests, usage.total_tokens, round(seconds, 3))
