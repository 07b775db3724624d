"""Questions about tables on a model with the adapter, which is scripted here."""

from pathlib import Path

import gguf
import pytest

from teashi import Agent, File
from teashi.core.messages import AssistantMessage
from teashi.core.model import Reply
from teashi.models import LocalModel, OpenAIChat
from teashi.models.guided import Guided
from teashi.models.guided.questions import Questioner
from teashi.models.guided.tables import prompt
from teashi.models.guided.tables.doubts import Doubt
from teashi.models.guided.tables.table_question import TableQuestion
from teashi.models.local.default import ADAPTER, EARLIER
from teashi.testing import ScriptedModel
from tests.models.guided.test_tables import LOANS, layout, rows
from tests.models.standin import serving, whole
from training import lessons


async def ask(question, *statements, files=(LOANS,)):
    taught = ScriptedModel(*statements)
    result = await Agent(model=Guided(ScriptedModel(), taught)).run(question, files=files)
    assert len(taught.requests) == len(statements), result.text
    return result, taught


async def test_it_reads_no_examples_and_writes_no_translation():
    result, taught = await ask("京都の件数", "SELECT COUNT(*) FROM loans WHERE 支店 = '京都';")
    [request] = taught.requests
    assert rows(result) == [("2",)]
    assert (request.instructions, len(request.messages)) == (prompt.TAUGHT, 1)
    assert request.grammar.startswith("root ::= (query")


async def test_what_it_finds_no_column_for_is_named_and_not_tried_again():
    result, _ = await ask("年代別の件数", "SELECT [年代], COUNT(*) FROM loans GROUP BY 1;")
    assert not result.calls
    assert "`年代` に当たる列が見当たりません" in result.text


async def test_a_heading_without_its_unit_is_no_missing_column():
    files = [File("t.csv", "患者,待ち時間_分\na,10\nb,20\n".encode())]
    assert rows((await ask("平均でどのくらい待つ？", "SELECT AVG([待ち時間]) FROM t;", files=files))[0]) == [("15",)]


async def test_brackets_in_a_label_are_no_missing_column():
    files = [File("t.csv", b"item,n\n[old] pen,2\nink,3\n")]
    result, _ = await ask("n of [old] pen", "SELECT SUM(n) FROM t WHERE item = '[old] pen';", files=files)
    assert rows(result) == [("2",)]


@pytest.mark.parametrize(("odd", "calls"), [(-0.1, 1), (-9, 0)])
async def test_a_statement_that_it_found_unlikely_is_not_run(odd, calls):
    reply = Reply(AssistantMessage("SELECT AVG(日数) FROM loans;"), odds=(("SELECT", 0), (" AVG", odd)))
    assert len((await ask("How long do they last?", reply))[0].calls) == calls


@pytest.mark.parametrize(("odd", "tries", "calls"), [(-0.1, 1, 1), (-0.7, 2, 0)])
async def test_a_cue_word_gives_way_to_a_model_that_is_sure(odd, tries, calls):
    reply = Reply(AssistantMessage("SELECT SUM(料金_円) FROM loans;"), odds=(("SELECT", odd),))
    assert len((await ask("送料抜きの料金の合計", *[reply] * tries))[0].calls) == calls


async def test_a_value_that_was_named_does_not():
    reply = Reply(AssistantMessage("SELECT COUNT(*) FROM loans;"), odds=(("SELECT", 0),))
    assert not (await ask("京都の件数", reply, reply))[0].calls


async def test_a_guess_that_fails_a_check_gets_no_second_try():
    guess = Reply(AssistantMessage("SELECT COUNT(*) FROM loans;"), odds=(("SELECT", -9),))
    assert not (await ask("京都の件数", guess))[0].calls


async def test_only_the_statement_is_written_with_the_adapter():
    async with serving(whole("SELECT COUNT(*) FROM loans;"), whole("Hello.")) as server:
        agent = Agent(model=OpenAIChat("m", base_url=f"{server.url}/v1", mode="guided", tables_adapter=2))
        assert rows(await agent.run("How many?", files=[LOANS])) == [("5",)]
        await agent.run("Hello")
    assert [body.get("lora") for body in server.bodies] == [[{"id": 2, "scale": 1}], None]
    assert [body.get("max_tokens") for body in server.bodies] == [160, None]


