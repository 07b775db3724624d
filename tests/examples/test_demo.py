import json
import os
import signal
import subprocess
import sys
import threading

import pytest

from tests.examples import scripted
from tests.support import ChatServer

DEMO = [sys.executable, "-m", "teashi", "demo"]
ENVIRONMENT = {name: value for name, value in os.environ.items() if not name.startswith("TEASHI_")}


def test_the_reference_questions_are_answered_by_five_processes(tmp_path):
    with ChatServer(scripted.model) as server:
        command = [*DEMO, "--json", "--model", "scripted", "--base-url", server.url]
        done = subprocess.run(command, cwd=tmp_path, env=ENVIRONMENT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr
    whole = json.loads(done.stdout)
    clock, knowledge, distance, weather, _, _ = whole["results"]
    assert [call["tool"] for call in whole["calls"]] == ["clock", "knowledge", "distance", "weather", "sql", "sales"]
    assert "曜日" in clock["text"]
    assert clock["output"]["timezone"] == "Asia/Tokyo"
    assert knowledge["text"] == "エージェント間の通信規格です。"
    assert "knowledge: completed (scripted, 15 tokens)" in done.stderr
    assert distance["text"].startswith("150")
    assert "南国市" in weather["text"]
    by_shop, sales = whole["tables"]
    assert dict(by_shop["rows"]) == {"高知店": "12000", "松山店": "8400", "高松店": "8700"}
    assert (sales["columns"], sales["rows"]) == (scripted.HEADER, scripted.EXPECTED)
    assert "6,000" not in whole["text"]
    assert whole["unverified"] == []
    assert whole["usage"]["requests"] == len(server.requests)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="uses POSIX signals")
@pytest.mark.parametrize(("how", "code"), [("SIGTERM", 130), ("SIGKILL", -9)])
def test_no_worker_outlives_the_demo(tmp_path, how, code):
    asked, released = threading.Event(), threading.Event()

    def stalls(body):
        asked.set()
        released.wait(60)
        return "too late"

    with ChatServer(scripted.model, stalls) as server:
        environment = ENVIRONMENT | {"TEASHI_MODEL": "scripted", "TEASHI_BASE_URL": server.url}
        with subprocess.Popen([*DEMO, "A2Aとは"], cwd=tmp_path, env=environment, stderr=subprocess.PIPE) as demo:
            asked.wait(120)
            demo.send_signal(getattr(signal, how))
            # The workers share this pipe, so it ends only when all of them have.
            log = demo.communicate(timeout=30)[1].decode()
        released.set()
    assert (demo.returncode, log.count("http://127.0.0.1:")) == (code, 5)
    assert "Traceback" not in log
