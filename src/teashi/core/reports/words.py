"""The words that a report adds to an answer, in English and Japanese."""

from dataclasses import dataclass

_WORDS = {
    "report": ("Report", "レポート"),
    "saved": ("Saved on {}", "{} 作成"),
    "answer": ("Answer", "回答"),
    "table": ("Table", "表"),
    "chart": ("Chart", "グラフ"),
    "sources": ("Sources", "出典"),
    "source": ("Source: {}", "出典: {}"),
    "supporting": ("Supporting tables", "根拠の表"),
    "method": ("How the figures were made", "数値の根拠"),
    "figures": ("Figures in the text", "本文中の数値"),
    "figure": ("Figure", "数値"),
    "comes from": ("Comes from", "出どころ"),
    "place": ("Place", "位置"),
    "steps": ("Steps", "手順"),
    "step": ("Step {}", "手順 {}"),
    "tool": ("Tool", "ツール"),
    "statement": ("Statement or arguments", "SQL または引数"),
    "sheet": ("Sheet", "シート"),
    "notes": ("Notes", "備考"),
    "files": ("Files", "ファイル"),
    "file": ("File", "ファイル"),
    "size": ("Bytes", "バイト数"),
    "user": ("The request or its files", "依頼文または添付ファイル"),
    "instructions": ("The agent's instructions", "エージェントへの指示"),
    "unverified": ("Unverified", "未検証"),
    "doubts": (
        "What is marked as unverified could not be traced to a source. Check it before you rely on it.",
        "「未検証」の箇所は出典を確認できていません。使う前に確認してください。",
    ),
    "no reason": ("No tool result or message holds it.", "ツールの結果にもメッセージにも見つかりません。"),
    "caveat": (
        "Code computed the tables and charts. A source shows where a figure came from, not that it was rightly used.",
        "表とグラフはコードが計算したものです。出典は数値の出どころを示すもので、使い方の正しさまでは保証しません。",
    ),
    "row": ("row {:,}", "{:,}行目"),
    "first rows": (
        "The first {:,} of {:,} rows. The workbook has them all.",
        "先頭{:,}行（全{:,}行）。全行は Excel ブックにあります。",
    ),
    "rows read": ("Rows read: {:,}.", "{:,}行を読み込みました。"),
    "rows matched": ("Rows read: {:,}. Rows matched: {:,}.", "{:,}行中{:,}行が該当しました。"),
    "read from": ("Read from {}.", "読み込み元: {}。"),
    "computed by": ("Computed by {}.", "計算: {}。"),
    "totals left out": ("Total rows left out: {:,}.", "合計行{:,}行を除きました。"),
}


@dataclass(frozen=True)
class Words:
    japanese: bool

    def __call__(self, key: str, *facts: object) -> str:
        return _WORDS[key][self.japanese].format(*facts)
