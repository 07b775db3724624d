"""The agent that the server's tests serve, in this process or another.

Its model keeps no state, so it survives a restart: each word of the message names a tool to call, `a+b` calls two at
once, and then it answers with what they returned. Words after `#` only tell messages apart. `recall` lists the
conversation's messages and `calls` its calls, and at `outage` the model fails until the shop has been opened.
"""

import asyncio
import os
import signal
from pathlib import Path

from teashi import Agent, Context, Table, tool
from teashi.core.messages import AssistantMessage, ToolCall, Usage
from teashi.core.model import Reply
from teashi.errors import ModelError

ARGUMENTS = {
    "add": {"a": 2, "b": 3},
    "pay": {"amount": 1200},
    "refund": {"amount": 360_000},
    "clerk": {"request": "note+add # nested"},
}


class Puppet:
    name = "puppet"
    context_tokens = 100_000

    def __init__(self, log=lambda line: None, arguments=ARGUMENTS, folder=None):
        self.log, self.arguments, self.folder = log, arguments, folder

    async def complete(self, request, on_delta=None):
        start = max(i for i, m in enumerate(request.messages) if m.role == "user" and not m.correction)
        done = sum(message.role == "assistant" for message in request.messages[start:])
        plan = request.words.partition("#")[0].split()
        self.log(f"model{done} {request.words}")
        if plan == ["unplugged"]:
            raise ModelError("http://10.1.2.3/v1 refused the key")
        if plan == ["bug"]:
            raise KeyError("internal detail")
        if plan == ["recall"]:
            text = " / ".join(m.text.splitlines()[0] for m in request.messages if m.role == "user")
        elif plan == ["calls"]:
            text = " / ".join(f"{m.name}: {m.text.splitlines()[0]}" for m in request.messages if m.role == "tool")
        elif plan[done : done + 1] == ["outage"] and not (self.folder and (self.folder / "open").exists()):
            raise ModelError("http://10.1.2.3/v1 is down", kind="server", status=503)
        elif done < len(plan) and plan[done] != "outage":
            names = plan[done].split("+")
            calls = [ToolCall(f"c{start}_{done}_{i}", n, self.arguments.get(n, {})) for i, n in enumerate(names)]
            return Reply(AssistantMessage(calls=tuple(calls)), Usage(1, 10, 5))
        else:
            results = [m.text.splitlines()[0] for m in request.messages[start:] if m.role == "tool" and not m.values]
            text = "Done. " + " ".join(results)
        for piece in (text[:3], text[3:]) if on_delta else ():
            on_delta("text", piece)
        return Reply(AssistantMessage(text.strip()), Usage(1, 10, 5))


class Shop:
    """What happens is logged in `folder`, and `hold` waits until `open` has been called, from any process."""

    def __init__(self, folder, arguments=ARGUMENTS, tools=()):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        (self.folder / "log").touch()
        self.looking = asyncio.Lock()  # Hundreds of calls polling at once would keep the server busy.

        @tool(examples={"2たす3は？": {"a": 2, "b": 3}})
        async def add(a: int, b: int, ctx: Context) -> int:
            """Add two numbers."""
            self.log(f"add {ctx.message}")
            return a + b

        async def note(ctx: Context) -> str:
            """Write in the log."""
            self.log(f"note {ctx.message}")
            return "noted"

        async def hold(ctx: Context) -> str:
            """Wait."""
            self.log(f"hold {ctx.message} {os.getpid()} {ctx.idempotency_key}")
            try:
                await self.opened()
            except asyncio.CancelledError:
                self.log(f"stopped {ctx.message}")
                raise
            return "held"

        @tool(approval=True)
        async def pay(amount: int, ctx: Context) -> str:
            """Pay."""
            self.log(f"pay {ctx.message}")
            if "slowly" in ctx.message:
                await self.opened()
            return "paid"

        @tool(approval=True, approvers=["manager", "director"])
        async def refund(amount: int, ctx: Context) -> str:
            """Refund."""
            self.log(f"refund {ctx.user}")
            return "refunded"

        async def ask(ctx: Context) -> str:
            """Ask the person."""
            return ctx.ask("Which branch?")

        async def whoami(ctx: Context) -> str:
            """The caller."""
            return f"{ctx.caller}"

        async def sizes(ctx: Context) -> str:
            """The attached files."""
            return " ".join(f"{file.name}={len(file.data)}" for file in ctx.files)

        async def ledger(ctx: Context) -> Table:
            """A table too big to store inline."""
            self.log(f"ledger {ctx.message}")
            return Table(["店", "額"], [(f"店{n}", 2**60 + n) for n in range(300)])

        async def die() -> str:
            """Crash the process."""
            await asyncio.sleep(0.2)
            os.kill(os.getpid(), signal.SIGKILL)

        model = Puppet(self.log, arguments, self.folder)
        clerk = Agent(name="clerk", description="Helps.", model=model, tools=[note, add])
        self.agent = Agent(
            name="shop",
            description="Runs a shop.",
            model=model,
            tools=[add, note, hold, pay, refund, ask, whoami, sizes, ledger, die, clerk, *tools],
        )

    def log(self, line):
        with (self.folder / "log").open("a", encoding="utf-8") as file:
            file.write(f"{line}\n")

    def logged(self, start=""):
        return [line for line in (self.folder / "log").read_text("utf-8").splitlines() if line.startswith(start)]

    def open(self):
        (self.folder / "open").touch()

    async def opened(self):
        async with self.looking:
            while not (self.folder / "open").exists():
                await asyncio.sleep(0.05)


if "SHOP" in os.environ:
    agent = Shop(os.environ["SHOP"]).agent
