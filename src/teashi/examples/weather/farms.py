"""The stand-in's data. The municipalities are real; the areas, farms, sensors and readings are made up from a seed."""

import itertools
import json
import random
from datetime import datetime, timedelta
from typing import Any

PLACES = {
    "kochi:高知県": {
        "aki:安芸地域": "muroto:室戸市 aki:安芸市 toyo:東洋町 nahari:奈半利町 tano:田野町 yasuda:安田町 "
        "kitagawa:北川村 umaji:馬路村 geisei:芸西村",
        "chuohigashi:中央東地域": "konan:香南市 kami:香美市 motoyama:本山町 otoyo:大豊町 tosacho:土佐町 okawa:大川村",
        "chuonishi:中央西地域": "kochi:高知市 nankoku:南国市 tosa:土佐市 ino:いの町 niyodogawa:仁淀川町 "
        "sakawa:佐川町 ochi:越知町 hidaka:日高村",
        "takaoka:高岡地域": "susaki:須崎市 nakatosa:中土佐町 yusuhara:梼原町 tsuno:津野町 shimantocho:四万十町",
        "hata:幡多地域": "sukumo:宿毛市 tosashimizu:土佐清水市 shimanto:四万十市 otsuki:大月町 mihara:三原村 "
        "kuroshio:黒潮町",
    },
    "tokushima:徳島県": {
        "tobu:東部地域": "tokushima:徳島市 naruto:鳴門市 komatsushima:小松島市 yoshinogawa:吉野川市",
        "nambu:南部地域": "anan:阿南市 naka:那賀町 minami:美波町 kaiyo:海陽町",
    },
    "ehime:愛媛県": {
        "toyo:東予地域": "imabari:今治市 niihama:新居浜市 saijo:西条市",
        "chuyo:中予地域": "matsuyama:松山市 iyo:伊予市 toon:東温市",
        "nanyo:南予地域": "uwajima:宇和島市 yawatahama:八幡浜市 ozu:大洲市",
    },
    "kagawa:香川県": {
        "tosan:東讃地域": "takamatsu:高松市 sanuki:さぬき市 higashikagawa:東かがわ市",
        "seisan:西讃地域": "marugame:丸亀市 kanonji:観音寺市 mitoyo:三豊市",
    },
}
# For each sensor, its properties: display name, what is measured, unit, lowest and highest value.
SENSORS = {
    "sensor_1": {
        "soil_temperature": ("土壌温度", "地中の温度", "℃", 12, 26),
        "soil_moisture": ("土壌水分", "地中の含水率", "%", 15, 45),
    },
    "sensor_2": {
        "pressure": ("気圧", "大気の圧力", "hPa", 995, 1025),
        "humidity": ("湿度", "空気の相対湿度", "%", 40, 95),
        "temperature": ("温度", "空気の温度", "℃", 14, 32),
        "co2": ("CO2濃度", "二酸化炭素の濃度", "ppm", 380, 900),
        "solar_radiation": ("日射量", "全天日射の強さ", "W/m²", 0, 900),
        "precipitation": ("降水量", "降った雨の量", "mm", 0, 8),
        "wind_speed": ("風速", "風の平均の速さ", "m/s", 0, 9),
    },
}
LATEST = datetime.fromisoformat("2026-06-01T12:00:00+09:00")


def build_tree(megabytes: float = 3.2) -> dict[str, Any]:
    """Prefecture, area, municipality, farm, field, sensor, property. Farms are dealt out until the size is reached."""
    tree: dict[str, Any] = {}
    towns = []
    for prefecture, areas in PLACES.items():
        above = _child(tree, prefecture)
        for area, names in areas.items():
            within = _child(above, area)
            towns += [_child(within, name) for name in names.split()]
    size = 0
    for number, town in enumerate(itertools.cycle(towns), 1):
        if size >= megabytes * 1_000_000 and number > len(towns):
            break
        code = f"ST{number:06}"
        farm = _child(town, f"{code}:第{len(town)}農場")
        for field in (1, 2):
            _add_sensors(_child(farm, f"field_{field}:圃場{field}"), f"{code}-{field}")
        size += len(json.dumps(farm, ensure_ascii=False).encode())
    return tree


def _child(parent: dict[str, Any], label: str) -> dict[str, Any]:
    key, name = label.split(":")
    child = parent[key] = {"displayName": name}
    return child


def _add_sensors(field: dict[str, Any], code: str) -> None:
    ids = (f"{code}-{number}" for number in itertools.count(1))
    for number, (key, properties) in enumerate(SENSORS.items(), 1):
        sensor = _child(field, f"{key}:センサー{number}")
        for name, (display, description, unit, low, high) in properties.items():
            sensor[name] = {
                "displayName": display,
                "description": description,
                "unit": unit,
                "dataId": next(ids),
                "dataType": "double",
                "propertyAttributes": {"intervalSeconds": 3600, "min": low, "max": high},
            }


def series(data_id: str, low: float, high: float, seed: int = 0) -> list[dict[str, Any]]:
    """Twelve hourly readings, oldest first. The same for the same id and seed."""
    chance = random.Random(f"{seed}/{data_id}")
    level = chance.uniform(0.2, 0.8)
    return [
        {
            "time": (LATEST - timedelta(hours=hours)).isoformat(),
            "value": round(low + (high - low) * (level + chance.uniform(-0.1, 0.1)), 1),
        }
        for hours in range(11, -1, -1)
    ]
