"""Turns a front end's chat into the next turn of a stored conversation."""

import unicodedata
import uuid
from collections.abc import AsyncGenerator, Mapping, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field, replace

from teashi.core.result import Pending
from teashi.data.frame.files import File
from teashi.data.values.value import Value
from teashi.doors.bookmarks import UNSEEN, Bookmark, find_bookmark, look_up, place_bookmarks
from teashi.doors.chat import Chat, Said
from teashi.doors.visitor import Visitor
from teashi.errors import DataError
from teashi.gate.access import Access
from teashi.plumbing.threads import in_thread
from teashi.run.turn import MAX_FILES
from teashi.tasks.service import News, Service
from teashi.tasks.types import Arrival, Snapshot, Submission, TaskRecord, Unavailable, now, storable

_VERDICTS = {"approve": True, "承認": True, "deny": False, "拒否": False}
_WITHDRAWALS = ("cancel", "キャンセル")
# How soon a client's automatic retry counts as the same request. OpenAI's clients wait at most 8 s between tries.
_RETRY_MICROSECONDS = 15 * 10**6
# After this long, the same first message with no chat id is taken as a new chat, not as a retry of the old one.
_SAME_CHAT_MICROSECONDS = 3600 * 10**6
_MODEL_FAILURES = ("authentication", "quota", "rate_limit", "timeout", "unreachable", "server", "request", "model")


@dataclass(slots=True)
class Exchange:
    """A request that has been taken. `snapshot` is the task as last heard of."""

    snapshot: Snapshot
    _news: News | None = None
    ignored: bool = False
    """The message answered nothing, or nothing that was still open, so it was not passed on."""
    withdrawn: bool = False
    """The person canceled the task, so that is no failure."""
    closing: bool = False
    """Report a failure as an ordinary reply and not as an error, so that an AG-UI client drops its interrupts."""
    missed: list[Snapshot] = field(default_factory=list)
    """The outcome of the previous task, if an approver let it finish while the client was away."""

    async def notes(self) -> AsyncGenerator[str]:
        """What the agent is doing, until the task ends or waits. Drafts are left out, since they are not checked."""
        if self._news:
            async with aclosing(self._news) as stream:
                async for news in stream:
                    if isinstance(news, Snapshot):
                        self.snapshot = news
                    elif news.kind == "note" and news.text:
                        yield news.text
        if self.snapshot.run.active:
            raise Unavailable("The request was interrupted: the server is stopping, or the conversation was erased.")

    async def settle(self) -> Snapshot:
        async for _ in self.notes():
            pass
        return self.snapshot


