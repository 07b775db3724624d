import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from rich.cells import cell_len
from rich.console import Console

from teashi.cli.markdown import AnswerMarkdown
from teashi.data import read_table

SALES = Path(__file__).parents[1] / "fixtures" / "sales.csv"
TOTALS = '''
    def totals() -> Table:
        """Totals."""
        print("noise from a tool")
        return Table(["商品", "金額"], [("=cmd()", 9007199254740993)])

    agent = Agent(name="shop", tools=[totals], model=ScriptedModel(call("totals"), "Here: {{v1}}"))
'''
ECHO = 'agent = Agent(name="echo", model=ScriptedModel(lambda request: request.messages[-1].text))'
PAY = '''
    @tool(approval=True)
    def pay(amount: int) -> str:
        """Pay."""
        open("paid", "w").close()
        return "paid"

    agent = Agent(name="bank", tools=[pay], model=ScriptedModel(call("pay", amount=500), "Over."))
'''


def test_help_imports_nothing_heavy():
    code = "import sys\nfrom teashi.cli.main import main\nfor c in [], ['demo'], ['ask'], ['run'], ['chat']:\n"
    code += "    try: main([*c, '--help'])\n    except SystemExit: pass\nprint(*sys.modules, file=sys.stderr)"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True)
    assert "--agent-token" in done.stdout
    assert not {"asyncio", "pydantic", "rich", "aiohttp", "duckdb", "a2a"} & set(done.stderr.split())


def test_the_answer_goes_to_stdout_and_everything_else_to_stderr(teashi, target):
    done = teashi("run", target(TOTALS), "totals")
    assert done.code == 0
    assert "9,007,199,254,740,993" in done.out
    assert "noise" not in done.out
    assert "→ totals {}" in done.err
    assert "noise" in done.err


def test_json_is_one_object_with_exact_numbers_as_strings(teashi, target):
    data = json.loads(teashi("run", target(TOTALS), "--json", "totals").out)
    assert data["status"] == "completed"
    assert (data["tables"][0]["columns"], data["tables"][0]["rows"]) == (
        ["商品", "金額"],
        [["=cmd()", "9007199254740993"]],
    )
    assert [(call["tool"], call["status"]) for call in data["calls"]] == [("totals", "completed")]
    assert data["unverified"] == []
    assert data["usage"]["requests"] == 2


def test_json_is_printed_even_when_the_run_cannot_start(teashi, target):
    done = teashi("run", target(ECHO), "hi", "--file", "missing.csv", "--json")
    assert done.code == 2
    assert json.loads(done.out)["status"] == "failed"
    assert "missing.csv" in done.err


def test_json_is_printed_for_wrong_usage(teashi, capsys):
    with pytest.raises(SystemExit, match="2"):
        teashi("ask", "--json")
    assert "PROMPT" in json.loads(capsys.readouterr().out)["error"]


@pytest.mark.parametrize(("raised", "code"), [("RuntimeError('a bug')", 1), ("KeyboardInterrupt", 130)])
def test_json_is_printed_for_a_crash_or_an_interrupt(teashi, target, raised, code):
    path = target(f"def fail(request):\n    raise {raised}\nagent = Agent(name='x', model=ScriptedModel(fail))")
    done = teashi("run", path, "hi", "--json")
    assert (done.code, json.loads(done.out)["status"]) == (code, "failed")


def test_json_tells_of_a_failure_to_save_and_keeps_the_answer(teashi, target):
    data = json.loads(teashi("run", target(ECHO), "hi", "--json", "--out", "out.csv").out)
    assert (data["status"], data["text"]) == ("failed", "hi")


def test_what_a_tools_child_process_prints_stays_out_of_the_json(target, tmp_path):
    path = target("import os\ndef agent(request: str) -> str:\n    os.system('echo noise')\n    return 'ok'")
    command = [sys.executable, "-m", "teashi", "run", path, "hi", "--json"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True)
    assert json.loads(done.stdout)["text"] == "ok"
    assert "noise" in done.stderr


def test_a_folder_takes_every_table_and_file_and_nothing_in_it_is_replaced(teashi, target):
    path = target("""
        from teashi import File, ToolResult
        def agent(request: str) -> ToolResult:
            return ToolResult("Here.", [File("a.pdf", b"%PDF\\0"), File("../.env", b"X=1"), Table(["n"], [(1,)])])
    """)
    assert "a.pdf" in teashi("run", path, "hi").err
    assert teashi("run", path, "hi", "--out", "out/").code == 0
    data = json.loads(teashi("run", path, "hi", "--out", "out", "--json").out)
    assert data["files"][0] == {"name": "a.pdf", "media_type": "application/pdf", "size": 5}
    assert set(os.listdir("out")) == {"a.pdf", "a-2.pdf", "_env", "_env-2", "table.csv", "table-2.csv"}
    assert Path("out/a.pdf").read_bytes() == b"%PDF\0"


@pytest.mark.parametrize("name", ["out.csv", "out.xlsx"])
def test_out_saves_the_table(teashi, target, name):
    assert teashi("run", target(TOTALS), "totals", "--out", name).code == 0
    assert str(read_table(name).rows[0][1]) == "9007199254740993"


