"""What the model reads before a question. It never changes, so a server reads it only once."""

from teashi.models.guided.tables.links import Links

TAUGHT = "Write one SQL SELECT for each question. Put what no column holds in [brackets]."
"""All that a model with the adapter is told. The adapter was trained on this very text, and on that of `asked`."""

INSTRUCTIONS = (
    "Answer each question about the latest tables with one short SQL SELECT on one table. Translate a Japanese "
    "question into English in a comment first. Add no condition or column that the question does not ask for. "
    "If the tables lack what is asked, write NONE."
)

EXAMPLES = [
    (
        "CREATE TABLE 果物 (品名, 産地, 単価);\n"
        "CREATE TABLE 販売 (販売日 DATE, 入金日 DATE, 客名 TEXT /* '森', ... */, 品名 TEXT /* '桃', '梨' */, "
        "個数 NUMERIC, 原価額 NUMERIC, 経路 TEXT /* '電話', 'web' */, 金額 NUMERIC /* 単価 * 個数 */, "
        "産地 TEXT /* '山形', '長野' */, 単価 NUMERIC);\n\n"
        "Question: 去年いちばんたくさん出た果物は？\nHints: date = '2023'; ORDER BY",
        "-- Which fruit sold the most pieces in 2023?\n"
        "SELECT 品名, SUM(個数) FROM 販売 WHERE 販売日 = '2023' GROUP BY 品名 ORDER BY 2 DESC LIMIT 1;",
    ),
    (
        "Question: ネット経由か、3個以上のものは何件？\nHints: >= 3; OR",
        "-- How many sales were online or of at least 3 pieces?\n"
        "SELECT COUNT(*) FROM 販売 WHERE 経路 = 'web' OR 個数 >= 3;",
    ),
    (
        "Question: 合わせて5千円を超えたお客さんは？\nHints: > 5000",
        "-- Which customers spent a total of over 5000?\nSELECT 客名 FROM 販売 GROUP BY 客名 HAVING SUM(金額) > 5000;",
    ),
    ("Question: 年代別の売上は？", "-- Sales for each age group. No column gives age.\nNONE"),
    (
        "Question: 長野の果物でいちばん安いのは\nHints: 産地 = '長野'; ORDER BY",
        "-- Which fruit from Nagano is the cheapest?\n"
        "SELECT 品名, 単価 FROM 果物 WHERE 産地 = '長野' ORDER BY 単価 ASC LIMIT 1;",
    ),
    (
        "Question: 月別のもうけ、電話の分だけで\nHints: 経路 = '電話'",
        "-- Profit for each month, only for sales by phone\n"
        "SELECT strftime('%Y-%m', 販売日), SUM(金額 - 原価額) FROM 販売 WHERE 経路 = '電話' GROUP BY 1;",
    ),
    (
        "Question: 産地ごとのネット率",
        "-- Percentage of sales that are online, for each origin\n"
        "SELECT 産地, 100.0 * SUM(CASE WHEN 経路 = 'web' THEN 1 ELSE 0 END) / COUNT(*) FROM 販売 GROUP BY 産地;",
    ),
    (
        "Question: 桃は梨よりどれだけ売上が多い？\nHints: 品名 IN ('桃', '梨')",
        "-- Sales of peaches minus sales of pears\nSELECT SUM(CASE WHEN 品名 = '桃' THEN 金額 END) - "
        "SUM(CASE WHEN 品名 = '梨' THEN 金額 END) FROM 販売;",
    ),
    (
        "Question: 梨を買ってくれた人は何人？\nHints: 品名 = '梨'",
        "-- How many different customers bought pears?\nSELECT COUNT(DISTINCT 客名) FROM 販売 WHERE 品名 = '梨';",
    ),
    (
        "Question: 売ってからお金が入るまで平均何日？\nNote: Use AVG.",
        "-- Average days from sale to payment\nSELECT AVG(DATEDIFF(入金日, 販売日)) FROM 販売;",
    ),
    (
        "CREATE TABLE members (member_id, name, town, allowance);\n"
        "CREATE TABLE loans (member_id TEXT, title TEXT /* 'Emma', ... */, due_on DATE, back_on DATE, fine NUMERIC, "
        "state TEXT /* 'settled', 'unpaid' */, name TEXT /* 'Ann', ... */, town TEXT /* 'Ely', 'Rye' */, "
        "allowance NUMERIC);\n\n"
        "Question: who has run up more than their allowance",
        "SELECT name FROM loans GROUP BY name HAVING SUM(fine) > allowance;",
    ),
    (
        "Question: Anyone who never borrowed?",
        "SELECT name FROM members WHERE member_id NOT IN (SELECT member_id FROM loans);",
    ),
    (
        "Question: Name the members who were late 4 or more times\nHints: >= 4",
        "SELECT name FROM loans WHERE back_on > due_on GROUP BY name HAVING COUNT(*) >= 4;",
    ),
    (
        "Question: Top five borrowers by what they paid, skip the unpaid\nHints: state != 'unpaid'; ORDER BY LIMIT 5",
        "SELECT name, SUM(fine) FROM loans WHERE state != 'unpaid' GROUP BY name ORDER BY 2 DESC LIMIT 5;",
    ),
    ("Question: How many pages do the books have?", "NONE"),
    (
        "Question: what share of the money comes from Ely\nHints: town = 'Ely'",
        "SELECT 100.0 * SUM(CASE WHEN town = 'Ely' THEN fine END) / SUM(fine) FROM loans;",
    ),
    (
        "Question: each town's share of the fines",
        "SELECT town, 100.0 * SUM(fine) / SUM(SUM(fine)) OVER () FROM loans GROUP BY town;",
    ),
    (
        "Question: show Rye loans that came back over 9 days late\nHints: town = 'Rye'; > 9",
        "SELECT * FROM loans WHERE town = 'Rye' AND DATEDIFF(back_on, due_on) > 9;",
    ),
    (
        "Question: books averaging under 2 in penalties\nHints: < 2",
        "SELECT title FROM loans GROUP BY title HAVING AVG(fine) < 2;",
    ),
    (
        "Question: Takings per month, cleared ones only",
        "SELECT strftime('%Y-%m', back_on), SUM(fine) FROM loans WHERE state = 'settled' GROUP BY 1;",
    ),
]


def asked(words: str, links: Links) -> str:
    hints = links.hints()
    return f"Question: {' '.join(words.split())}" + (f"\nHints: {hints}" if hints else "")
