"""Time and memory of `find` on the weather stand-in's tree and on other shapes, and the size of a scripted walk.

Name searches, rows, pdfs, workbooks or walks to run only those. Times are CPU seconds, with any child process.
Memory is tracemalloc's peak over parsing, indexing and two searches, against the peak of
`json.loads` alone; the text itself counts on neither side.
"""

import io
import json
import os
import random
import sys
import time
import tracemalloc
from pathlib import Path

import psutil
import xlsxwriter
from python_calamine import CalamineWorkbook

from teashi import File
from teashi.data import Document, read_table
from teashi.data.values.intake import from_file
from teashi.data.values.row_pages import browse_rows, find_rows
from teashi.examples.weather.farms import build_tree
from teashi.examples.weather.server import StandIn
from teashi.plumbing.child import end_idle

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.data.documents.making import pdf, ruled
from tests.examples.weather_walk import characters, walk

PLACES = ["南国市 温度", "南国市の気温を教えて", "ST000017-1-5", "soil moisture in Susaki", "札幌市の積雪", "温度"]


def tree(megabytes):
    return json.dumps(build_tree(megabytes), ensure_ascii=False), PLACES


def records(megabytes):
    chance = random.Random(0)
    cities = ["東京", "大阪", "高知", "札幌"]
    rows = [
        {"id": f"order-{n}", "city": chance.choice(cities), "amount": chance.randrange(10**6) / 100, "paid": n % 3 > 0}
        for n in range(int(megabytes * 13_400))
    ]
    return json.dumps(rows, ensure_ascii=False), ["order-31337", "高知 order-12", "高知", "存在しない"]


def seconds(work, *arguments):
    start = time.process_time()
    result = work(*arguments)
    return time.process_time() - start, result


def peak(work, *arguments):
    tracemalloc.start()
    work(*arguments)
    highest = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return highest / 1e6


def search(document, text):
    return str(document.find(text))


def search_all(text, queries):
    document = Document.parse(text)
    for query in queries:
        search(document, query)


def searches():
    print("| Data | Parse | First find | Later, median | Later, slowest | Peak | json.loads peak | Ratio |")
    print("| --- |" + " ---: |" * 7)
    for shape, megabytes in [(tree, 3), (tree, 30), (records, 30)]:
        text, queries = shape(megabytes)
        parse, document = seconds(Document.parse, text)
        first, _ = seconds(search, document, queries[0])
        later = sorted(seconds(search, document, query)[0] for query in queries)
        del document
        ours, theirs = peak(search_all, text, queries[:2]), peak(json.loads, text)
        print(
            f"| {shape.__name__}, {len(text.encode()) / 1e6:.0f} MB | {parse:.2f} s | {first:.2f} s "
            f"| {later[len(later) // 2]:.2f} s | {later[-1]:.2f} s | {ours:.0f} MB | {theirs:.0f} MB "
            f"| {ours / theirs:.2f} |"
        )


def rows():
    cities = ["東京", "大阪", "高知", "札幌"]
    lines = (f"order-{n},{cities[n % 4]},{n % 9973}.5,2026-01-{n % 28 + 1:02}" for n in range(1_000_000))
    table = read_table("\n".join(["order,city,amount,day", *lines]).encode())
    print("\n| Table | Browse, last page | First find | Find one row | Find a quarter of the rows |")
    print("| --- |" + " ---: |" * 4)
    times = [seconds(browse_rows, table, "", 999_990, 2500)[0]]
    times += [seconds(find_rows, table, text, 2500)[0] for text in ("order-31337", "order-987654", "高知")]
    print("| 1,000,000 rows |", " | ".join(f"{each:.2f} s" for each in times), "|")


def pdf_file(pages, tables_every):
    """Japanese prose, about 1,300 characters a page. Every few pages has a ruled table of 30 rows and 6 columns."""
    chance = random.Random(0)
    words = [
        "労働者",
        "会社は",
        "所定の",
        "手続により",
        "休暇を",
        "取得する",
        "ことができる。",
        "賃金",
        "2026年4月",
        "届け出る。",
    ]
    items = []
    for number in range(1, pages + 1):
        table = number % tables_every == 0
        items += [f"第{number}条 " + "".join(chance.choices(words, k=20 if table else 300))]
        if table:
            cells = ([f"店舗{n}", *(f"{chance.randrange(10**6):,}" for _ in range(5))] for n in range(30))
            items.append(ruled([["店舗", *(f"項目{letter}" for letter in "ABCDE")], *cells]))
        items.append(None)
    return pdf(*items[:-1])


def cpu_with_children():
    process = psutil.Process()
    return sum(sum(each.cpu_times()[:2]) for each in (process, *process.children(recursive=True)))


def pdfs():
    print("\n| PDF | Tables | Attach and first find | Later find |")
    print("| --- |" + " ---: |" * 3)
    for pages, tables_every in [(30, 5), (300, 5), (300, 1)]:
        file = pdf_file(pages, tables_every)
        end_idle()  # so that each figure includes starting the child process
        start = cpu_with_children()
        value = from_file(file)
        assert f"page {pages - 1} " in value.content.find(f"第{pages - 1}条")
        first, later = cpu_with_children() - start, seconds(search, value.content, "休暇 賃金")[0]
        print(f"| {len(value.content.sections)} pages | {len(value.parts)} | {first:.2f} s | {later:.3f} s |")


def workbooks():
    print("\n| Attached workbook | Bare calamine | Attach | Ratio |")
    print("| --- |" + " ---: |" * 3)
    for count in (20_000, 200_000):
        with xlsxwriter.Workbook(out := io.BytesIO()) as book:
            sheet, day = book.add_worksheet(), book.add_format({"num_format": "yyyy-mm-dd"})
            sheet.write_row(0, 0, ["order", "city", "quantity", "amount", "day"])
            for n in range(count):
                sheet.write_row(n + 1, 0, [f"order-{n}", ["東京", "大阪", "高知"][n % 3], n % 50, n % 9973 + 0.5])
                sheet.write_number(n + 1, 4, 46_000 + n % 365, day)
        out.seek(0)
        bare = seconds(lambda f: CalamineWorkbook.from_filelike(f).get_sheet_by_index(0).to_python(), out)[0]
        end_idle()
        start = cpu_with_children()
        assert len(from_file(File("orders.xlsx", out.getvalue())).table()) == count
        ours = cpu_with_children() - start
        print(f"| {count:,} rows | {bare:.2f} s | {ours:.2f} s | {ours / bare:.1f} |")


def walks():
    print(
        "\n| Scripted walk | Model calls | Largest request | All requests | Raw response | Reduction | Messages only |"
    )
    print("| --- |" + " ---: |" * 6)
    for megabytes in (3.2, 30):
        server = StandIn(megabytes=megabytes).start()
        os.environ["WEATHER_URL"] = server.url
        requests = walk("南国市の気温を教えて", "南国市 気温")[1]
        sizes = list(map(characters, requests))
        messages = sum(characters(body["messages"]) for body in requests)
        server.shutdown()
        raw = len(json.dumps(server.tree, ensure_ascii=False))
        print(
            f"| {megabytes} MB | {len(sizes)} | {max(sizes):,} chars | {sum(sizes):,} chars | {raw:,} chars "
            f"| {1 - sum(sizes) / raw:.2%} | {1 - messages / raw:.2%} |"
        )


if __name__ == "__main__":
    benchmarks = {each.__name__: each for each in (searches, rows, pdfs, workbooks, walks)}
    for name in sys.argv[1:] or benchmarks:
        benchmarks[name]()
