"""A stand-in for a private agricultural IoT service, of the same shape and size. Its readings are not real.

python -m teashi.examples.weather.server [--port 8700] [--megabytes 3.2] [--seed 0]
"""

import argparse
import json
import threading
from collections.abc import Iterator
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl, urlsplit

from teashi.examples.weather.farms import build_tree, series

NOTICE = "Stand-in service: the readings are made up."
MODEL = {"modelId": "farms", "displayName": "農業IoT 環境センサー"}


class StandIn(ThreadingHTTPServer):
    """Listens on loopback; on a free port unless given one."""

    def __init__(self, port: int = 0, megabytes: float = 3.2, seed: int = 0) -> None:
        super().__init__(("127.0.0.1", port), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.tree = build_tree(megabytes)
        self._properties = {found["dataId"]: found for found in _properties(self.tree)}
        self._seed = seed

    def start(self) -> "StandIn":
        """Serve in the background until `shutdown` or the end of the program."""
        threading.Thread(target=self.serve_forever, daemon=True).start()
        return self

    def answer(self, path: str, query: dict[str, str]) -> tuple[int, Any]:
        if path == "/get_models":
            return 200, {"notice": NOTICE, "models": [MODEL]}
        if path == "/get_assets":
            known = query.get("modelId") == MODEL["modelId"]
            return (200, self.tree) if known else (404, {"error": "Unknown modelId. get_models lists them."})
        if path != "/get_data":
            return 404, {"error": "Use /get_models, /get_assets?modelId=... or /get_data?dataId=...", "notice": NOTICE}
        found = self._properties.get(query.get("dataId", ""))
        if found is None:
            return 404, {"error": "Unknown dataId. Each property in get_assets has one."}
        limits = found["propertyAttributes"]
        values = series(found["dataId"], limits["min"], limits["max"], self._seed)
        return 200, {"notice": NOTICE, "dataId": found["dataId"], "unit": found["unit"], "values": values}


def _properties(node: dict[str, Any]) -> Iterator[dict[str, Any]]:
    if "dataId" in node:
        yield node
    else:
        yield from (found for child in node.values() if isinstance(child, dict) for found in _properties(child))


class _Handler(BaseHTTPRequestHandler):
    server: StandIn

    def do_GET(self) -> None:
        url = urlsplit(self.path)
        status, reply = self.server.answer(url.path, dict(parse_qsl(url.query)))
        body = json.dumps(reply, ensure_ascii=False).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json; charset=utf-8")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, format: str, *args: Any) -> None:
        """Requests are not logged: the demo shares this terminal."""


def main() -> None:
    parser = argparse.ArgumentParser(description=NOTICE)
    parser.add_argument("--port", type=int, default=8700)
    parser.add_argument("--megabytes", type=float, default=3.2, help="size of the device tree")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    try:
        server = StandIn(options.port, options.megabytes, options.seed)
    except (OSError, OverflowError) as error:
        parser.error(f"cannot listen on port {options.port}: {error}")
    print(f"{NOTICE}\nWEATHER_URL={server.url}", flush=True)
    with server, suppress(KeyboardInterrupt):
        server.serve_forever()


if __name__ == "__main__":
    main()
