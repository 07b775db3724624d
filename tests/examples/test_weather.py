import json

import pytest

from teashi import Context, ToolError
from teashi.examples.weather import api
from teashi.examples.weather.farms import build_tree
from teashi.examples.weather.server import StandIn
from teashi.examples.weather.worker import device_tree, read_sensor
from tests.examples.weather_walk import characters, walk


def serve(megabytes):
    with pytest.MonkeyPatch.context() as patch, StandIn(megabytes=megabytes).start() as server:
        patch.setenv("WEATHER_URL", server.url)
        device_tree.cache_clear()
        yield server
        server.shutdown()
        device_tree.cache_clear()


@pytest.fixture(scope="module")
def service():
    yield from serve(3.2)


@pytest.fixture
def large_service():
    yield from serve(30)


def true_reading(service, town, key):
    """The latest value and unit at the town's first sensor for a property, found without any search."""
    towns = (area[town] for prefecture in service.tree.values() for area in prefecture.values() if town in area)
    farm = next(farm for farm in next(towns).values() if isinstance(farm, dict))
    found = next(sensor[key] for sensor in farm["field_1"].values() if key in sensor)
    _, data = service.answer("/get_data", {"dataId": found["dataId"]})
    return f"{data['values'][-1]['value']} {found['unit']}"


def ask(message):
    return read_sensor(Context(None, message))


def test_the_stand_in_is_seeded_of_the_stated_size_and_says_what_it_is(service):
    text = api.get_assets("farms")
    assert len(text.encode()) == pytest.approx(3.2e6, rel=0.02)
    assert json.loads(text) == build_tree()
    assert "気温" not in text
    assert "Stand-in" in api.get_models()
    with pytest.raises(ToolError, match="Unknown dataId"):
        api.get_data("nothing")


@pytest.mark.parametrize(
    ("message", "town", "key"),
    [
        ("南国市の気温を教えて", "nankoku", "temperature"),
        ("南国市の地温", "nankoku", "soil_temperature"),
        ("高知県南国市の気圧は？", "nankoku", "pressure"),
        ("今日のいの町の雨量", "ino", "precipitation"),
        ("四万十町のＣＯ２濃度", "shimantocho", "co2"),
        ("土佐町の風速", "tosacho", "wind_speed"),
        ("土佐市湿度", "tosa", "humidity"),
        ("東温市の気温", "toon", "temperature"),
        ("東かがわ市の風速をおしえてください", "higashikagawa", "wind_speed"),
    ],
)
def test_the_worker_gives_the_true_reading_with_unit_and_time(service, message, town, key):
    assert f" {true_reading(service, town, key)} です（2026-06-01 12:00 JST）" in ask(message)


def test_an_english_question_is_answered_in_english(service):
    reading = true_reading(service, "susaki", "soil_moisture")
    assert ask("What is the soil moisture in Susaki?").startswith(f"The soil moisture in Susaki is {reading} (2026")


@pytest.mark.parametrize(
    "message",
    [
        "札幌市の気温",
        "東高知市の温度",
        "今の気温",
        "高知県の気温",
        "南国市",
        "土佐清水市の水温",
        "南国市の土壌湿度",
        "南国市の最高気温",
        "",
    ],
)
def test_the_worker_gives_no_other_reading_for_what_is_not_there(service, message):
    assert "見つかりません" in ask(message)


@pytest.mark.parametrize(
    ("message", "choices"),
    [
        ("四万十の気温", ["四万十町の温度", "四万十市の温度"]),
        ("南国市と高知市の湿度", ["南国市の湿度", "高知市の湿度"]),
        ("南国市の気温と湿度", ["南国市の温度", "南国市の湿度"]),
    ],
)
def test_the_worker_lists_the_choices_when_there_are_several(service, message, choices):
    answer = ask(message)
    assert answer.startswith("候補が複数あります")
    assert all(choice in answer for choice in choices)


@pytest.mark.parametrize("fixture", ["service", "large_service"])
def test_a_scripted_walk_reaches_the_reading_in_five_small_requests(request, fixture):
    server = request.getfixturevalue(fixture)
    result, requests = walk("南国市の気温を教えて", "南国市 気温")
    assert true_reading(server, "nankoku", "temperature") in result.text
    assert not result.unverified
    assert len(requests) == 5
    assert max(map(characters, requests)) < 24_000
