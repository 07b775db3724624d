"""Read a large xlsx file: teashi against bare calamine. Each run is a new process.

python bench/workbooks.py [ROWS]...
"""

import json
import random
import subprocess
import sys
import tempfile
from datetime import date, timedelta
from pathlib import Path

import xlsxwriter

RUNS = 3

PROGRAMS = {
    "calamine": (
        "from python_calamine import CalamineWorkbook",
        "count = len(CalamineWorkbook.from_path(path).get_sheet_by_index(0).to_python()) - 1",
    ),
    "teashi": (
        "from teashi.data import read_table; import teashi.data.reading.workbook",
        "count = len(read_table(path))",
    ),
}
HARNESS = """
import json, sys, time
path = sys.argv[1]
exec(sys.argv[2])
start = time.process_time()
exec(sys.argv[3])
print(json.dumps([time.process_time() - start, count]))
"""


def write(path: Path, rows: int) -> None:
    """A ledger with an id for each row, a date, two labels, a count and an amount with cents."""
    chance = random.Random(0)
    with xlsxwriter.Workbook(path, {"default_date_format": "yyyy-mm-dd"}) as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["取引ID", "日付", "商品", "status", "数量", "金額"])
        for i in range(1, rows + 1):
            day = date(2026, 1, 1) + timedelta(i % 365)
            product = chance.choice(["ノート", "ボールペン", "マグカップ", "付箋"])
            status = "completed" if i % 7 else "cancelled"
            sheet.write_row(
                i, 0, [f"T{i:08}", day, product, status, chance.randint(1, 50), chance.randint(1, 10**5) / 100]
            )


def main() -> None:
    print("| Rows | calamine, CPU s | teashi, CPU s | Ratio |\n| ---: | ---: | ---: | ---: |")
    with tempfile.TemporaryDirectory() as folder:
        for rows in map(int, sys.argv[1:] or [20_000, 200_000]):
            write(path := Path(folder, "ledger.xlsx"), rows)
            seconds = []
            for program in PROGRAMS.values():
                command = [sys.executable, "-c", HARNESS, str(path), *program]
                best, count = min(json.loads(subprocess.check_output(command)) for _ in range(RUNS))
                assert count == rows
                seconds.append(best)
            print(f"| {rows:,} | {seconds[0]:.2f} | {seconds[1]:.2f} | {seconds[1] / seconds[0]:.1f} |")


if __name__ == "__main__":
    main()
