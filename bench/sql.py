"""Read a large CSV file and group a product with SQL: teashi against bare DuckDB. Each run is a new process.

python bench/sql.py [ROWS]...

"First" is the whole process, from its start to the first result. "Further" is the median of five other statements over
the same rows, which DuckDB then has in a table. Memory is the peak of the process and its child together.
"""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

import psutil

RUNS = 3

GENERATE = """
import sys, duckdb
duckdb.execute("SET enable_progress_bar = false")
duckdb.execute('''COPY (
    SELECT 'T' || lpad(i::VARCHAR, 8, '0') AS 取引ID, DATE '2026-01-01' + (i % 365)::INTEGER AS 日付,
        ['ノート', 'ボールペン', 'マグカップ', '付箋'][1 + (hash(i) % 4)::INTEGER] AS 商品,
        (hash(-i) % 10000)::INTEGER AS 単価, 1 + i % 9 AS 数量, if(i % 7 = 0, 'cancelled', 'completed') AS status
    FROM range($rows) AS numbers(i)
) TO $path''', {"rows": int(sys.argv[2]), "path": sys.argv[1]})
"""
PROGRAMS = {
    "DuckDB": """
import duckdb
duckdb.execute("SET enable_progress_bar = false")
def run(query):
    return duckdb.execute(query).fetchall()
duckdb.execute(f"CREATE VIEW sales AS FROM read_csv('{path}')")
def settle():
    duckdb.execute("CREATE TABLE loaded AS FROM sales; CREATE OR REPLACE VIEW sales AS FROM loaded")
""",
    "teashi": """
from teashi.data import read_table, sql
sales = read_table(path)
def run(query):
    return list(sql(query, sales=sales).rows)
def settle():
    pass
""",
}
HARNESS = """
import json, sys, time
path = sys.argv[1]
exec(sys.argv[2])
query = "SELECT 商品, sum(単価 * 数量) FROM sales WHERE status = 'completed' AND 数量 >= {} GROUP BY 1 ORDER BY 1"
print(json.dumps(run(query.format(0))), flush=True)
input()
settle()
times = []
for least in range(1, 6):
    start = time.perf_counter()
    run(query.format(least))
    times.append(time.perf_counter() - start)
print(json.dumps(times))
"""


def run_once(program: str, path: Path, *, watch_memory: bool) -> dict:
    """Watching memory takes CPU, so such a run is not timed."""
    start, peak = time.perf_counter(), 0
    command = [sys.executable, "-c", HARNESS, str(path), program]
    with psutil.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process, ThreadPoolExecutor() as pool:
        first = pool.submit(process.stdout.readline)
        while watch_memory and not first.done():
            with suppress(psutil.Error):
                peak = max(peak, sum(each.memory_info().rss for each in (process, *process.children())))
            time.sleep(0.005)
        answer, wall = json.loads(first.result()), time.perf_counter() - start
        cpu = sum(sum(each.cpu_times()[:2]) for each in (process, *process.children()))
        further = statistics.median(json.loads(process.communicate(b"\n")[0]))
    return {"answer": answer, "wall": wall, "cpu": cpu, "further": further, "peak": peak / 1e6}


def measure(path: Path) -> dict[str, dict]:
    """The best of several runs, which take turns."""
    runs = [{name: run_once(code, path, watch_memory=False) for name, code in PROGRAMS.items()} for _ in range(RUNS)]
    if any(run["teashi"]["answer"] != run["DuckDB"]["answer"] for run in runs):
        raise SystemExit("teashi gave another answer than DuckDB.")
    return {
        name: {key: min(run[name][key] for run in runs) for key in ("wall", "cpu", "further")}
        | {"peak": run_once(code, path, watch_memory=True)["peak"]}
        for name, code in PROGRAMS.items()
    }


def main() -> None:
    print("| Rows | Program | First: wall s | CPU s | Peak MB | Wall / DuckDB | CPU / DuckDB | Further: wall ms |")
    print("| ---: | --- | ---: | ---: | ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "sales.csv")
        for rows in map(int, sys.argv[1:] or [100_000, 1_000_000]):
            subprocess.run([sys.executable, "-c", GENERATE, str(path), str(rows)], check=True)
            results = measure(path)
            for name, got in results.items():
                ratios = " | ".join(f"{got[key] / results['DuckDB'][key]:.1f}" for key in ("wall", "cpu"))
                first = f"{got['wall']:.2f} | {got['cpu']:.2f} | {got['peak']:,.0f}"
                print(f"| {rows:,} | {name} | {first} | {ratios} | {got['further'] * 1000:.0f} |", flush=True)


if __name__ == "__main__":
    main()
