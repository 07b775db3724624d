import json
import random
import re
import tracemalloc
from decimal import Decimal

import pytest

from teashi.data import Document
from teashi.data.documents import document as module
from teashi.errors import DataError


def sensor(code):
    names = {"p": "気圧", "s": "土壌温度", "h": "湿度", "t": "温度"}
    return {key: {"displayName": name, "dataId": f"{code}-{key}"} for key, name in names.items()}


@pytest.fixture
def tree():
    towns = {
        "konan": {"displayName": "香南市", "s1": sensor("konan")},
        "nankoku": {"displayName": "南国市", "s1": sensor("nankoku")},
        "ino": {"displayName": "いの町", "s1": sensor("ino")},
    }
    return Document({"status": "ok", "kochi": {"displayName": "高知県", "towns": towns}})


def pages(document, path="", size=600):
    offset = 0
    while True:
        page = document.browse(path, offset, size=size)
        assert len(page) <= size
        following = re.search(r"\nMore: browse with offset=(\d+)$", page)
        yield (page[: following.start()] if following else page).partition("\n")[2]
        if not following:
            return
        assert int(following[1]) > offset
        offset = int(following[1])


def test_a_level_shows_properties_and_children_with_names_and_paths(tree):
    assert tree.browse() == 'Top: object of 2 entries\nstatus: "ok"\n/kochi/towns (高知県) {3 entries}'
    assert "/kochi/towns/nankoku/s1 (南国市) {4 entries}" in tree.browse("/kochi")
    assert '/kochi/towns/ino/s1/t {displayName: "温度", dataId: "ino-t"}' in tree.browse("/kochi/towns/ino")


@pytest.mark.parametrize("path", ["kochi/towns", "/kochi/towns/", "#/kochi/towns"])
def test_a_loosely_written_pointer_is_understood(tree, path):
    assert tree.browse(path) == tree.browse("/kochi/towns")


@pytest.mark.parametrize(
    "path", ["/kochi/towns/nangoku", "/kochi/towns/南国市", "/kochi/nankoku", "kochi.towns.nankoku"]
)
def test_a_wrong_path_names_the_nearest_right_one(tree, path):
    with pytest.raises(DataError, match="/kochi/towns/nankoku"):
        tree.browse(path)


def test_an_index_or_offset_out_of_range_gives_the_range():
    document = Document({"a": [1, 2, 3], "b": 0})
    with pytest.raises(DataError, match="/a/0 to /a/2"):
        document.browse("/a/3")
    for offset in (-1, 3):
        with pytest.raises(DataError, match="0 to 2"):
            document.browse("/a", offset)


def test_paging_shows_every_entry_once():
    shown = "\n".join(pages(Document([{"n": n} for n in range(500)])))
    assert shown.splitlines() == [f"/{n} {{n: {n}}}" for n in range(500)]


def test_a_giant_string_key_or_line_can_be_read_to_its_end():
    giant = "".join(f"語{n * 997}," for n in range(3000))
    document = Document({"text": giant, giant: {"inside": 1}})
    [level] = pages(document)
    assert all(path in level for path in ("at /text", "/~#1", "/~@1"))
    assert "".join(pages(document, "/text")) == "".join(pages(document, "/~@1")) == giant
    assert "inside: 1" in document.browse("/~#1")
    log = Document.parse(f"first\n{giant}\nlast\n")
    assert "at path /1" in log.browse(size=600)
    assert "".join(pages(log, "/1")) == "".join(pages(Document.parse(giant))) == giant


def test_a_page_never_ends_inside_a_number():
    for page in pages(Document.parse("x 1234567.89 " * 300), size=211):
        assert set(re.findall(r"[\d.]+", page)) <= {"1234567.89"}


