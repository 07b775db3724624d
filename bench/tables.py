"""Read a large CSV file and group it: teashi against bare DuckDB. Each run is a new process.

python bench/tables.py [ROWS]...
"""

import json
import multiprocessing
import subprocess
import sys
import tempfile
from pathlib import Path

import duckdb

RUNS = 3

GENERATE = """
COPY (
    SELECT 'T' || lpad(i::VARCHAR, 8, '0') AS 取引ID, DATE '2026-01-01' + (i % 365)::INTEGER AS 日付,
        ['ノート', 'ボールペン', 'マグカップ', '付箋'][1 + (hash(i) % 4)::INTEGER] AS 商品,
        (hash(-i) % 100000)::INTEGER AS 金額, if(i % 7 = 0, 'cancelled', 'completed') AS status
    FROM range($rows) AS numbers(i)
) TO $path
"""
PROGRAMS = {
    "DuckDB": """
import duckdb
duckdb.execute("SET enable_progress_bar = false")
rows = duckdb.execute(
    "SELECT 日付, 商品, count(*), sum(金額) FROM read_csv(?) WHERE status = 'completed' GROUP BY ALL ORDER BY ALL",
    [path],
).fetchall()
""",
    "teashi": """
from teashi.data import read_table
rows = read_table(path).query(
    where=[{"column": "status", "op": "=", "value": "completed"}],
    group_by=["日付", "商品"],
    measures=[{"fn": "count"}, {"fn": "sum", "column": "金額"}],
).rows
""",
}
HARNESS = """
import hashlib, json, resource, sys, time
path, wall, cpu = sys.argv[1], time.perf_counter(), time.process_time()
exec(sys.argv[2])
wall, cpu = time.perf_counter() - wall, time.process_time() - cpu
peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
print(json.dumps([wall, cpu, peak, hashlib.sha256(repr(list(rows)).encode()).hexdigest()]))
"""


def measure(program: str, path: Path) -> tuple[float, float, float, str]:
    """The best of several runs, imports included."""
    command = [sys.executable, "-c", HARNESS, str(path), program]
    runs = [json.loads(subprocess.check_output(command).splitlines()[-1]) for _ in range(RUNS)]
    wall, cpu, peak, answer = map(min, zip(*runs, strict=True))
    return wall, cpu, peak, answer


def generate(rows: int, path: str) -> None:
    duckdb.execute("SET enable_progress_bar = false")
    duckdb.execute(GENERATE, {"rows": rows, "path": path})


def main() -> None:
    print("| Rows | Reader | Wall s | CPU s | Peak MB | Wall / DuckDB | CPU / DuckDB |")
    print("| ---: | --- | ---: | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sales.csv")
        for rows in map(int, sys.argv[1:] or [1_000_000, 10_000_000]):
            # In a process of its own, because a child's peak memory starts from its parent's.
            writer = multiprocessing.get_context("spawn").Process(target=generate, args=(rows, str(path)))
            writer.start()
            writer.join()
            results = {name: measure(program, path) for name, program in PROGRAMS.items()}
            bare = results["DuckDB"]
            for name, (wall, cpu, peak, answer) in results.items():
                if answer != bare[3]:
                    raise SystemExit(f"{name} gave another answer than DuckDB.")
                ratios = f"{wall / bare[0]:.1f} | {cpu / bare[1]:.1f}"
                print(f"| {rows:,} | {name} | {wall:.2f} | {cpu:.2f} | {peak:,.0f} | {ratios} |", flush=True)


if __name__ == "__main__":
    main()