class Desk:
    """Decides whether a chat's last message is a new request, an answer, a resend or a retry, and sends it on."""

    def __init__(self, service: Service, access: Access) -> None:
        self.service, self.access = service, access

    async def converse(self, chat: Chat, *, typed_answers: bool = True) -> Exchange:
        """Take the chat's last message: as an answer if the client was shown a task that waits, or else as a request.

        Raises DataError, Busy, Unavailable, WrongState or NotAllowed.
        """
        said = chat.request
        if said is None or not (said.text.strip() or said.files):
            raise DataError("The last message must be the user's, with some text or a file.")
        # A request that has come before is known by its idempotency key, or by having the very same messages.
        run = await self.service.resent(digest, {}) if (digest := _resend_digest(chat)) else None
        if run is None and (same := await look_up(self.service.db, chat, {chat.keys[-1]: 0})):
            if await self._is_resend(chat, same.run):
                run = same.run
            elif _is_same_chat(chat, same.run) and (retried := await self._retry(chat, same.run)):
                return retried
        if run:
            return replace(await self.show(run), withdrawn=_word(said) in _WITHDRAWALS)
        mark = await find_bookmark(self.service.db, chat)
        # If the chat's last reply is not one of ours, the message cannot be answering anything.
        if mark is None or any(other.role == "assistant" for other in mark.since):
            return await self._ask(chat, said, mark)
        run = mark.run
        if run.state == "input_required":
            if mark.turn != run.turn:  # Nobody may approve what they have not been shown.
                return await self.show(run, ignored=True)
            pending = await self.pending(run, run.turn)
            if not typed_answers:
                ids = ", ".join(interrupt_id(run, item, run.turn) for item in pending)
                raise DataError(f"This thread is waiting. Send `resume`, with an entry for each of: {ids}.")
            return await self._reply(chat, said, run, next_to_answer(pending))
        if mark.turn == run.turn and run.state != "canceled":
            return await self._ask(chat, said, mark)
        return await self._after_task_moved_on(chat, said, mark)

    async def answer(
        self, chat: Chat, run: TaskRecord, answers: Mapping[str, bool | str], files: Sequence[File] = ()
    ) -> Exchange:
        sent = Submission("", await _stored(files), dict(answers), trace=chat.trace, after=(run.id, run.turn))
        digest = _resend_digest(chat) or chat.key("answers", run.id, run.turn, answers)
        return await self._send(chat, _arrival(chat.visitor, run.id, run.context_id, run.turn + 1, digest, sent))

    async def withdraw(self, run: TaskRecord) -> Exchange:
        return Exchange(await self.service.cancel(run.owner, run.id) or Snapshot(run), withdrawn=True)

    async def show(self, run: TaskRecord, *, ignored: bool = False) -> Exchange:
        return replace(await _opened(self.service.rejoin(run)), ignored=ignored)

    async def go_on(self, chat: Chat, run: TaskRecord) -> Exchange:
        """For an answer that was taken before: its outcome, or a retry if the model failed after it."""
        while run.state == "failed" and (later := await self.service.resent(_retry_digest(run), {})):
            run = later
        return await self._retry(chat, run) or await self.show(run)

    async def ask_once(self, visitor: Visitor, sent: Submission) -> Exchange:
        """A request that is a conversation by itself."""
        return await _opened(self.service.send(_arrival(visitor, _new_id(), _new_id(), 0, _new_id(), sent)))

    async def remember(self, chat: Chat, reply: Said, run: TaskRecord) -> None:
        """Before a reply is sent, note it, so that the chat is recognised when it comes back with that reply."""
        keys = [chat.key_with(reply)]
        if chat.name:
            keys += [chat.key_alone(reply), chat.latest_key]
        elif reference(run) in reply.text:  # No other chat has this reply.
            keys.append(chat.key_alone(reply))
        await place_bookmarks(self.service.db, keys, run.id, run.turn)

    async def pending(self, run: TaskRecord, turn: int) -> list[Pending]:
        """What the task waited for after that turn."""
        # The history has the Result of each turn but the last, and reads none of their values.
        turns = await self.service.store.history(replace(run, turn=turn + 1))
        return result.pending if turn < len(turns) and (result := turns[turn].result) else []

    async def _is_resend(self, chat: Chat, run: TaskRecord) -> bool:
        """Whether the same messages again should get the same task. Usually not: the person has pressed Regenerate."""
        if chat.retried and not chat.idempotency_key and (run.active or now() - run.updated < _RETRY_MICROSECONDS):
            return True
        # A second task would ask the approver for the same call twice. A first message may be another chat's, though.
        if run.state == "input_required" and run.turn == 0 and (chat.name or len(chat.messages) > 1):
            return any(item.approvers for item in await self.pending(run, 0))
        return False

    async def _retry(self, chat: Chat, run: TaskRecord) -> Exchange | None:
        """Go on from where the model failed, if nothing has come since. Starting over would repeat finished calls."""
        if run.state != "failed" or run.failure not in _MODEL_FAILURES:
            return None
        latest, _ = await self.service.store.runs(run.owner, context_id=run.context_id, limit=1)
        if [each.id for each in latest] != [run.id]:
            return None
        sent = Submission(run.title, trace=chat.trace, after=(run.id, run.turn), retry=True)
        digest = _resend_digest(chat) or _retry_digest(run)
        return await self._send(chat, _arrival(chat.visitor, _new_id(), run.context_id, 0, digest, sent))

    async def _reply(self, chat: Chat, said: Said, run: TaskRecord, item: Pending) -> Exchange:
        """Take the message as the answer to `item`. A call that needs an approver can only be withdrawn."""
        answer = _answer_to(item, said)
        if _word(said) in _WITHDRAWALS or (item.approvers and answer is False):
            return await self.withdraw(run)
        if answer is None or item.approvers:
            return await self.show(run, ignored=True)
        return await self.answer(chat, run, {item.id: answer}, said.files)

    async def _after_task_moved_on(self, chat: Chat, said: Said, mark: Bookmark) -> Exchange:
        """Take a message for a task that was answered, decided or canceled since the client last heard of it."""
        run, word = mark.run, _word(said)
        seen = mark.turn != UNSEEN and mark.turn < run.turn
        taken = (await self.service.store.history(run))[mark.turn :] if seen else []
        if len(taken) > 1 and taken[0].result:
            item = next_to_answer(taken[0].result.pending)
            answer = _answer_to(item, said)
            # The same answer again gets the outcome of the first, and does not run the call twice.
            if answer is not None and answer == taken[1].submission.answers.get(item.id) and not said.files:
                return await self.go_on(chat, run)
            if item.kind == "question":  # The person has edited their answer.
                return await self._ask(chat, said, mark)
        if word in _VERDICTS or word in _WITHDRAWALS:
            return replace(await self.show(run, ignored=seen), withdrawn=True)
        # This is a new request. Its reply first shows the outcome that the client missed.
        unheard = seen and (run.state == "completed" or (run.state == "failed" and not mark.since))
        outcome = await self.service.store.snapshot(run.owner, run.id) if unheard else None
        exchange = await self._ask(chat, said, replace(mark, turn=UNSEEN))
        exchange.missed += [outcome] if outcome else []
        return exchange

    async def _ask(self, chat: Chat, said: Said, mark: Bookmark | None) -> Exchange:
        """Start a task that goes on from the bookmark, with the chat's messages since then as its history."""
        since = mark.since if mark else chat.messages[:-1]
        after = (mark.run.id, mark.run.turn if mark.turn == UNSEEN else mark.turn) if mark else ("", 0)
        sent = Submission(
            said.text,
            await _stored([file for each in (*since, said) for file in each.files]),
            trace=chat.trace,
            after=None if chat.newest_only else after,
            history=tuple((each.role, each.words) for each in since if each.words.strip()),
            briefing=chat.briefing,
        )
        context_id = mark.run.context_id if mark else chat.name or _new_id()
        return await self._send(
            chat, _arrival(chat.visitor, _new_id(), context_id, 0, _resend_digest(chat) or _new_id(), sent)
        )

    async def _send(self, chat: Chat, arrival: Arrival) -> Exchange:
        exchange = await _opened(self.service.send(arrival))
        keys = [*(chat.keys[-1:] if chat.request else ()), *([chat.latest_key] if chat.name else ())]
        await place_bookmarks(self.service.db, keys, exchange.snapshot.run.id, UNSEEN)
        return exchange


