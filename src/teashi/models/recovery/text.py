"""Takes a reply's text apart: prose, reasoning, and calls that the server failed to parse.

A call counts where the model made it. In code, in the middle of a sentence or given as an example, it is prose. Where
that cannot be told, nothing runs and the model is asked. One pass, and no text is read more than a few times.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from teashi.core.model import ToolSpec
from teashi.models.recovery.calls import RawCall, known_name
from teashi.models.recovery.cues import EXAMPLE, GOES_ON, LOOK, SENTENCE_ENDS, SURELY_EXAMPLE, announces, framed
from teashi.models.recovery.literals import Unreadable, read_value, skip
from teashi.models.recovery.syntax import CLOSE, ELEMENT, OPEN, ORPHAN, as_calls, read_block, read_payload, read_python
from teashi.models.recovery.tags import THOUGHTS

_DOUBT = "it is not clear whether this is a call or an example of one"
_MISREADINGS = 8

_HEADER = (
    r"(?:<\|(?:start|channel|constrain)\|>|\A(?:analysis|commentary|final)(?=<\|))[^\n{]{0,200}?(?:<\|message\|>|(?=\{))"
    r"|(?:assistant ?)?(?:(?:commentary|analysis) ?to=|to=functions\.)[^\n{]{1,160}?\s{0,4}(?:<\|message\|>|(?=\{)|\Z)"
    r"|assistantfinal|\Aanalysis(?=[A-Z])|\A(?:assistant)?commentary ?(?:json)?(?=\{)"
)
_TOKEN = (
    r"<\|(?:im_start|start_header_id)\|>assistant(?:<\|end_header_id\|>)?|<\|(?:user|observation|END_OF_TURN_TOKEN)\|>"
    r"|<[|｜](?:im_end|im_start|eot_id|eot|end|return|endoftext|end_of_text|end▁of▁sentence|(?:begin|end)_of_box"
    r"|(?:START|END)_(?:RESPONSE|TEXT)|start|channel|message|constrain)[|｜]>|<(?:end_of_turn|turn\||eos)>"
)
_CODE = (
    r"^[ \t]{0,12}(?P<fence>`{3,12}|~{3,12})[^`\n]{0,80}$(?s:.*?)(?:^[ \t]{0,12}(?P=fence)|\Z)"
    r"|(?P<tick>`{1,3})[^\n]+?(?P=tick)|<(?:pre|code)>\s*+<(?s:.*?)(?:</(?:pre|code)>|\Z)"
)
_MARK = re.compile(
    rf"(?P<code>{_CODE})|(?P<thought>{'|'.join(map(re.escape, THOUGHTS))})|(?P<header>{_HEADER})"
    rf"|(?P<call>{OPEN}|{ELEMENT}|{ORPHAN})|(?P<stray>{CLOSE}|{_TOKEN})|(?P<result><tool_response|\[TOOL_RESULTS\])",
    re.MULTILINE,
)
_THOUGHT_END = re.compile("|".join(map(re.escape, THOUGHTS.values())))
_CHANNEL_END = re.compile(rf"<\|(?:end|return|call)\|>|{_HEADER}")
_CLOSER = re.compile(rf"{CLOSE}|</(?:function|invoke)>")
_FENCED = re.compile(r"```(?:json|xml|text|tool\w{0,8}|function\w{0,8})?(?![\w-])\s*+((?>(?:[^`]++|`(?!``))*))```")
_LAST_PARTS = re.compile(
    r"(?:^(?:```[\w-]{0,12}\s*+)?|(?<=[.!] )|(?<=[。！]))(?=[{\[]|[\w.]{1,128}\()|^(?P<tagged>```\w{0,12}\n<)",
    re.MULTILINE,
)
_NAME_FIRST = re.compile(r"(?:call:)?([\w-]{1,64})(?:\[ARGS\]|\s?\{)")
_XML = re.compile(r'<(?:function|parameter) name="([^"]{1,128})"')
_CALL_START = re.compile(
    r"""(?:```\w{0,12})?[\s\[]*+(?:\{\s*+(?:["']type["']:\s*+["']function["'],\s*+)?["']name["']\s*+:\s*+["']([\w.-]{1,128})["']"""
    r"""\s*+,\s*+["'](?:arguments|parameters)|([\w.]{1,128})\(\s*+\w{1,64}=|<([\w-]{1,64})>\s*+[<{])"""
)


@dataclass(slots=True)
class Reading:
    prose: str
    thought: str = ""
    calls: list[RawCall] = field(default_factory=list)
    problem: str | None = None
    """Why a call in the text cannot run. There are then no calls."""


def read_text(text: str, tools: Mapping[str, ToolSpec]) -> Reading:
    """If the text holds no markup, `prose` is the text itself."""
    if text.endswith("</s>") and "<s>" not in text:  # Mistral's end token, unless it closes HTML
        text = text.removesuffix("</s>")
    if whole := _unmarked(text, tools):
        return whole
    thought, rest = _opened_by_template(text)
    reading = _Scan(rest, tools).read()
    if thought is not None:
        reading.thought, reading.prose = f"{thought}\n{reading.thought}".strip(), reading.prose.strip()
    if reading.calls or reading.problem:
        return reading
    prose = reading.prose
    found = (prose != text and _unmarked(prose, tools)) or _foreign(prose, tools) or _trailing(prose, tools) or reading
    found.thought = reading.thought
    return found


def _opened_by_template(text: str) -> tuple[str | None, str]:
    """DeepSeek's and Qwen's templates write the opening tag themselves, so the reply has only the closing one."""
    if end := _THOUGHT_END.search(text):
        before, after = text[: end.start()], text[end.end() :]
        opened = any(tag in before for tag in THOUGHTS)
        quoted = before.count("```") % 2 or before.endswith(("`", '"', "「"))
        spoken_of = not before.endswith((*SENTENCE_ENDS, "\n")) and (
            GOES_ON.match(text, end.end()) or (before.endswith(" ") and after.strip()[:1] in ("", *SENTENCE_ENDS))
        )
        first = _MARK.match(text, skip(text, 0))
        if not (opened or quoted or spoken_of or (first and first["call"])):
            return before, after
    return None, text


def _unmarked(text: str, tools: Mapping[str, ToolSpec]) -> Reading | None:
    """A reply that is nothing but calls, or nothing but data. None if it is something else."""
    body = text.strip()
    if fenced := body.startswith("```") and _FENCED.fullmatch(body):
        body = fenced[1].strip()
        if (mark := _MARK.match(body)) and mark["call"]:
            inner = _Scan(body, tools).read()
            return inner if inner.calls and all(known_name(call.name, tools) for call in inner.calls) else None
    calls: list[RawCall] = []
    at = 0
    try:
        while at < len(body):
            if calls and (mark := _MARK.match(body, at)) and mark["stray"]:
                at = skip(body, mark.end())
                continue
            head = _NAME_FIRST.match(body, at)
            found = read_payload(body, at, tools) if head and head[1] in tools else read_python(body, at)
            if not found:
                if body[at] not in "{[":
                    raise Unreadable("calls must be made through tool calling")
                value, end = read_value(body, at)
                if not (spelled := as_calls(value)):
                    return Reading(text) if end == len(body) and not calls else None
                found = spelled, end
            calls += found[0]
            at = skip(body, found[1])
            at = skip(body, at + body.startswith((";", ","), at))
    except Unreadable as problem:
        if body.count("```") > 1 and body.startswith("```"):
            return None  # a code block and then more
        if not _starts_call(body, tools) or (calls and GOES_ON.match(body, len(body[:at].rstrip()))):
            return None
        return Reading("", problem=_DOUBT if calls else str(problem))
    known = [call for call in calls if known_name(call.name, tools)]
    # A bare {"name": "find"} may well be data, and with another name it takes "arguments" to show a call.
    shaped = tools and '"arguments"' in body and not fenced and not any(isinstance(c.arguments, list) for c in calls)
    if shaped or any(call.arguments is not None for call in known):
        return Reading("", calls=calls)
    return None


def _starts_call(text: str, tools: Mapping[str, ToolSpec]) -> bool:
    start = _CALL_START.match(text) or _NAME_FIRST.match(text)
    return bool(start and known_name(start[start.lastindex or 0], tools))


def _foreign(text: str, tools: Mapping[str, ToolSpec]) -> Reading | None:
    """Markup of some other kind around a tool's name and an object. Its meaning is not guessed, but it is no answer."""
    body = text.strip()
    if (
        body.startswith(("<", ">>>", "✿"))
        and body.endswith(("}", ">"))
        and "{" in body[:LOOK]
        and not _MARK.match(body)
    ):
        words = re.findall(r"[\w-]+", body[:LOOK])[:5]
        if not (tools.keys().isdisjoint(words) or re.search(r" [a-z]+ ", body.partition("{")[0])):
            return Reading("", problem="it is not in a form that can be read")
    return None


def _trailing(text: str, tools: Mapping[str, ToolSpec]) -> Reading | None:
    """Prose that ends in an unmarked call. It never runs: the model may be showing it as well as making it."""
    if not text.rstrip().endswith(("}", "]", ")", "```")):
        return None
    for part in [part for part in _LAST_PARTS.finditer(text) if part.start()][-_MISREADINGS:]:
        found = _unmarked(text[part.start() :], tools)
        if found and any(known_name(call.name, tools) for call in found.calls):
            before = text[: part.start()].rstrip()
            lead = before[-LOOK:]
            shown = not announces(lead) and (part["tagged"] or EXAMPLE.search(lead))
            return None if shown else Reading(before, problem=_DOUBT)
    return None


class _Scan:
    def __init__(self, text: str, tools: Mapping[str, ToolSpec]) -> None:
        self.text = text
        self.tools = tools
        self.prose: list[str] = []
        self.thoughts: list[str] = []
        self.calls: list[RawCall] = []
        self.kept = 0
        """Where the text begins that is not yet in one of the lists."""
        self.quotes = self.misreadings = 0

    def read(self) -> Reading:
        at, problem = 0, None
        try:
            # What follows a result that the model made up rests on that result.
            while (mark := _MARK.search(self.text, at)) and not (mark["result"] and self.calls):
                at = max(self._step(mark), mark.start() + 1)
            rest = "" if mark else self.text[self.kept :]
            self._take(len(self.text), len(self.text))
            if self.calls and (self.quotes or framed("".join(self.prose), rest)):
                raise Unreadable(_DOUBT)
        except Unreadable as unreadable:
            self.calls, problem = [], str(unreadable)
        prose = "".join(self.prose)
        return Reading(prose if prose == self.text else prose.strip(), "\n".join(self.thoughts), self.calls, problem)

    def _step(self, mark: re.Match[str]) -> int:
        start, end = mark.span()
        if mark["call"]:
            return end if self._plain_xml(start) else self._call(start, end)
        if mark["header"]:
            return self._channel(mark)
        if (mark["thought"] and self._afresh(start) and not GOES_ON.match(self.text, end)) or self._opens(mark):
            closer = THOUGHTS[mark["thought"]]
            stop = self.text.find(closer, end)
            stop = len(self.text) if stop < 0 else stop
            self.thoughts.append(self.text[end:stop].strip())
            return self._take(start, stop + len(closer))
        last_word = self.text.startswith(" </", start - 1) and not self._afresh(start)
        if mark["stray"] and not (last_word or self._spoken_of(start, end)):
            return self._take(start, end)
        return end

    def _spoken_of(self, start: int, end: int) -> bool:
        """Whether a lone tag is part of a sentence or an item of a list."""
        before = self._before(start)
        return before in ("-", "*") or (self._after(end) and bool(before or GOES_ON.match(self.text, end)))

    def _plain_xml(self, start: int) -> bool:
        """Documents have such elements too. Those name neither a tool nor a tool's parameter."""
        named = _XML.match(self.text, start)
        return named is not None and not (
            known_name(named[1], self.tools)
            or any(named[1] in (tool.parameters.get("properties") or ()) for tool in self.tools.values())
        )

    def _opens(self, mark: re.Match[str]) -> bool:
        """A reply that starts with a reasoning tag and closes it is reasoning, whatever its first word."""
        return bool(mark["thought"] and mark.start() == skip(self.text, 0) and THOUGHTS[mark[0]] in self.text)

    def _call(self, start: int, tag_end: int) -> int:
        try:
            calls, end = read_block(self.text, start, self.tools)
            if calls:
                return self._made(calls, start, end)
            if self._spoken_of(start, end):
                return end
            raise Unreadable("there is no call in it")
        except Unreadable:
            self.misreadings += 1
            line = self.text[tag_end : tag_end + LOOK].partition("\n")[0]
            closer = _CLOSER.search(line)
            goes_on = self._after(tag_end + closer.end()) if closer else re.match(r"\w{0,64}>? [a-z]", line)
            if self.misreadings < _MISREADINGS and self._before(start) and goes_on:
                return tag_end + (closer.end() if closer else 0)
            self._take(start, len(self.text))
            raise

    def _made(self, calls: list[RawCall], start: int, end: int) -> int:
        before, after = self._before(start), self._after(end)
        lead = self.text[max(self.kept, start - LOOK) : start].rstrip().rpartition("\n")[2]
        finished, announced = lead.endswith(SENTENCE_ENDS), announces(lead)
        shown = not announced and (SURELY_EXAMPLE if finished else EXAMPLE).search(lead)
        in_sentence = after and ((before and not (finished and announced)) or GOES_ON.match(self.text, end))
        if in_sentence or before.startswith(">") or (shown and skip(self.text, end) < len(self.text)):
            self.quotes += 1
            return end
        self._take(start, end)
        if shown:
            raise Unreadable(_DOUBT)
        self.calls += calls
        return end

    def _channel(self, mark: re.Match[str]) -> int:
        """One message of gpt-oss's harmony format, with its special tokens or without."""
        header, (start, end) = mark[0], mark.span()
        spoken_of = self.text[start - 1 : start] == " " and not self._afresh(start)
        recipient = re.search(r"to=([\w.-]+)", header)
        if recipient:
            try:
                arguments, stop = read_value(self.text, end)
            except Unreadable:
                if spoken_of and self.misreadings < _MISREADINGS:
                    self.misreadings += 1
                    return end
                self._take(start, len(self.text))
                raise
            stop += len("<|call|>") * self.text.startswith("<|call|>", stop)
            return self._made([RawCall("", recipient[1], arguments)], start, stop)
        if spoken_of:
            return end
        self._take(start, end)
        if "analysis" in header:
            closer = _CHANNEL_END.search(self.text, end)
            stop = closer.start() if closer else len(self.text)
            self.thoughts.append(self.text[end:stop].strip())
            self.kept = stop
            return stop
        if "final" in header:
            self.thoughts += filter(None, ["".join(self.prose).strip()])
            self.prose = []
        elif self.text.startswith("{", skip(self.text, end)):
            raise Unreadable("it does not say which tool to call")
        return end

    def _take(self, start: int, end: int) -> int:
        """Keep the prose up to `start`, and drop what is between there and `end`. Words after a call are dropped."""
        if not self.calls:
            self.prose.append(self.text[self.kept : start])
        self.kept = end
        return end

    def _before(self, at: int) -> str:
        """The prose before this point on its line."""
        return self.text[max(self.kept, at - LOOK) : at].rpartition("\n")[2].strip()

    def _after(self, at: int) -> bool:
        """Whether prose follows on the same line."""
        line = self.text[at : at + LOOK].partition("\n")[0].lstrip()
        mark = _MARK.match(line)
        return bool(line) and (not mark or bool(mark["code"]))

    def _afresh(self, at: int) -> bool:
        return self._before(at)[-1:] in ("", *SENTENCE_ENDS)
