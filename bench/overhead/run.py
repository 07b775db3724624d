"""run.py [--repeat K] [peer ...]: each framework's own cost, against a mock model that answers at once. Linux only.

Cells are medians over K rounds; rounds are interleaved so that machine noise hits every peer alike.
A peer named teashi@COMMIT is that commit of this repository.
"""

import argparse
import json
import statistics
import subprocess
from collections import defaultdict
from pathlib import Path

from venvs import PACKAGES, python_for

HERE = Path(__file__).resolve().parent
CASES = ["5x1", "5x1s", "50x1"]
COLUMNS = {
    "5 steps, ms": "5x1.cpu_ms_per_step",
    "5 streamed, ms": "5x1s.cpu_ms_per_step",
    "50 steps, ms": "50x1.cpu_ms_per_step",
    "To first answer, s": "first_run_cpu_s",
    "Memory, MB": "rss_mb",
}


def measure(peers, repeat):
    pythons = {peer: python_for(peer) for peer in peers}
    samples = {peer: defaultdict(list) for peer in peers}
    with subprocess.Popen([python_for("mock"), HERE / "mock.py"], stdout=subprocess.PIPE, text=True) as mock:
        try:
            port = mock.stdout.readline().strip()
            for peer in peers * repeat:
                command = [pythons[peer], HERE / f"peer_{peer.partition('@')[0]}.py", "--port", port, *CASES]
                output = subprocess.run(command, stdout=subprocess.PIPE, timeout=240, check=True).stdout
                for key, value in json.loads(output.splitlines()[-1]).items():
                    samples[peer][key].append(value)
        finally:
            mock.terminate()
    return {peer: [statistics.median(found[key]) for key in COLUMNS.values()] for peer, found in samples.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("peers", nargs="*", default=[name for name in PACKAGES if (HERE / f"peer_{name}.py").exists()])
    parser.add_argument("--repeat", type=int, default=3)
    args = parser.parse_args()
    rows = measure(args.peers, args.repeat)
    others = [row for peer, row in rows.items() if not peer.startswith(("teashi", "floor"))]
    if "teashi" in rows and others:
        rows["best peer / teashi"] = [min(best) / ours for ours, *best in zip(rows["teashi"], *others, strict=True)]
    if "teashi" in rows and "floor_aiohttp" in rows:
        rows["teashi / floor"] = [a / b for a, b in zip(rows["teashi"], rows["floor_aiohttp"], strict=True)]
    print(f"| | {' | '.join(COLUMNS)} |\n| --- |{' ---: |' * len(COLUMNS)}")
    for peer, row in rows.items():
        print(f"| {peer} | {' | '.join(f'{cell:.3g}' for cell in row)} |")


if __name__ == "__main__":
    main()