async def _opened(news: News) -> Exchange:
    if not isinstance(first := await anext(news, None), Snapshot):
        raise DataError("This conversation has been erased.")
    return Exchange(first, news)


def next_to_answer(pending: Sequence[Pending]) -> Pending:
    """Where answers are typed, a person is asked one thing at a time, and first what is theirs to answer."""
    return min(pending, key=lambda item: bool(item.approvers))


def reference(run: TaskRecord) -> str:
    """Shown with an approval, so that two chats that ask for the same call are not taken for each other."""
    return f"{run.id[:13]}/{run.turn}"


def interrupt_id(run: TaskRecord, item: Pending, turn: int) -> str:
    return f"{run.id}/{turn}/{item.id}"


def _word(said: Said) -> str:
    """The message as a one-word command: "Approve." gives "approve"."""
    if said.files or len(said.text) > 100:
        return ""
    return unicodedata.normalize("NFKC", said.text).strip().rstrip(".。").lower()


def _answer_to(item: Pending, said: Said) -> bool | str | None:
    if item.kind == "question":
        return said.text if said.text.strip() else "See the attached files."
    return _VERDICTS.get(_word(said))


def _resend_digest(chat: Chat) -> str:
    return chat.idempotency_key and chat.key("resend", chat.idempotency_key, chat.keys[-1:])


def _retry_digest(run: TaskRecord) -> str:
    return f"retry/{run.id}"


def _is_same_chat(chat: Chat, run: TaskRecord) -> bool:
    return bool(chat.name) or len(chat.messages) > 1 or now() - run.updated < _SAME_CHAT_MICROSECONDS


def _new_id() -> str:
    return str(uuid.uuid4())


def _arrival(visitor: Visitor, task_id: str, context_id: str, turn: int, digest: str, sent: Submission) -> Arrival:
    return Arrival(visitor.person, task_id, context_id, turn, digest, b"", sent, caller=visitor.caller)


async def _stored(files: Sequence[File]) -> tuple[Value, ...]:
    if len(files := list(dict.fromkeys(files))) > MAX_FILES:
        raise DataError(f"A request may bring at most {MAX_FILES} new files.")
    return await in_thread(lambda: tuple(map(storable, files))) if files else ()
