import random

import pytest

from teashi.text.ranking import fold, rank

TOOLS = [
    "send_email Send an email to a customer",
    "getWeatherForecast 指定した都市の天気予報を返す",
    "electricity_bill 電気料金を調べる",
    "train_times 電車の時刻表 Timetable of a train",
    "rain_radar Shows where rain is falling",
    "list_invoices 請求書の一覧",
    "ｶﾚﾝﾀﾞｰに予定を追加する",
    "restart_server サーバーを再起動する",
]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("天気", 1),
        ("明日の東京の天気を教えてください", 1),
        ("weather", 1),
        ("ＷＥＡＴＨＥＲ", 1),
        ("get_weather_forecast", 1),
        ("What is the weather in Kochi?", 1),
        ("sendEmail", 0),
        ("sending emails", 0),
        ("invoice", 5),
        ("請求書一覧", 5),
        ("rain", 4),
        ("カレンダー", 6),
        ("グーグルカレンダーを開いて", 6),
        ("さーばー", 7),
        ("電気代", 2),
    ],
)
def test_the_right_text_comes_first(query, best):
    assert rank(query, TOOLS)[0] == best


@pytest.mark.parametrize("query", ["", "  ", "zebra", "をください", "???", "xy"])
def test_nothing_matches_what_is_not_there(query):
    assert rank(query, TOOLS) == []


def test_one_tool_is_found_among_three_hundred():
    texts = [f"tool_{n} 気になる{n}番の天井の記録を取得する" for n in range(300)]
    texts[217] = "forecast 都市の天気を返す"
    assert rank("天気", texts) == [217]


def test_a_compound_is_nearest_to_what_shares_its_head():
    names = ["気圧", "土壌温度", "湿度", "温度"]
    assert names[rank("気温", names)[0]] == "温度"


def test_a_number_does_not_match_inside_a_longer_one():
    assert rank("12", ["order 3125", "order 12", "order 120"]) == [1]


def test_any_text_is_found_by_itself():
    chance = random.Random(1)
    alphabet = "abcXYZ019 _-./南国市温度のはカナｶﾞＡ１㈱ß(*[\\\ud800"
    for _ in range(400):
        texts = ["".join(chance.choices(alphabet, k=chance.randint(1, 10))) for _ in range(6)]
        if fold(texts[3]).strip():
            assert 3 in rank(texts[3], texts), texts
