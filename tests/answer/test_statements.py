import pytest

from teashi import Agent, File
from teashi.testing import ScriptedModel, call

SALES = """店,月,日付,単価,数量
東京,2026-01,2026-01-05,1200,37
大阪,2026-01,2026-01-06,850,41
東京,2026-02,2026-02-05,1200,29
大阪,2026-02,2026-02-06,850,58
"""
THOUSANDS = "店,売上（千円）\n東京,19300\n大阪,20800\n"
SUM = "SELECT sum(単価 * 数量) 売上 FROM v1"
TOKYO, OSAKA, JANUARY = f"{SUM} WHERE 店 = '東京'", f"{SUM} WHERE 店 = '大阪'", f"{SUM} WHERE 月 = '2026-01'"
MONTHLY = "SELECT 月, sum(単価 * 数量) 売上 FROM v1 WHERE 店 = '東京' GROUP BY 月"
RANGE = f"{SUM} WHERE 日付 >= '2026-01-01' AND 日付 < '2026-02-01'"


async def answered(steps, draft, data=SALES):
    steps = [
        call("sql", query=step) if isinstance(step, str) else step
        for step in (steps if isinstance(steps, list) else [steps])
    ]
    agent = Agent(model=ScriptedModel(*steps, draft, draft), sql=all("ref" not in str(step) for step in steps))
    return await agent.run("教えて", files=[File("sales.csv", data.encode())])


async def check(steps, marked, data=SALES):
    """«» surround each number that must be flagged."""
    result = await answered(steps, marked.replace("«", "").replace("»", ""), data)
    assert [span.text for span in result.unverified] == [part.partition("»")[0] for part in marked.split("«")[1:]]


@pytest.mark.parametrize(
    ("steps", "marked"),
    [
        (TOKYO, "大阪の売上は«79,200»円です。"),
        (TOKYO, "大阪の売上は«0»円です。"),
        (TOKYO, "東京の売上は79,200円です。大阪は調べていません。"),
        (TOKYO, "大阪を除く売上は79,200円です。"),
        (TOKYO, "大阪以外の売上は79,200円です。"),
        (TOKYO, "東京は大阪より少ない79,200円です。"),
        (TOKYO, "大阪は含みません。売上は79,200円です。"),
        (TOKYO, "売上は79,200円です（大阪は含みません）。"),
        (TOKYO, "大阪を含まない売上は79,200円です。"),
        (TOKYO.replace("SELECT", "SELECT 店,") + " GROUP BY 店", "大阪の売上は«79,200»円です。"),
        ([TOKYO, OSAKA], "東京は79,200円、大阪は84,150円です。"),
        ([TOKYO, OSAKA], "東京は«84,150»円、大阪は«79,200»円です。"),
        (MONTHLY, "大阪の2月の売上は«34,800»円です。"),
        (MONTHLY, "東京の2月の売上は34,800円で、大阪は含みません。"),
        (["FROM v1 WHERE 店 = '東京'", SUM.replace("v1", "v2")], "大阪の売上は«79,200»円です。"),
        (f"{TOKYO} AND 月 = '2026-01'", "東京の2月の売上は«44,400»円です。"),
        (JANUARY, "2月の売上は«79,250»円です。"),
        (JANUARY, "Sales in February were «79,250» yen."),
        (JANUARY, "1月の売上は79,250円です。2月も必要ですか。"),
        (JANUARY, "2月に請求する売上は79,250円です。"),
        (JANUARY, "As of February 5, sales were 79,250 yen."),
        (TOKYO, "Leaving out 大阪, sales were 79,200 yen."),
        (JANUARY, "2月の前月の売上は79,250円です。"),
        (f"{SUM} WHERE strftime(日付, '%Y-%m') = '2026-01'", "2月の売上は«79,250»円です。"),
        (RANGE, "2月の売上は«79,250»円です。"),
        (RANGE, "1月の売上は79,250円です。"),
        (f"{SUM} WHERE 日付 BETWEEN '2026-01-06' AND '2026-02-05'", "2月の締めの売上は69,650円です。"),
        (f"{SUM} WHERE NOT 店 = '東京'", "大阪の売上は84,150円です。"),
        (f"{SUM} WHERE 単価 < (SELECT min(単価) FROM v1 WHERE 店 = '東京')", "大阪の売上は84,150円です。"),
        (
            "SELECT sum(b.単価 * b.数量) 売上 FROM v1 a JOIN v1 b ON a.月 = b.月 AND a.店 <> b.店 WHERE a.店 = '東京'",
            "大阪の売上は84,150円です。",
        ),
    ],
)
async def test_a_filtered_figure_belongs_to_the_filters_label(steps, marked):
    await check(steps, marked)


async def test_the_reason_names_the_label_that_a_query_asked_for():
    where, measures = [{"column": "店", "op": "=", "value": "東京"}], [{"fn": "sum", "column": "数量"}]
    result = await answered(call("query", ref="v1", where=where, measures=measures), "大阪の数量は66個です。")
    assert "「東京」" in result.unverified[0].reason


@pytest.mark.parametrize(
    ("selected", "marked"),
    [
        ('sum(売上) "売上（円）"', "売上は«40,100»円です。"),
        ('sum(売上) "売上（円）"', "売上は4,010万円です。"),
        ('sum(売上) "売上（百万円）"', "売上は«40,100百万»円です。"),
        ('sum(売上) * 1000 "売上（円）"', "売上は40,100,000円です。"),
        ("sum(売上) / 1000 売上", "売上は40.1百万円です。"),
        ("sum(売上) / 1000 売上", "売上は«40.1千»円です。"),
    ],
)
async def test_the_datas_unit_outweighs_an_alias(selected, marked):
    await check(f"SELECT {selected} FROM v1", marked, THOUSANDS)


@pytest.mark.parametrize(
    ("selected", "marked"),
    [
        ("sum(単価 * 数量) / 1000 売上", "売上は163.35千円です。"),
        ("round(sum(単価 * 数量) / 10000.0, 1) 売上", "売上は16.3万円です。"),
        ("sum(単価 * 数量) / 1000 売上", "売上は«163.35万»円です。"),
        ("sum(数量) / 31 q", "1日あたり5.32個です。"),
        ("quantile_cont(数量, 0.95) q", "The 95th percentile is 55.45."),
        ("quantile_cont(数量, 0.95) q", "数量の95パーセンタイルは55.45、つまり95%点です。"),
        ("quantile_cont(数量, 0.95) q", "The «90»th percentile is 55.45."),
        ("avg(数量) + 1.96 * stddev(数量) / sqrt(count(*)) q", "The upper bound is 53.24."),
    ],
)
async def test_a_formulas_own_scale_and_constants_raise_no_alarm(selected, marked):
    await check(f"SELECT {selected} FROM v1", marked)
