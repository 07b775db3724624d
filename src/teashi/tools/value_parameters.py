"""Parameters of type Table, Document or File, or a list of one of them. The model names values, and code loads them."""

import typing
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from teashi.data.values.value import Kind, Value
from teashi.errors import DataError
from teashi.plumbing.hints import bare, unwrapped
from teashi.tools.context import Scope


@dataclass(frozen=True, slots=True)
class ValueParameter:
    wanted: str
    """Table, Document or File."""
    optional: bool
    many: type | None
    """What holds them, if there are several."""

    @classmethod
    def of(cls, hint: Any, *, optional: bool) -> "ValueParameter | None":
        many = None
        if bare(hint) in (list, tuple, Sequence):
            inner = typing.get_args(unwrapped(hint))
            if not inner or inner[1:] not in ((), (...,)):
                return None
            many, hint = tuple if bare(hint) is tuple else list, inner[0]
        kind = bare(hint)
        # By name, so that a program with no data does not import these classes.
        ours = getattr(kind, "__module__", "").startswith("teashi.data.")
        return cls(kind.__name__, optional, many) if ours and kind.__name__ in ("Table", "Document", "File") else None

    @property
    def note(self) -> str:
        noun = self.wanted.lower()
        if self.many:
            return f"Names of {noun} values, such as v1. Left out, those that the user sent last."
        return f"The name of a {noun} value, such as v1."

    def load(self, refs: Any, scope: Scope) -> Any:
        values = scope.values
        if self.optional and not (refs or values):
            return None
        picked = [self._pick(ref, scope) for ref in (refs if self.many else [refs]) or self._unnamed(scope)]
        if self.wanted == "Table":
            loaded: list[Any] = [value.table() for value in picked]
            scope.notices += values.unread_notices(picked, cited=False)
        else:
            loaded = [value.content if self.wanted == "Document" else value.file for value in picked]
        return self.many(loaded) if self.many else loaded[0]

    def _pick(self, ref: str, scope: Scope) -> Value:
        if not ref and len(fitting := self._fitting(scope)) == 1:
            ref = fitting[0]
        if self.wanted == "Table":
            has_table = any(value.kind == "table" for value in scope.values.values())
            kinds: list[Kind] = ["table"] if has_table and not ref else ["table", "json"]
            return scope.values.pick(ref, kinds)
        if self.wanted == "Document":
            return scope.values.pick(ref, ("json", "text"))
        value = scope.values.pick(ref)
        if not value.media_type:
            raise DataError(f"{value.name} is not a file.")
        return value

    def _unnamed(self, scope: Scope) -> list[str]:
        """A file that could not be read stays in the list, so that the call fails rather than go on without it."""
        fitting = self._fitting(scope)
        sent = [name for name in scope.attachments if name in fitting or scope.values[name].problem]
        if not sent:
            raise DataError(f"Name the values to use. {scope.values.listing()}")
        return sent

    def _fitting(self, scope: Scope) -> list[str]:
        """Files from earlier messages give way to the latest ones. What a tool has made since does not."""
        values = list(scope.values.values())
        if self.wanted == "Table":
            fitting = [v.name for v in values if v.kind == "table"] or [v.name for v in values if v.kind == "json"]
        elif self.wanted == "Document":
            fitting = [value.name for value in values if value.kind in ("json", "text")]
        else:
            fitting = [value.name for value in values if value.media_type]
        if not set(fitting) & set(scope.attachments):
            return fitting
        names = list(scope.values)
        return [name for name in names[names.index(scope.attachments[0]) :] if name in fitting]
