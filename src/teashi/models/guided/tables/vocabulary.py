"""The Japanese and English words by which people ask about any table. None belongs to a particular subject."""

import re


def _any(japanese: str, english: str) -> re.Pattern[str]:
    return re.compile("|".join(filter(None, [japanese, english and rf"(?<![a-z])(?:{english})(?![a-z])"])))


CUES = {
    "share": _any("割合|構成比|比率|シェア|何%|何パーセント", "share|percent(?:age)?s?|proportions?|fraction"),
    "count_distinct": _any("何?種類|何通り|ユニーク|異なり?る?", "distinct|different|unique|kinds of|types of"),
    "median": _any("中央値", "median"),
    "avg": _any("平均値?", "averages?|avg|mean|typical"),
    "units": _any("何[個台本冊枚点]|[個台本冊枚]数|販売数量?", "(?:how many |number of )?(?:units|pieces|copies)"),
    "count": _any(
        "何[件人名回行日社店]|[件人回行]数|いくつ|カウント|数え|の数(?!量)",
        "how (?:many|often)|(?:total )?(?:number of|counts?)|frequency",
    ),
    "sum": _any(
        "合計|総[額計数]?|累計|合算|トータル|合わせて|いくら", "totals?|sum(?:med)?|how much|altogether|combined"
    ),
    "tally": _any("集計|内訳|まとめ|推移|比較|比べ", "break ?down|aggregate|summar(?:y|i[sz]e)|compare|trend|tally"),
    "max": _any("最大値?|最高値?", "max(?:imum)?|peak"),
    "min": _any("最小値?|最低値?|最安値", "min(?:imum)?"),
    "latest": _any("最新|直近|最後|新しい", "latest|newest|most recent|last"),
    "earliest": _any("最初|最古|古い", "earliest|first"),
    "least": _any("少な[いか]|下位|ワースト", "least|fewest|bottom|worst"),
    "lowest": _any(
        "(?:低|安|小さ|短|若|軽)[いか]|昇順", "lowest|smallest|shortest|cheapest|youngest|lightest|ascending"
    ),
    "highest": _any(
        "(?:高|大き|長|重)[いか]|降順|最年長",
        "highest|largest|biggest|longest|greatest|oldest|heaviest|most expensive|descending",
    ),
    "most": _any(
        "多[いか]|最多|上位|トップ|ベスト|ランキング|一番|いちばん|最も|もっとも", "most|top|best|rank(?:ing|ed)?"
    ),
    "sorted": _any("順|並べ|並び|ソート", "sort(?:ed)?|ordered|in order"),
    "which": _any("誰|だれ|どれ(?![くぐだ])|どの(?![くぐ])|どこ|いつ", "which|who|whose|when|where"),
    "list": _any("一覧|リスト|抽出|絞|明細|見せ|表示", "list|show|display|find|filter"),
}
"""In the order in which they are looked for; each takes its words out of the question."""

PERIODS = {
    "quarter": _any("四半期(?:別|ごと|毎)", "quarterly|(?:by|per|each|every|which) quarter"),
    "month": _any("月(?:別|ごと|毎|次|単位)|毎月|各月|何月|月は", "monthly|(?:by|per|each|every|which|what) month"),
    "week": _any("週(?:別|ごと|毎|次|単位)|毎週|各週|週は", "weekly|(?:by|per|each|every|which|what) week"),
    "year": _any("年(?:別|ごと|毎|次|単位)|毎年|各年|何年|年は", "yearly|annual|(?:by|per|each|every|which|what) year"),
    "day": _any(
        "(?<!曜)日(?:別|ごと|毎|次|単位|は)|日付(?:別|ごと|毎)|毎日|各日|日々",
        "daily|(?:by|per|each|every|which|what|and) (?:day|date)",
    ),
}

PER_AFTER = re.compile(r"\s*(?:別|ごと|毎|単位|あたり|当たり|それぞれ)")
PER_BEFORE = re.compile(r"(?:各|どの|(?<![a-z])(?:by|per|each|every|across|which) (?:the |each )?)\Z")
NOT_AFTER = re.compile(r"[」\"']?\s*(?:以外|を除|を抜|で[はも]?な[いく]|じゃな[いく]|していない|されていない)")
NOT_BEFORE = re.compile(
    r"(?:(?<![a-z])(?:not|except|excluding|other than|without|outside|non)|n't|!=)[ -](?:\w{1,4} )?[\"']?\Z"
)
MISSING = _any("空欄|空白|未入力|欠損|未記入", "missing|empty|blank|null")

