"""The service's three endpoints. They return its replies untouched, however large."""

import os
from functools import cache
from urllib.error import HTTPError
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

from teashi import ToolError
from teashi.examples.weather.server import StandIn


def get_models() -> str:
    """List the data models of the farm sensor service."""
    return _get("get_models")


def get_assets(model_id: str) -> str:
    """Get a model's whole device tree: prefecture, area, municipality, farm, field, sensor, property."""
    return _get("get_assets", modelId=model_id)


def get_data(data_id: str) -> str:
    """Get the time series of one property, oldest first, by its dataId."""
    return _get("get_data", dataId=data_id)


@cache
def _own_stand_in() -> str:
    return StandIn().start().url


def _get(endpoint: str, **query: str) -> str:
    service = os.environ.get("WEATHER_URL") or _own_stand_in()
    direct = build_opener(ProxyHandler({}))  # a proxy could not reach the stand-in, which is on loopback
    try:
        with direct.open(f"{service.rstrip('/')}/{endpoint}?{urlencode(query)}", timeout=60) as reply:
            return str(reply.read(), "utf-8")
    except HTTPError as error:
        raise ToolError(f"{endpoint} answered {error.code}: {error.read(500).decode(errors='replace')}") from None
    except OSError as error:
        raise ToolError(f"Cannot reach the sensor service at {service}: {error}. Check WEATHER_URL.") from None
