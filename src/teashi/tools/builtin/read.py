"""The tool with which a model settles what a file leaves open."""

from typing import Literal

from teashi.data.values.rereading import read_again
from teashi.data.values.value import Value
from teashi.errors import DataError
from teashi.text.advice import for_model
from teashi.tools.builtin.defining import data_tool
from teashi.tools.context import Context


@data_tool("read")
def read(
    ctx: Context,
    ref: str,
    sheet: str | None = None,
    cells: str | None = None,
    header: int | None = None,
    types: dict[str, Literal["text", "number", "date", "time"]] | None = None,
    separator: str | None = None,
    decimal: str | None = None,
    date_order: str | None = None,
    encoding: str | None = None,
) -> Value:
    """Read a table again, as a note advises.

    Args:
        cells: Such as B4:H60
    """
    value = ctx.scope.values.pick(ref)
    options = {"sheet": sheet, "cells": cells, "header": header, "types": types, "separator": separator}
    options |= {"decimal": decimal, "date_order": date_order, "encoding": encoding}
    try:
        return read_again(ctx.scope.values, value, {k: v for k, v in options.items() if v not in (None, "", {})})
    except DataError as error:
        raise DataError(for_model(str(error), value.name)) from None
