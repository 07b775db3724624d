import random
from datetime import date
from decimal import Decimal

import pytest

from teashi.models.guided.wording import amounts, periods, phrases, plain


@pytest.mark.parametrize(
    ("text", "values"),
    [
        ("時速６０ｋｍで２．５時間", ["60", "2.5"]),
        ("1,800円と3万円", ["1800", "30000"]),
        ("時速六十キロ", ["60"]),
        ("twenty-five boxes at -3.5", ["25", "-3.5"]),
        ("[100,200]", ["100", "200"]),
        ("2 mol of H2O", ["2"]),
    ],
)
def test_numbers_are_read_however_they_are_written(text, values):
    assert [amount.values[0] for amount in amounts(plain(text))] == list(map(Decimal, values))


@pytest.mark.parametrize(
    ("text", "minutes"),
    [
        ("1時間半", [90]),
        ("2時間30分", [150]),
        ("2 hours and 15 minutes", [135]),
        ("an hour and a half", [90]),
        ("two and a half hours", [150]),
        ("half an hour", [30]),
        ("60 miles an hour for 3h", [180]),
        ("1時間に60km進む車で3時間", [180]),
        ("3分の1", []),
    ],
)
def test_lengths_of_time_are_told_from_other_numbers(text, minutes):
    assert [amount.seconds / 60 for amount in amounts(text) if amount.seconds] == minutes


def test_dates_may_be_relative_or_whole_months_and_impossible_ones_are_skipped():
    found = periods("明後日か2024年2月か2月30日か August 5 か9日か先月", date(2026, 1, 31))
    assert [(str(each.first), str(each.last)) for each in found] == [
        ("2026-02-02", "2026-02-02"),
        ("2024-02-01", "2024-02-29"),
        ("2024-08-05", "2024-08-05"),
        ("2024-08-09", "2024-08-09"),
        ("2025-12-01", "2025-12-31"),
    ]


@pytest.mark.parametrize(
    ("text", "phrase"),
    [
        ("南国市の気温を教えて", "南国市"),
        ("さいたま市の天気は？", "さいたま市"),
        ("いの町の天気", "いの町"),
        ("今日のはちみつの値段", "はちみつ"),
        ("田中さんに「了解です。また明日」と送って", "了解です。また明日"),
        ("注文A-102を取り消して", "A-102"),
        ("Weather in New York, please", "New York"),
    ],
)
def test_names_are_among_the_phrases(text, phrase):
    assert phrase in phrases(text)


def test_any_text_gives_only_its_own_phrases_and_readable_numbers():
    rng = random.Random(0)
    pieces = [*'0123456789.,-% 万千十時間分半のをは市「」"\n', "hours", "an ", "half ", "e9", "月", "日", "May "]
    for _ in range(500):
        text = "".join(rng.choices(pieces, k=rng.randint(0, 25)))
        assert all(phrase in text for phrase in phrases(text))
        assert all(amount.values and amount.start < amount.end for amount in amounts(text))
        assert all(each.first <= each.last for each in periods(text, date(2026, 1, 1)))
