"""Why something in an answer is unverified: a sentence for the reader, in both languages, and advice for the model."""

from typing import TYPE_CHECKING, NamedTuple

from teashi.plumbing.redact import mask
from teashi.text.decimals import EXACT

if TYPE_CHECKING:
    from teashi.answer.cells.binding import Finding
    from teashi.answer.cells.figures import LedgerCell


class Reason(NamedTuple):
    english: str
    japanese: str
    advice: str = ""
    """What the model is told, if that is more than that the number has no source."""


NO_SOURCE = Reason("Neither the user nor a tool gave this figure.", "ユーザーの入力にもツールの結果にもない数値です。")
ECHOED = Reason(
    "The model wrote this figure into a call, and the result only repeats it.",
    "モデルが呼び出しの引数に書いた数値を、結果がそのまま返しただけです。",
)
BASELESS = Reason(
    "This figure rests on a number that a model made up, or on no data at all.",
    "モデルが独自に置いた数値から計算されたか、データに基づかない数値です。",
)
DOUBTED = Reason(
    "The agent that reported this could not verify it.", "これを報告したエージェントが検証できなかった内容です。"
)
MISQUOTED = Reason("No document or result has these words.", "文書にもツールの結果にもない引用です。")


def misplaced(finding: "Finding") -> Reason:
    """Says which cell the number really is, and what the cell that the sentence speaks of holds."""
    cell, right = finding.cell, finding.right
    english, japanese = NO_SOURCE[:2]
    if cell:
        (name, label), shown = _names(cell), _shown(cell)
        english, japanese = {
            "unit": (f"The unit differs: {name} is {shown}.", f"単位が違います。{label}は{shown}です。"),
            "scale": (f"The scale differs: {name} is {shown}.", f"桁が違います。{label}は{shown}です。"),
            "direction": (f"The direction is reversed: {name} is {shown}.", f"増減が逆です。{label}は{shown}です。"),
            "rank": (f"This is {name}, which does not have that rank.", f"{label}の値ですが、その順位ではありません。"),
        }.get(finding.fault or "", (f"This is {name}.", f"これは{label}の値です。"))
    if right:
        (name, label), shown = _names(right), _shown(right)
        if finding.fault == "rank":
            english, japanese = (
                f"{english} {_capital(name)} has it, at {shown}.",
                f"{japanese}該当するのは{label}（{shown}）です。",
            )
        else:
            english, japanese = f"{english} {_capital(name)} is {shown}.", f"{japanese}{label}は{shown}です。"
    held = right or cell
    value = held and held.ledger.rows[held.row].value
    return Reason(
        mask(english), mask(japanese.replace(" JPY", "円")), mask(f"{english} See {value}." if value else english)
    )


def _names(cell: "LedgerCell") -> tuple[str, str]:
    from teashi.text.labels import quote

    heading, row = quote(cell.measure.heading), quote(cell.ledger.name_of(cell.row))
    if row == '""':
        return f"the {heading} figure", f"「{heading[1:-1]}」"
    return f"the {heading} of {row}", f"「{row[1:-1]}」の「{heading[1:-1]}」"


def _shown(cell: "LedgerCell") -> str:
    """The cell, with its unit, and written out in full if it is a multiple."""
    if cell.measure.unit.kind == "clock":
        return str(cell.ledger.rows[cell.row].cells[cell.ledger.headings.index(cell.measure.heading)])
    unit, shared = cell.measure.unit, cell.ledger.shared_unit(cell.row)
    kinds = {measure.unit.kind for measure in cell.ledger.measures}
    if not (unit.name or unit.power) and (unit.kind == shared.kind or kinds == {""}):
        unit = shared
    name = "" if unit.kind == "count" or not unit.name else unit.name if unit.name == "%" else f" {unit.name}"
    sign = "+" if cell.measure.is_change else ""
    full = f" × {10**unit.power:,} = {cell.number.scaleb(unit.power, EXACT):,f}" if unit.power else ""
    return f"{cell.number:{sign},f}{full}{name}"


def _capital(text: str) -> str:
    return text[0].upper() + text[1:]