def test_the_adapter_is_shipped_for_the_default_model_alone():
    fields = gguf.GGUFReader(ADAPTER).fields
    assert [fields[key].contents() for key in ("general.architecture", "adapter.type")] == ["smollm3", "lora"]
    assert (LocalModel().tables_adapter, LocalModel(EARLIER).tables_adapter) == (0, None)


@pytest.mark.parametrize("name", ["en_wide_goods", "ja_wide_services"])
async def test_the_checks_seldom_refuse_the_right_statement(name):
    outcomes = []
    for lesson in lessons.load(Path(lessons.__file__).with_name("lessons") / f"{name}.yaml")[:6]:
        for question, statement, follows in lesson.exercises:
            if not follows and "[" not in statement and statement != "NONE":
                asker = Questioner(ScriptedModel(), ScriptedModel(statement, statement))
                try:
                    await TableQuestion(question, lesson.layout, [], lessons.TODAY).plan(asker, as_sql=True)
                    outcomes.append(None)
                except Doubt as doubt:
                    outcomes.append((question, doubt))
    refused = list(filter(None, outcomes))
    assert len(refused) < 0.06 * len(outcomes), refused


@pytest.mark.parametrize("operation", ["INTERSECT", "EXCEPT"])
async def test_two_counts_are_not_treated_as_two_lists(operation):
    statement = f" {operation} ".join(f"SELECT COUNT(*) FROM t WHERE item = '{each}'" for each in ("pen", "ink"))
    files = [File("t.csv", b"buyer,item\nAnn,pen\nBo,ink\nCy,pen\nDi,ink\n")]
    assert not (await ask("How many took pen and also ink?", statement, statement, files=files))[0].calls


@pytest.mark.parametrize("counter", "個台本冊枚")
async def test_pieces_are_added_up_and_not_counted_as_rows(counter):
    files = [File("t.csv", f"品,{counter}数\na,10\nb,20\n".encode())]
    statements = "SELECT COUNT(*) FROM t;", f"SELECT SUM({counter}数) FROM t;"
    assert rows((await ask(f"全部で何{counter}出た？", *statements, files=files))[0]) == [("30",)]


CLUB = [
    File("会員名簿.csv", "会員番号,氏名,住所\nM1,森,松戸\nM2,林,松戸\nM3,原,柏\n".encode()),
    File("利用.csv", "客区分,会員番号,球数\n会員,M1,10\n会員,M1,20\nビジター,,40\n会員,M3,5\n".encode()),
]


@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("松戸の会員は何人？", "SELECT COUNT(*) FROM 会員名簿 WHERE 住所 = '松戸';", "2"),
        ("会員の球数の合計", "SELECT SUM(球数) FROM 利用 WHERE 客区分 = '会員';", "35"),
    ],
)
async def test_a_word_for_a_masters_rows_may_be_a_value_too_but_need_not(question, statement, expected):
    assert rows((await ask(question, statement, files=CLUB))[0]) == [(expected,)]


async def test_that_word_is_a_value_when_it_is_ruled_out():
    statement = "SELECT SUM(球数) FROM 利用;"
    assert not (await ask("会員以外の球数の合計", statement, statement, files=CLUB))[0].calls


async def test_one_by_one_is_no_way_of_saying_without():
    files = [File("t.csv", "氏名,時間\n森,2\n森,3\n".encode())]
    result, _ = await ask("時間を一人ずつ合計して", "SELECT 氏名, SUM(時間) FROM t GROUP BY 1;", files=files)
    assert rows(result) == [("森", "5")]


async def test_an_opening_verb_names_no_column():
    files = [File("t.csv", b"item,list price,stock\npen,2,0\nink,3,4\n")]
    result, _ = await ask("List the items with stock over 1", "SELECT item FROM t WHERE stock > 1;", files=files)
    assert rows(result) == [("ink",)]