_COUNTER = r"\s*(?:[一-鿿ァ-ー%℃]|[a-z]){0,5}?"
COMPARED_AFTER = {
    ">=": re.compile(
        rf"{_COUNTER}(?:以上|以降|以後|から(?!\d)| or (?:more|above|higher|over|older|later)| and (?:up|over|above))"
    ),
    "<=": re.compile(rf"{_COUNTER}(?:以下|以内|以前|まで| or (?:less|fewer|below|lower|under|younger|earlier))"),
    ">": re.compile(rf"{_COUNTER}(?:を?[超越]|を上回|より(?:も)?(?:多|高|大|上|長|後)[いきか]?)"),
    "<": re.compile(rf"{_COUNTER}(?:未満|を下回|より(?:も)?(?:少な|低|小|下|短|安|若|前)[いさか]?)"),
}
COMPARED_BEFORE = {
    op: re.compile(rf"(?:(?<![a-z])(?:{words})|{signs}) ?[$¥€£]?\Z")
    for op, words, signs in [
        (">=", "at least|no less than|since|from", ">=|≧|≥"),
        ("<=", "at most|no more than|up to|until|through", "<=|≦|≤"),
        (">", "over|above|exceed(?:s|ing)?|after|(?:more|greater|higher|larger|longer|older|later) than", ">"),
        ("<", "under|below|before|(?:less|fewer|lower|smaller|shorter|cheaper|younger|earlier) than", "<"),
    ]
}
RANGE = re.compile(r"[一-鿿ァ-ー%]{0,3}(?:から|[~〜])| ?[-–] ?| (?:and|to|through) [$¥€£]?")
LIMIT_BEFORE = re.compile(r"(?:top|bottom|first|last|best|worst|上位|下位|トップ|ベスト|ワースト|先頭|最初の)[ -]?\Z")
LIMIT_AFTER = re.compile(r" (?:\w+ )?(?:most|least|[a-z]{2,}est)\b|[件つ人名位行](?![以未])")

MONEY = _any(
    "売|額|価格|単価|値段|料金|代金|運賃|費|給|年収|収益|円|いくら|安い",
    "amounts?|sales?|sell[a-z]*|sold|revenues?|prices?|costs?|fares?|fees?|salary|pay|earn[a-z]*|spen[dt]|"
    "expensive|cheap[a-z]*|how much",
)
QUANTITY = _any("数量|数$", "qty|quantity|units|count|pieces")
SYNONYMS = (
    MONEY,
    QUANTITY,
    _any("商品|品名|品目|製品", "products?|items?|goods"),
    _any("顧客|取引先|得意先|客", "customers?|clients?|buyers?"),
    _any("店", "shops?|stores?|branch(?:es)?"),
    _any("分類|カテゴリ|区分|種別", "categor(?:y|ies)|types?|kinds?|class(?:es)?"),
    _any("状態|状況|ステータス", "status(?:es)?|states?"),
    _any("地域|地区|エリア|場所", "regions?|areas?|locations?|places?"),
)
"""A question and a heading often use different words of one of these."""

_PER_ITEM = _any("単価|価格|値段|率|日数|年数", "prices?|rates?")


def adds_up(heading: str) -> bool:
    return bool(MONEY.search(heading) or QUANTITY.search(heading)) and not _PER_ITEM.search(heading)


FILLER = re.compile(
    "a|about|all|an|and|any|are|as|at|be|between|by|can|could|did|do|does|each|every|for|from|get|give|had|has|have|how"
    "|i|in|is|it|its|me|my|of|on|or|our|per|please|s|tell|than|that|the|their|there|these|this|to|us|was|we|were|what"
    "|with|you|data|file|table|rows?|records?|entries|データ|ファイル|レコード|全体|全部|添付|計算|(?!売)[一-鿿]"
)
