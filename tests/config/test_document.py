import json
import os
import random
from dataclasses import dataclass

import pytest
import yaml
from pydantic import BaseModel, ConfigDict

from teashi.config.document import YamlFile
from teashi.config.env import load_env
from teashi.errors import ConfigError
from teashi.plumbing.redact import mask
from teashi.plumbing.yaml import parse_yaml


class Case(BaseModel, extra="forbid"):
    prompt: str
    repeats: int = 1
    contains: str | list[str] = ""


@dataclass
class Suite:
    __pydantic_config__ = ConfigDict(extra="forbid")
    cases: list[Case]
    title: str = ""


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def read(text, shape=Suite, **options):
        (tmp_path / "f.yaml").write_text(text, encoding="utf-8")
        return YamlFile("f.yaml", **options).read(shape)

    return read


def test_scalars_mean_what_they_look_like():
    data = parse_yaml("[no, on, 012, 1_000, 12:30, 2026-01-02, True, ~, -3, 1.5, 1e3, '7', !!str 8]", "f").data()
    assert data == ["no", "on", "012", "1_000", "12:30", "2026-01-02", True, None, -3, 1.5, 1000.0, "7", "8"]


def test_a_number_where_text_is_wanted_stays_as_typed(read):
    suite = read("title: 1.10\ncases: [{prompt: true, contains: [150, 2.50]}, {prompt: a, contains: 7}]")
    assert (suite.title, suite.cases[0].prompt) == ("1.10", "true")
    assert [case.contains for case in suite.cases] == [["150", "2.50"], "7"]


def test_anchors_and_merges_work(read):
    suite = read("cases:\n- &a {prompt: one, repeats: 3}\n- {<<: *a, prompt: two}")
    assert suite.cases[1] == Case(prompt="two", repeats=3)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cases:\n- prompt: a\n- promt: b", "f.yaml:3: cases[1]: unknown key 'promt'. Did you mean 'prompt'?"),
        ("cases: []\nTitel: a", "f.yaml:2: unknown key 'Titel'. Did you mean 'title'?"),
        ("cases: []\nzzz: a", "f.yaml:2: unknown key 'zzz'. The keys here are cases, title."),
        ("cases:\n- repeats: 2", "f.yaml:2: cases[0]: 'prompt' is missing."),
        ("cases:\n- prompt: a\n  repeats: many", "f.yaml:3: cases[0].repeats: Expected a whole number."),
        ("cases:\n- prompt: a\n  contains: {a: b}", "f.yaml:3: cases[0].contains: Expected text or a list."),
        ("cases:\n- prompt: a\n  contains:\n  - a\n  - []", "f.yaml:5: cases[0].contains[1]: Expected text."),
        ("title: a\ncases: []\ntitle: b", "f.yaml:3: 'title' is already set on line 1."),
        ("# nothing", "f.yaml is empty."),
    ],
)
def test_a_fault_is_named_once_with_its_line(read, text, message):
    with pytest.raises(ConfigError) as raised:
        read(text)
    assert str(raised.value) == message


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cases:\n\t- a", r"f.yaml:2: .*not tabs"),
        ("```yaml\ntitle: a\n```", "Markdown fence"),
        ("cases: []\ntitle：a\nx: y", "line 2, follow the key with an ordinary colon"),
        ("title: a: b", r"f.yaml:1: .*in quotes"),
        ('\ntitle: "C:\\Users"', r"f.yaml:2: .*single quotes"),
        ("cases: [a, ${HOME}]", r"in quotes"),
        ("title: a\0", r"f.yaml"),
        ("title: !!python/name:os.getcwd ''", "plain data only"),
        ("title: a\n---\ntitle: b", r"f.yaml:2: a second document"),
        ("cases: &a [*a]", "names no anchor"),
        pytest.param("[" * 5000 + "]" * 5000, "nest(ed|ing)", id="deep"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(9)), "aliases expand"),
    ],
)
def test_what_is_not_plain_yaml_is_refused(read, text, message):
    with pytest.raises(ConfigError, match=message):
        read(text)


def test_whatever_json_holds_is_read_back():
    chance = random.Random(3)

    def make(depth):
        kind = chance.randrange(6 if depth else 4)
        if kind == 4:
            return [make(depth - 1) for _ in range(chance.randrange(4))]
        if kind == 5:
            return {str(make(0)): make(depth - 1) for _ in range(chance.randrange(4))}
        word = "".join(chance.choices(["a", "null", "温", " ", ":", "#", "\n", "-", "1", "'"], k=3))
        return [word, chance.randint(-99, 99), chance.randint(-99, 99) / 8, chance.choice([None, True, False])][kind]

    for _ in range(300):
        data = make(3)
        assert parse_yaml(yaml.safe_dump(data, allow_unicode=True), "f").data() == data
        assert parse_yaml(json.dumps(data), "f").data() == data


def test_variables_are_substituted_as_text_and_keys_concealed(read, monkeypatch):
    monkeypatch.setenv("FARM_KEY", "x: [not, yaml")
    monkeypatch.setenv("TIMES", "4")
    text = "title: ${FARM_KEY} ${UNSET_ONE:-b} $${c} $5\ncases:\n- prompt: a\n  repeats: ${TIMES}"
    suite = read(text, expand=True)
    assert (suite.title, suite.cases[0].repeats) == ("x: [not, yaml b ${c} $5", 4)
    assert mask(suite.title).startswith("***")
    with pytest.raises(ConfigError, match=r"f.yaml:2: UNSET_ONE is not set"):
        read("cases: []\ntitle: ${UNSET_ONE}", expand=True)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp932"])
def test_an_env_file_from_windows_adds_to_the_environment(tmp_path, monkeypatch, encoding):
    monkeypatch.setattr(os, "environ", {"KEPT": "mine"})
    (tmp_path / ".env").write_bytes('PLACE="高知県南国市"\r\nKEPT=theirs\r\n'.encode(encoding))
    load_env(tmp_path)
    assert (os.environ["PLACE"], os.environ["KEPT"]) == ("高知県南国市", "mine")
