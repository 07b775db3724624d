import decimal
import random
import re
from pathlib import Path

import pytest

from bench import number_check
from teashi.answer import strip_added
from tests.answer.conversation import Conversation, after

RIGHT = [
    ("1800", "1,800円 １，８００円 ¥1800 1800.00 JPY1,800 1 800 yen 1.8k 千八百円 1千800円 eighteen hundred"),
    ("1284500", "128万4500円 128万4,500 128.45万 128万 1.28 million 約130万 1.284.500 12,84,500; 百二十八万四千五百円"),
    ("1284567", "1,285,000; over 1.2 million; 120万円超; nearly 1,300,000"),
    ("10500", "1万500円, 1万0500円, 10,500, 1.05万"),
    ("350000000", "3億5000万円 3.5億円 3億5千万 350百万円 $350M 350 million 3.5e8"),
    ("1800", "約2,000円, about 2,000, 2,000円程度, 2千円"),
    ("0.1234", "12.3% 12％ 12.34 percent 0.12 1割2分"),
    ("30%", "0.3, 3割, 三割, 三十パーセント, thirty percent"),
    ("0.30000000000000004", "0.3"),
    ("150.0", "150km"),
    ("2.5", "2 or 3"),
    ("-300", "-300, ▲300, −300, マイナス300, -¥300, 300円の減少, fell by 300"),
    ("Sales fell 5%", "-5%"),
    ("-3", "3 degrees below zero"),
    ("100000 ; 200000", "10〜20万円, 10万円-20万円"),
    ("0.1; 0.2", "10-20%, 10%-20%"),
    ("[100,200,300]", "100, 200 and 300"),
    ("a,100,200\nb,7,8", "100 and 200"),
    ('{"note": "total\\n1800\\u5186"}', "1,800"),
    ("2026-08-01", "2026年8月1日 2026/8/1 8月1日 8/1 August 1, 2026; 1st Aug 2026; 08/01/2026 令和8年8月1日 八月一日"),
    ("2026-08-01", "2026年8月, 2026年, 8月, August 2026, in 2026, 2026-08, R8.8.1"),
    ("令和元年5月1日", "2019-05-01"),
    ("20260801", "2026年8月1日"),
    ('{"year": 2026, "month": 8, "day": 1}', "2026年8月1日"),
    ("month | total\n8 | 1800", "8月は1,800円"),
    ("2026-08-01; 2026-08-08", "8月1日〜8日, 8月1〜8日, Aug 1–8, 1-8 August 2026, 8/1〜8/8"),
    ("2026-08-01T14:30:15.123456+09:00", "14:30, 14:30:15, 午後2時30分, 2:30 pm, 14時30分15秒, 14時台"),
    ("09:00-17:00", "9時から17時, 9〜17時, 9 am to 5 pm"),
    ("rating 4 out of 5", "4/5"),
    ("sales_2026.csv", "2026年"),
    ("the top five", "上位5件"),
    ("売上（百万円） | 1284", "12億8,400万円, 1,284百万円"),
    ("revenue (in thousands): 1284", "1,284,000"),
    ("600; 1800; 33.333333", "600 ÷ 1,800 × 100 = 33.3%, or 600 / 1800 * 100"),
    ('["a", "b", "c", "d"]', "4 items"),
    ('{"x": [{"y": [7, 7, 7]}]}', "3 items"),
    ("- a\n- b", "2 items"),
]

WRONG = [
    *(("1800", text) for text in ("1,080", "2,000", "1,801", "180", "18,000", "800", "1.9k", "-1,800", "1,800万")),
    ("1,800", "800"),
    ("1400", "約«1,000»円"),
    ("1800", "契約«2,000»件"),
    ("2026-08-01", "約«2,000»円"),
    ("9007199254740993", "9007199254740992"),
    ("9007199254740993", "9,007,199,254,740,992"),
    ("0.3", "0.30000000000000004"),
    ("1" * 40, "1" * 39 + "2"),
    ("1284500", "128万5400"),
    ("1284500", "1.4 million"),
    ("1284500", "over «1.3 million»"),
    ("12.34", "12.4"),
    ("0.3%", "30%"),
    ("-5", "It is «5» degrees."),
    ("1800", "«千二百»円"),
    ("1800", "two thousand five hundred"),
    *(("2026-08-01; 2026-09-02", text) for text in ("2026-08-02", "8月2日", "9/1", "August 2", "2025年8月1日")),
    ("2026-08-01", "«8»件"),
    ("2026-08-01; 9", "9月"),
    ("14:30; 15:45", "14:45"),
    ("14:30", "午前2時30分"),
    ("14:30", "«30»件"),
    ("T042", "«42»件"),
    ("1800", "## «1,080»円の売上"),
    ("1800", "- «1080»円"),
    ("1800", "**«1,080»**"),
    ("1800", "`«1,080»円`"),
    ("1800", "```\n合計 «1,080»円\n```"),
    ("1800", "[«1,080» yen](https://example.com/1)"),
    ("1800", "https://example.com/a、合計«1,080»円"),
    ("1800", "Total:«1080»"),
    ("1800", "USD«1080»"),
    ("1800", "«1080»JPY"),
    ("1800", "«12.5%»増"),
    ("1800", "«1080»."),
    ("1800", "«108»."),
    ("1800", "«1,080»/«1,090»"),
]

