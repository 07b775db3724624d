"""Whether a column's heading names amounts, dates or free text. `text.labels` knows those of ids and years."""

import re

from teashi.text.labels import fold, words

_AMOUNT_NAME = re.compile(
    r"\b(?:amount|amt|price|cost|total|sales|revenue|profit|qty|quantity|count|balance|fee|tax|salary|units"
    r"|weight|score|hours)$"
    r"|(?:額|価|価格|売上|売上高|料金|代金|費|利益|残高|数量|[個件人点台]数|合計|人口)$"
)
_YEN_NAME = re.compile(r"円|¥|\b(?:jpy|yen)\b")
_DATE_NAME = re.compile(r"(?<!to )\bdate\b|\bdatum\b|ed (?:at|on)$|日付|日時|年月日|[^/\d本当前翌平休]日$")
_MONTH_NAME = re.compile(r"\b(?:month|period|date|monat)$|月度?$|期間?$|日付$")
_TEXT_NAME = re.compile(
    r"\b(?:notes?|memo|comments?|remarks?|description|name|title|label|size)$|備考|メモ|摘要|注|名称?$"
)


def names_values(name: str) -> bool:
    """Whether a heading announces amounts or dates."""
    return not re.search("[:：]", name) and (names_amount(name) or names_date(name))


def names_amount(name: str) -> bool:
    return bool(_AMOUNT_NAME.search(words(name))) or names_yen(name)


def names_yen(name: str) -> bool:
    return bool(_YEN_NAME.search(fold(name)))


def names_date(name: str) -> bool:
    """The last word decides, so 日付別売上 and "Due date balance" name amounts."""
    return bool(_DATE_NAME.search(words(name))) and not _AMOUNT_NAME.search(words(name))


def names_month(name: str) -> bool:
    return bool(_MONTH_NAME.search(words(name)))


def names_text(name: str) -> bool:
    return bool(_TEXT_NAME.search(words(name)))
