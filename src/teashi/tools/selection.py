"""Which of a service's tools are offered, and which need approval."""

import difflib
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase

from teashi.errors import ConfigError


@dataclass(frozen=True)
class Selection:
    """Names or shell-style patterns. A tool may go by several labels, such as its name and its tags."""

    include: Sequence[str] | None
    exclude: Sequence[str]
    approval: bool | Sequence[str] | None

    def check(self, labels: Collection[str], source: str) -> None:
        """Refuse a pattern that matches nothing: a slip in `exclude` or `approval` would leave a tool unguarded."""
        for option, patterns in (("include", self.include), ("exclude", self.exclude), ("approval", self.approval)):
            for pattern in _listed(patterns):
                if not _matches(labels, [pattern]):
                    close = difflib.get_close_matches(pattern, labels, n=1)
                    some = ", ".join(sorted(labels)[:20]) + (", ..." if len(labels) > 20 else "")
                    hint = f"Did you mean {close[0]!r}?" if close else f"It has: {some or 'none'}."
                    raise ConfigError(f"{option} names {pattern!r}, but {source} has no such tool. {hint}")

    def offers(self, *labels: str) -> bool:
        included = self.include is None or _matches(labels, _listed(self.include))
        return included and not _matches(labels, _listed(self.exclude))

    def needs_approval(self, *labels: str, default: bool = False) -> bool:
        if self.approval is None:
            return default
        return self.approval if isinstance(self.approval, bool) else default or _matches(labels, _listed(self.approval))


def _listed(patterns: bool | Sequence[str] | None) -> Sequence[str]:
    if patterns is None or isinstance(patterns, bool):
        return ()
    return [patterns] if isinstance(patterns, str) else patterns


def _matches(labels: Collection[str], patterns: Sequence[str]) -> bool:
    return any(label == pattern or fnmatchcase(label, pattern) for pattern in patterns for label in labels)