async def test_the_beginning_of_a_label_does_not_stand_for_it():
    files = [File("t.csv", "状態,人数\nキャンセル待ち,2\n取消,3\n確定,9\n".encode())]
    statement = "SELECT SUM(人数) FROM t WHERE 状態 = 'キャンセル';"
    assert not (await ask("キャンセルの人数の合計", statement, statement, files=files))[0].calls


def test_a_remark_after_a_prices_unit_is_no_second_unit():
    tables = layout(File("t.csv", "出荷量(kg),単価(円/kg・税抜)\n2,300\n5,280\n".encode()))
    assert [len(each.factors) for each in tables.fields if each.factors] == [2]


@pytest.mark.parametrize("price", ["Rate per Boat-Hour", "rate_per_boat_hour", "Price per Boat per Hour"])
@pytest.mark.parametrize(("length", "factors"), [("Hours", [3]), ("Duration", [])])
def test_a_price_for_two_things_is_multiplied_by_both_or_by_neither(price, length, factors):
    tables = layout(File("hires.csv", f"Boats,{length},{price}\n2,3,10\n1,4,12\n".encode()))
    assert [len(each.factors) for each in tables.fields if each.factors] == factors


async def test_a_sum_of_columns_is_added_up_and_not_counted():
    files = [File("t.csv", b"adults,children\n2,1\n3,4\n")]
    statements = (f"SELECT {each}(adults + children) FROM t;" for each in ("COUNT", "SUM"))
    assert rows((await ask("How many people came?", *statements, files=files))[0]) == [("10",)]


async def test_pieces_are_those_of_the_table_that_is_counted():
    files = [File("出荷.csv", "品,本数\na,10\na,20\n".encode()), File("在庫.csv", "棚,在庫本数\nx,5\nx,1\n".encode())]
    statements = "SELECT COUNT(*) FROM 出荷;", "SELECT SUM(本数) FROM 出荷;"
    assert rows((await ask("全部で何本出た？", *statements, files=files))[0]) == [("30",)]


@pytest.mark.parametrize(
    ("question", "statement", "expected"),
    [
        ("伝票は何枚ある？", "SELECT COUNT(*) FROM t;", "3"),
        ("領収書がないものの本数の合計", "SELECT SUM(本数) FROM t WHERE 領収書 = '無';", "7"),
        ("領収書がついてないものの本数の合計", "SELECT SUM(本数) FROM t WHERE 領収書 = '無';", "7"),
        ("本数の合計、空き瓶は別で", "SELECT SUM(本数) FROM t;", "17"),
    ],
)
async def test_a_right_statement_is_not_refused_for_a_word_that_means_something_else(question, statement, expected):
    files = [File("t.csv", "領収書,本数\n有,10\n無,2\n無,5\n".encode())]
    assert rows((await ask(question, statement, files=files))[0]) == [(expected,)]


async def test_the_space_before_a_japanese_column_may_be_missing():
    assert rows((await ask("支店ごとの件数", "SELECT支店, COUNT(*) FROM loans GROUP BY 1;"))[0])[0] == ("京都", "2")


@pytest.mark.parametrize(("odd", "tries", "calls"), [(-0.1, 1, 1), (-0.7, 2, 0)])
async def test_a_heading_that_is_an_everyday_word_gives_way_to_a_model_that_is_sure(odd, tries, calls):
    files = [File("hires.csv", b"customer,boats\nAnn,1\nAnn,2\nBo,1\n")]
    reply = Reply(AssistantMessage("SELECT customer, COUNT(*) FROM hires GROUP BY 1;"), odds=(("SELECT", odd),))
    assert len((await ask("How often has each customer hired boats?", *[reply] * tries, files=files))[0].calls) == calls


@pytest.mark.parametrize(
    ("word", "is_hinted"), [("ガス", False), ("ホース", True), ("ファン", False), ("インスタ", True)]
)
async def test_a_short_beginning_of_a_word_in_katakana_is_no_hint_of_it(word, is_hinted):
    files = [File("t.csv", "品,額\nガスホース,1\nファンヒーター,2\nインスタグラム,4\n".encode())]
    _, taught = await ask(f"{word}の額の合計", "SELECT SUM(額) FROM t;", files=files)
    assert ("Hints:" in taught.requests[0].messages[-1].text) == is_hinted
