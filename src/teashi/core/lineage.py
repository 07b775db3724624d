"""Where the numbers in a call's result come from. The tool declares it, and the number check relies on it."""

from dataclasses import dataclass, field
from typing import Literal


@dataclass(frozen=True, slots=True)
class Lineage:
    """The default describes a user's function, of which nothing is known."""

    maker: Literal["tool", "worker", "reader", "formula"] = "tool"
    """What made the result.

    A "tool" may keep its arguments and return them from a later call. A "worker" is a tool whose text a model wrote.
    A "reader" keeps nothing, and draws only on data. A "formula" has no data: its result is as good as its operands.
    """
    read: tuple[str, ...] = ()
    """Names of the values that the call read."""
    supplied: tuple[str, ...] | None = None
    """The model's own text that may show in the result, such as a statement's literals. None means every argument."""
    aggregated: bool = False
    """The result's numbers are computed from the data's, so they are no better than those."""
    operands: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """For a column of the result, the model's literals that its values are computed from. Conditions do not count."""
    dataless: tuple[str, ...] = ()
    """Columns of the result that depend on no data at all."""
    invented: tuple[str, ...] | None = None
    """Numbers inside a worker's values that some model made up. None means every number that the worker doubted."""


UNKNOWN = Lineage()
