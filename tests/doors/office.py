"""An agent that reads a file, totals it, draws it and refunds, for the tests of every door."""

import base64
from contextlib import asynccontextmanager

from openai import AsyncOpenAI

from teashi import Agent, Context, tool
from teashi.errors import ModelError
from teashi.server.app import create_app
from teashi.server.hosting import listening
from teashi.testing import ScriptedModel, call

TOKENS = {f"{name}-token": name for name in ("clerk", "manager", "other", "portal")}
SALES = "shop,yen\n高知,1200\n松山,800\n高知,300\n"
TOTALS = "SELECT shop, sum(yen) AS yen FROM v1 GROUP BY shop ORDER BY shop DESC"
_CALLS = {
    "total": call("sql", query=TOTALS),
    "draw": call("chart", ref="v2", kind="bar", x="shop", y="yen"),
    "refund": call("refund", yen=1500),
    "refunds": [call("refund", yen=1), call("refund", yen=2)],
    "wire": call("wire", yen=360000),
    "both": [call("wire", yen=360000), call("refund", yen=1)],
    "ask": call("pick"),
    "note": call("note"),
    "break": ModelError("down"),
}


def encoded(text):
    return base64.b64encode(text.encode()).decode()


def _step(request):
    """The first word of the request names what to do. `recall` answers with the user's messages so far."""
    asked = [message.text.split("\n")[0] for message in request.messages if message.role == "user"]
    last = request.messages[-1]
    if last.role == "tool":
        return "Here: " + "{{" + last.values[0] + "}}" if last.values else f"Result: {last.text}"
    word = asked[-1].split()[0]
    return _CALLS.get(word) or (" / ".join(asked) if word == "recall" else f"Heard {word}.")


class Office:
    def __init__(self, *steps, **options):
        self.done = []

        @tool(approval=True)
        def refund(yen: int) -> str:
            self.done.append(("refund", yen))
            return "refunded"

        @tool(approval=True, approvers=["manager"])
        def wire(yen: int) -> str:
            self.done.append(("wire", yen))
            return "wired"

        def pick(context: Context) -> str:
            return "picked " + context.ask("Which shop?")

        def note(context: Context) -> str:
            self.done.append(("note", context.caller, context.user, context.deps))
            return "noted"

        self.model = ScriptedModel(*(steps or [_step] * 50))
        self.agent = Agent(name="office", model=self.model, tools=[refund, wire, pick, note], **options)

    @asynccontextmanager
    async def open(self, db="memory", **options):
        app = create_app(self.agent, db=db, tokens=TOKENS, trust=["portal"], **options)
        async with listening(app) as self.url:
            self.service = app.parts.service
            yield self

    async def decide(self, approved):
        (referral,), _ = await self.service.store.inbox.waiting("manager")
        await self.service.decide("manager", referral.task_id, {referral.pending[0].id: approved})
        await self.service.settled_referral("manager", referral.task_id)

    def chat(self, who="clerk", *messages, **headers):
        return OpenAIChat(self, who, list(messages), {key.replace("_", "-"): value for key, value in headers.items()})


class OpenAIChat:
    """What a front end does: it keeps the messages, and sends them all each time."""

    def __init__(self, office, who, messages, headers):
        self.office, self.who, self.messages, self.headers = office, who, messages, headers

    def client(self):
        return AsyncOpenAI(base_url=f"{self.office.url}/v1", api_key=f"{self.who}-token", default_headers=self.headers)

    async def say(self, text, file=None, **options):
        part = {
            "type": "file",
            "file": {"filename": "sales.csv", "file_data": f"data:text/csv;base64,{encoded(file or '')}"},
        }
        self.messages.append({"role": "user", "content": [{"type": "text", "text": text}, part] if file else text})
        async with self.client() as client:
            self.reply = await client.chat.completions.create(model="office", messages=self.messages, **options)
            if options.get("stream"):
                self.chunks = [chunk async for chunk in self.reply]
                said = "".join(choice.delta.content or "" for chunk in self.chunks for choice in chunk.choices)
            else:
                said = self.reply.choices[0].message.content
        self.messages.append({"role": "assistant", "content": said})
        return said

    def rewound(self, count):
        return OpenAIChat(self.office, self.who, self.messages[:count], self.headers)
