"""Why a statement is not run: each reason as the model is told it, and as the user is."""

from teashi.models.guided.report import code
from teashi.models.guided.tables.schema import TableLayout
from teashi.text.labels import shorten

_LISTED = 20
_REASONS = {
    "unanswerable": (
        "",
        "The tables do not seem to hold what it asks for.",
        "求められている内容が表に見当たりません。",
    ),
    "unreadable": (
        "Write one simple SELECT on one table.",
        "I could not write a valid query for it.",
        "正しい問い合わせを組み立てられませんでした。",
    ),
    "no column": ("There is no table or column {0}.", "There is no column {0}.", "{0} という列はありません。"),
    "missing": ("", "No column seems to hold {0}.", "{0} に当たる列が見当たりません。"),
    "no time": ("", "{0} holds no time of day.", "{0} には時刻がありません。"),
    "only days": (
        "",
        "Between two times I can count only whole days.",
        "2つの日時の間は、日数でしか数えられません。",
    ),
    "rates": (
        "Use SUM(...) / SUM(...).",
        "I cannot tell what the share is a share of.",
        "何に対する割合なのか分かりません。",
    ),
    "no value": ("{0} holds no value {1}.", "{0} has no value {1}.", "{0} に {1} という値はありません。"),
    "apart": (
        "No one table has all of {0}.",
        "I cannot tell how {0} belong together.",
        "{0} の対応関係が分かりません。",
    ),
    "ungrouped": (
        "{0} has many values in each group. Aggregate it, or do not group.",
        "I cannot tell how {0} should be summarised.",
        "{0} をどう集計すべきか分かりません。",
    ),
    "no groups": (
        "Compare each row without SUM, or use GROUP BY.",
        "I cannot tell whether the limit is on each row or on a total.",
        "条件が1件ごとのものか合計についてのものか分かりません。",
    ),
    "beyond": (
        "Use HAVING SUM({0}).",
        "No single row has so large a {0}, and I cannot tell whether a total is meant.",
        "1件でその {0} に達する行はなく、合計についての条件かどうか分かりません。",
    ),
    "never empty": (
        "Use NOT IN (SELECT ...).",
        "I cannot tell in which table to look for what is missing.",
        "該当がないものをどの表から探すべきか分かりません。",
    ),
    "repeated": (
        "{0} is repeated on many rows, so its sum is too large.",
        "{0} would be counted more than once.",
        "{0} を重複して数えてしまいます。",
    ),
    "mismatch": (
        "{0} cannot be compared with {1}.",
        "I cannot tell what {1} should be compared with.",
        "{1} をどの列と比べるべきか分かりません。",
    ),
    "unused": (
        "Use {1}.",
        "I could not work {0} into the query.",
        "{0} を問い合わせに反映できませんでした。",
    ),
    "unasked": (
        "The question gives no value for {1}.",
        "I would have had to guess a value for {1}.",
        "{1} について、質問にない値を推測することになります。",
    ),
    "rows": (
        "The question asks for a total, not for a list of rows. Use SUM.",
        "I cannot tell whether it asks for a total or for the rows.",
        "合計と明細のどちらを求められているのか分かりません。",
    ),
    "no part": (
        "Put the part's condition in SUM(CASE WHEN ...), not in WHERE.",
        "I cannot tell what the share is a share of.",
        "何に対する割合なのか分かりません。",
    ),
    "denied": (
        "The question says what {0} is not. Use != with that value.",
        "I cannot tell which values of {0} are meant.",
        "{0} のどの値を指すのか分かりません。",
    ),
    "left out": (
        "Use != for: {0}.",
        "I cannot tell which rows {0} refers to.",
        "{0} がどの行を指すのか分かりません。",
    ),
    "weekday": (
        "Use strftime('%w', ...).",
        "I could not work the days of the week into the query.",
        "曜日を問い合わせに反映できませんでした。",
    ),
    "dismissed": ("Do not use {0}.", "I could not leave {0} out.", "{0} を計算から外せませんでした。"),
    "units": (
        "{0} and {1} have different units, and cannot be added or subtracted.",
        "{0} and {1} have different units.",
        "{0} と {1} は単位が異なります。",
    ),
    "mixed units": (
        "Use GROUP BY {1}.",
        "The rows of {0} differ in {1}, so they cannot be added up. Ask for each {1}.",
        "{0} は行によって {1} が異なるため、合計できません。{1} ごとに尋ねてください。",
    ),
    "counted": ("Use SUM.", "I cannot tell what should be counted.", "何を数えるべきか分かりません。"),
    "single rows": (
        "Grouped by {0}, every such count is 1. Count or group by something else.",
        "I cannot tell what should be counted.",
        "何を数えるべきか分かりません。",
    ),
    "namesakes": (
        "",
        "More than one is called {0}. Say which by its {1}.",
        "{0} は同じ名前のものが複数あります。{1} で指定してください。",
    ),
    "hesitant": (
        "",
        "I can read it in more than one way.",
        "質問の解釈を一つに絞れませんでした。",
    ),
    "beyond query": (
        "Use only plain columns, conditions joined by AND, and no arithmetic.",
        "It needs SQL, which this agent does not use.",
        "SQL が必要ですが、このエージェントでは使えません。",
    ),
}
_DECLINED = (
    "I am not sure how to answer this, so I show no figures. {} Try asking with the names of the columns: {}",
    "確かな答えを出せないため、数値は示しません。{}列の名前を使って言い換えてみてください: {}",
)


class Doubt(Exception):
    """`subjects` fill the blanks of the reason. A `faint` one rests on a word that may well mean something else."""

    def __init__(self, reason: str, *subjects: str, faint: bool = False) -> None:
        super().__init__(reason, *subjects)
        self.reason = reason
        self.is_faint = faint
        self._subjects = [shorten(" ".join(subject.split()), 80) for subject in subjects]

    @property
    def advice(self) -> str:
        """For the model's second try. Empty if another try would only be a guess."""
        return _REASONS[self.reason][0].format(*self._subjects)

    def declined(self, layout: TableLayout, japanese: bool) -> str:
        headings = list(dict.fromkeys(each.heading for each in layout.fields if not each.factors))
        # The number check would doubt the digits of a heading that no preview has shown.
        headings = [each for each in headings if not any(map(str.isdigit, each))] or headings
        columns = ", ".join(code(shorten(each, 40)) for each in headings[:_LISTED]) + ", …" * (len(headings) > _LISTED)
        reason = _REASONS[self.reason][1 + japanese].format(*map(code, self._subjects))
        return _DECLINED[japanese].format(reason, columns)
