"""The manual's examples run, and its links lead somewhere."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import FIXTURES

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])
RUNNER = """
import ast, asyncio, sys
code = compile(sys.stdin.buffer.read(), sys.argv[1], "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
if waiting := eval(code, globals()):
    asyncio.run(waiting)
"""


def blocks(page, info):
    return re.findall(rf"^```{info}\n(.*?)^```$", page.read_text(encoding="utf-8"), re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if blocks(page, "python")], ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    shutil.copy(FIXTURES / "sales.csv", tmp_path)
    source = "\n".join(blocks(page, "python")).encode()
    run = subprocess.run([sys.executable, "-c", RUNNER, page.name], input=source, cwd=tmp_path, capture_output=True)
    assert run.returncode == 0, run.stderr.decode()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_examples_that_need_a_server_import_what_exists(page):
    for block in blocks(page, "python no-run"):
        for module, names in re.findall(r"^from (teashi[\w.]*) import (.+)$", block, re.MULTILINE):
            assert set(names.split(", ")) <= set(__import__(module, fromlist=["_"]).__all__)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_files(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", prose)
    assert [target for target in targets if not (page.parent / target).exists()] == []