@pytest.mark.parametrize(
    "text",
    [
        "南国市 温度",
        "温度　南国市",
        "南国市の温度",
        "南国市温度",
        "南国市の気温を教えて",
        "NANKOKU 温度",
        "ｎａｎｋｏｋｕ 気温",
    ],
)
def test_words_match_anywhere_along_the_path(tree, text):
    hits = tree.find(text)
    assert hits[0].path == "/kochi/towns/nankoku/s1/t"
    assert hits[0].node["dataId"] == "nankoku-t"
    assert hits[0].score > hits[1].score
    assert "nankoku-t" in str(hits).splitlines()[2]


def test_a_name_that_begins_like_a_particle_is_kept_whole(tree):
    assert tree.find("今日のいの町の湿度は")[0].node["dataId"] == "ino-h"


def test_a_word_that_exists_only_elsewhere_still_matches_in_part():
    document = Document({"a": {"name": "札幌市", "x": {"name": "気温"}}, "b": {"name": "南国市", **sensor("b")}})
    assert document.find("南国市 気温")[0].path == "/b/t"


def test_a_near_miss_is_told_from_a_match(tree):
    assert "Not matched in full: 南陽市" in str(tree.find("南陽市 温度"))
    assert "Not matched" not in str(tree.find("南国市 温度"))
    assert [step.words for step in tree.find("南国市の温度")[0].trail] == [(), (), ("南国市",), (), ("温度",)]
    assert not any(step.words for step in tree.find("南陽市")[0].trail)
    assert not tree.find("zebra")
    assert "Nothing matches" in str(tree.find("zebra"))


def test_a_whole_value_beats_a_part_of_one_wherever_it_is():
    assert Document([*({"name": f"東京{n}"} for n in range(500)), {"name": "東京"}]).find("東京")[0].path == "/500"


def test_a_record_comes_before_those_that_refer_to_it():
    areas = {f"t{n}": {"parent": "390011"} for n in range(20)} | {"390011": {"name": "高知中央"}}
    assert Document(areas).find("390011")[0].path == "/390011"
    assert Document([{"code": 5, "next": [71]}, {"code": 71, "next": [5]}]).find("71")[0].path == "/1"


def test_a_hit_shows_the_field_that_matched_and_the_record_around_it():
    wide = {f"field{n}": "x" * 30 for n in range(40)} | {"memo": "ｶﾞ" * 9000 + " needle 4711 " + "y" * 9000}
    document = Document([wide, {"id": 77, "address": {"city": "Nankoku"}}])
    shown = str(document.find("needle"))
    assert "needle 4711" in shown
    assert "needle" in document.browse("/0/memo", int(re.search(r"offset=(\d+)", shown)[1]))
    assert "id: 77" in str(document.find("nankoku"))


def test_an_item_of_a_long_list_has_its_own_path():
    document = Document({"codes": [f"c{n}" for n in range(5000)], "by/id~": {f"k{n}": n * 7 for n in range(5000)}})
    assert document.find("c4321")[0].path == "/codes/4321"
    assert (document.find("k4321")[0].path, document.find("k4321")[0].node) == ("/by~1id~0/k4321", 30247)


def test_a_log_is_searched_and_paged_by_line():
    lines = [f"2026-01-05 INFO connection {n} served" for n in range(3000)]
    lines[1234] = "2026-01-05 ERROR Connection refused by db-7"
    log = Document.parse("\r\n".join(lines))
    assert str(log.find("connection refused")).splitlines()[1] == f"line 1235 (offset=1234): {lines[1234]}"
    assert log.browse(offset=1234).splitlines()[:2] == ["Text of 3000 lines", f"1235: {lines[1234]}"]
    with pytest.raises(DataError, match="find or browse"):
        log.query()


@pytest.mark.parametrize(
    "source",
    [
        '[{"名": 1}, {"名": 2}]',
        '```json\n// exported today\n[{"名": 1}, {"名": 2}]\n```\n',
        '\ufeff {"名": 1}\r\n\r\n{"名": 2}\r\n',
        '{\n "名": 1\n}\n{\n "名": 2\n}',
        '[{"名": 1}, {"名": 2}]'.encode("utf-16"),
    ],
)
def test_json_is_read_however_it_was_saved(source):
    assert Document.parse(source).data == [{"名": 1}, {"名": 2}]