NOT_NUMBERS = [
    "1. First\n2) Second\n   3. Third\n（4）四つ目\n① one\n### 5. Fifth\n## 2.1 Method",
    "GPT-4, gpt-oss-120b, A2A, T001, v2, Q3, COVID-19, INV-2026-08, 1.2.3, 192.168.0.1, 3f2a9c1b, 03-1234-5678, 3D",
    "See https://example.com/2026/08/01?id=77, [this](docs/page/12) or write to user99@example.com.",
    "```python\nx = 42\n```\nUse `limit=500` or `head -n 5`.",
    "一部 十分 一度 千葉 四日市 六本木 八百屋 万一 一人ひとり 数千円 十数件 第三者 二つ 一時的",
    "1位は第2四半期。1件あたりで見ます。Step 2 is the 1st of two options [1]. Python 3.11, ISO 8601.",
]


@pytest.mark.parametrize(("shown", "draft"), RIGHT)
def test_right_numbers_are_left_alone(shown, draft):
    answer = after(shown).answer(draft)
    assert (answer.text, answer.unverified, answer.correction) == (draft, (), None)
    assert answer.sourced


@pytest.mark.parametrize(("shown", "draft"), WRONG)
def test_wrong_numbers_are_caught(shown, draft):
    wrong = [part.partition("»")[0] for part in draft.split("«")[1:]] or [draft]
    assert after(shown).flagged(draft.replace("«", "").replace("»", "")) == wrong


@pytest.mark.parametrize("draft", NOT_NUMBERS)
def test_markers_identifiers_links_code_and_idioms_claim_nothing(draft):
    answer = after("nothing").answer(draft)
    assert (answer.unverified, answer.sourced) == ((), ())


@pytest.mark.parametrize(
    ("japanese", "draft", "marked"),
    [
        (False, "It is 1,080 yen, not 1,800.", "It is 1,080 (unverified) yen, not 1,800."),
        (True, "１，０８０円で、`72`個です", "１，０８０円（※未検証）で、`72`（※未検証）個です"),
    ],
)
def test_a_wrong_number_is_marked_once_and_named_in_the_correction(japanese, draft, marked):
    conversation = Conversation(japanese=japanese).called("price", {}, "1800")
    answer = conversation.answer(draft)
    assert answer.text == marked == conversation.answer(marked).text
    assert answer.unverified[0].text in answer.correction
    assert strip_added(marked) == draft


def test_the_check_can_be_switched_off():
    answer = after("1800").answer("1,080", check=False)
    assert (answer.text, answer.unverified, answer.correction) == ("1,080", (), None)


def test_structured_output_is_checked_but_not_changed():
    draft = '{"q1": [100,200], "total": 1080, "ok": 1.8e3, "text": "a\\n1,800 \\u5186, 72 \\u500b {{v1}}"}'
    answer = after("100; 200; 1800").answer(draft, structured=True)
    assert answer.text == draft
    assert [span.text for span in answer.unverified] == ["1080", "72"]


def test_the_applications_decimal_context_changes_nothing():
    with decimal.localcontext(prec=3, traps=[decimal.Inexact, decimal.FloatOperation]):
        assert after("1284500").flagged("128万4500, 1.28 million, 1284501") == ["1284501"]


@pytest.mark.parametrize(
    "path", sorted(Path(number_check.__file__).parent.glob("number_check_*.txt")), ids=lambda p: p.stem
)
def test_a_corpus_meets_the_targets(path):
    counts = number_check.score(path)[0].values()
    sentences, wrong, caught, right, flagged = (
        sum(count[key] for count in counts) for key in ("sentences", "wrong", "caught", "right", "flagged")
    )
    assert sentences >= 100
    assert caught >= 0.95 * wrong
    assert flagged <= 0.02 * right


def test_any_text_gets_exact_offsets_and_is_a_source_for_itself():
    rng = random.Random(1)
    atoms = [
        *"0123456789０５,.-/: \n万億千百十一八年月日時分円%割~eEkMT`|#()[]٣²",
        "2026",
        "000",
        "Aug ",
        "約",
        "two ",
        " pm",
    ]
    for _ in range(1200):
        draft = "".join(rng.choices(atoms, k=rng.randint(1, 16)))
        assert strip_added(after("").answer(draft).text) == draft
        after(draft).answer(draft, structured=True)
        if not re.search("[`#A-Za-z]", draft):
            assert after(draft).flagged(draft) == [], draft


def test_everyday_ones_and_large_roundings_pass_but_a_thousandfold_does_not():
    shown = after("48 of 127094745")
    assert shown.flagged("1件ずつ、もう1度確認しました。1億2,700万人のうち48人です。") == []
    assert shown.flagged("48k of 1億2,800万") == ["48k", "1億2,800万"]
