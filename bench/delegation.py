"""What one delegation over loopback adds to a run: a planner here, and `teashi serve` in another process."""

import asyncio
import statistics
import subprocess
import sys
import time

from teashi import Agent
from teashi.a2a import RemoteAgent
from teashi.agent import as_agent
from teashi.examples.clock import agent as clock
from teashi.testing import ScriptedModel, call

RUNS, WARM_UP = 200, 20


async def measure(worker) -> tuple[float, float, float]:
    """Median and 95th percentile of wall time, and this process's mean CPU time, in ms."""
    model = ScriptedModel(*[call("clock", request="now")] * (RUNS + WARM_UP))
    planner = Agent(name="planner", model=model, tools=[worker], relay=True)
    walls, cpus = [], []
    for _ in range(RUNS + WARM_UP):
        wall, cpu = time.perf_counter(), time.process_time()
        result = await planner.run("now")
        walls.append((time.perf_counter() - wall) * 1000)
        cpus.append((time.process_time() - cpu) * 1000)
        assert "Asia/Tokyo" in result.text, result
    walls, cpus = walls[WARM_UP:], cpus[WARM_UP:]
    return statistics.median(walls), statistics.quantiles(walls, n=20)[-1], statistics.mean(cpus)


def main() -> None:
    command = [sys.executable, "-m", "teashi", "serve", "teashi.examples.clock", "--port", "0", "--db", "memory"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            remote = RemoteAgent(server.stdout.readline().split()[-1])
            print("| Worker | Median ms | 95th percentile ms | Planner CPU ms |\n| --- | ---: | ---: | ---: |")
            for name, worker in (("In the same process", as_agent(clock)), ("Over A2A on loopback", remote)):
                print(f"| {name} |", " | ".join(f"{figure:.1f}" for figure in asyncio.run(measure(worker))), "|")
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