def test_broken_json_is_text_and_says_why():
    document = Document.parse('[{"a": 1},\n{"a": ')
    assert document.is_text
    assert "not valid JSON" in document.browse(size=300)
    with pytest.raises(DataError, match="line 2"):
        document.query()
    assert "JSON" not in Document.parse("[2026-01-05] started\n[2026-01-06] stopped").browse()


def test_no_digit_of_a_number_is_lost():
    numbers = ["0.1", "12345678901234567890.123456789", "0.10000000000000000001", "1e400", "1e-400", "9007199254740993"]
    document = Document.parse(f"[{','.join(numbers)}]")
    assert [Decimal(str(number)) for number in document.data] == [Decimal(number) for number in numbers]
    assert numbers[1] in document.browse()


@pytest.mark.parametrize("depth", [201, 100_000])
def test_deep_nesting_is_refused(depth):
    with pytest.raises(DataError, match="200 levels"):
        Document.parse("[" * depth + "]" * depth)


def test_the_deepest_nesting_allowed_works():
    document = Document.parse('{"k":' * 200 + '"needle"' + "}" * 200)
    assert document.find("needle")[0].path == "/k" * 199
    assert "needle" in document.browse()


def test_a_cycle_a_giant_number_and_too_much_data_are_refused(monkeypatch):
    cycle = []
    cycle += [cycle, cycle]
    with pytest.raises(DataError, match="200 levels"):
        Document(cycle)
    with pytest.raises(DataError, match="number too long"):
        Document.parse(f"[{'9' * 5000}]")
    monkeypatch.setattr(module, "MAX_SIZE", 1 << 20)
    with pytest.raises(DataError, match="limit of 1 MB"):
        Document.parse(b" " * (2 << 20))


def random_json(chance, depth=0):
    def text():
        return "".join(chance.choices('ab1/~# \n"南国ｶﾞ\ud800', k=chance.choice([0, 1, 2, 5, 5, 400])))

    kind = chance.randrange(3 if depth > 3 else 6)
    width = chance.choice([0, 1, 1, 2, 3, 70 if depth == 3 else 4])
    if kind == 3:
        return [random_json(chance, depth + 1) for _ in range(width)]
    if kind > 3:
        return {chance.choice([text(), text(), "name"]): random_json(chance, depth + 1) for _ in range(width)}
    return [text(), chance.random() * 1e6, chance.choice([None, True, 7])][kind]


def test_any_json_gives_bounded_replies_and_paths_that_lead_to_their_nodes():
    chance = random.Random(4)
    for _ in range(150):
        document = Document.parse(json.dumps([random_json(chance), random_json(chance)]))
        size = chance.choice([300, 600, 2500])
        assert "".join(pages(document, size=size)).encode()
        for text in ("南国", "ab", "ガ 1", "name"):
            hits = document.find(text, size=size)
            assert len(str(hits).encode().decode()) <= size
            for hit in hits[:3]:
                node = document.data
                for key in hit.path.split("/")[1:]:
                    node = node[int(key) if isinstance(node, list) else key.replace("~1", "/").replace("~0", "~")]
                assert node is hit.node
                assert len(document.browse(hit.path, size=size)) <= size


def test_a_name_is_found_by_the_name_and_its_kind():
    stations = Document([{"name": name} for name in ("高知駅前", "高知", "高松", "後免")])
    assert "高知" in [hit.node["name"] for hit in stations.find("高知駅の開業日")[:2]]


def test_a_word_in_every_record_needs_little_memory():
    text = json.dumps([{"id": n, "name": f"sensor {n}", "place": "南国市"} for n in range(5000)], ensure_ascii=False)

    def peak(work):
        tracemalloc.start()
        work()
        highest = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return highest

    assert Document.parse(text).find("南国市 sensor 77")[0].path == "/77"
    assert peak(lambda: Document.parse(text).find("南国市 sensor 77")) < 2 * peak(lambda: json.loads(text))
