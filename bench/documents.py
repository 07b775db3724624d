"""Time and memory of `find` on the weather stand-in's tree and on other shapes, and the size of a scripted walk.

Times are CPU seconds. Memory is tracemalloc's peak over parsing, indexing and two searches, against the peak of
`json.loads` alone; the text itself counts on neither side.
"""

import json
import os
import random
import sys
import time
import tracemalloc
from pathlib import Path

from teashi.data import Document, read_table
from teashi.data.values.row_pages import browse_rows, find_rows
from teashi.examples.weather.farms import build_tree
from teashi.examples.weather.server import StandIn

sys.path.insert(0, str(Path(__file__).parent.parent))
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
    searches()
    rows()
    walks()