@pytest.mark.parametrize("name", ["out.pdf", "nowhere/out.csv", "in.csv"])
def test_a_bad_destination_is_refused_before_the_run(teashi, target, name):
    Path("in.csv").write_text("a,b\n1,2\n")
    done = teashi("run", target(TOTALS), "totals", "--file", "in.csv", "--out", name)
    assert (done.code, done.out) == (2, "")
    assert Path("in.csv").read_text() == "a,b\n1,2\n"


def test_out_without_a_table_fails_but_keeps_the_answer(teashi, target):
    done = teashi("run", target(ECHO), "hi", "--out", "out.csv")
    assert (done.code, done.out) == (1, "hi\n")
    assert "no table" in done.err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp932"])
def test_standard_input_is_read_as_windows_shells_send_it(teashi, target, encoding):
    done = teashi("run", target(ECHO), "-", stdin="売上を\r\n集計してください\r\n".encode(encoding))
    assert done.out == "売上を\n集計してください\n"


def test_japanese_that_powershell_destroyed_gets_advice(teashi, target):
    assert "$OutputEncoding" in teashi("run", target(ECHO), "-", stdin=b"completed ????????").err


def test_an_empty_prompt_is_refused(teashi, target):
    assert teashi("run", target(ECHO), "-").code == 2


def test_escapes_in_foreign_text_do_not_reach_the_terminal(teashi, target):
    text = "a\x1b]0;title\x07\x9b2J\u202e\rb"
    path = target(f"""
        def look(what: str) -> str:
            return {text!r}

        agent = Agent(name="x", tools=[look], model=ScriptedModel(*[call("look", what={text!r}), {text!r}] * 2))
    """)
    plain, as_json = teashi("run", path, "hi"), teashi("run", path, "hi", "--json")
    assert not set("\x1b\x07\x9b\u202e\r") & set(plain.out + plain.err + as_json.out + as_json.err)
    assert json.loads(as_json.out)["text"] == text


def test_with_nobody_to_ask_an_approval_is_denied(teashi, target):
    done = teashi("run", target(PAY), "pay", "--json", stdin=b"y\n")
    assert json.loads(done.out)["calls"][0]["status"] == "denied"
    assert "amount: 500" in done.err
    assert not Path("paid").exists()


def test_with_nobody_to_ask_a_question_is_exit_code_3(teashi, target):
    path = target("""
        from teashi.tools import ask_user
        agent = Agent(name="x", tools=[ask_user], model=ScriptedModel(call("ask_user", question="Which city?")))
    """)
    done = teashi("run", path, "weather")
    assert done.code == 3
    assert "Which city?" in done.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
@pytest.mark.parametrize(("typed", "paid"), [(b"y\n", True), (b"\n", False), (b"maybe\nno\n", False)])
def test_at_a_terminal_the_person_decides(target, tmp_path, typed, paid):
    keyboard, terminal = os.openpty()
    os.write(keyboard, typed)
    command = [sys.executable, "-m", "teashi", "run", target(PAY), "pay"]
    done = subprocess.run(command, stdin=terminal, cwd=tmp_path, capture_output=True, text=True, check=True)
    os.close(keyboard)
    os.close(terminal)
    assert "Approval needed: bank > pay" in done.stderr
    assert (tmp_path / "paid").exists() == paid


@pytest.mark.parametrize(
    ("source", "told"), [("mine = Agent(name='x')", ":mine"), ("1 / 0", "line 3"), ("agent = 3", "int")]
)
def test_a_bad_target_is_one_clear_line(teashi, target, source, told):
    done = teashi("run", target(source), "hi")
    assert done.code == 2
    assert told in done.err
    assert done.err.count("\n") == 1


def test_a_plain_function_is_a_target(teashi, target):
    path = target("def shout(request: str) -> str:\n    return request.upper()")
    assert teashi("run", f"{path}:shout", "hi").out == "HI\n"


def rendered(text, width):
    console = Console(width=width, color_system=None)
    with console.capture() as captured:
        console.print(AnswerMarkdown(text))
    return captured.get()


def test_japanese_columns_line_up_with_numbers_to_the_right():
    lines = rendered("| 商品 | 金額 |\n| --- | ---: |\n| マグカップ | 1,800 |\n| pen | 5 |", 60).splitlines()
    mug, pen = (line.rstrip() for line in lines if "1,800" in line or "pen" in line)
    assert cell_len(mug) == cell_len(pen)


def test_rendering_drops_nothing():
    shown = rendered("a <b>c &#x202e; [here](http://x.example)\n\n| n | m |\n|-|-|\n| 12345678901234567890 | 1 |", 20)
    assert "<b>c" in shown
    assert "\u202e" not in shown
    assert "…" not in shown
    assert "http://x.example" in "".join(shown.split())


def test_japanese_prose_fills_its_lines():
    text = "A2A は" + "エージェント同士の通信規格です。" * 4
    lines = [line.rstrip() for line in rendered(text, 40).splitlines()]
    assert "".join(lines) == text
    assert all(36 <= cell_len(line) <= 40 and line[0] != "。" for line in lines[:-1])
