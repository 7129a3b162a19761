"""The manual's commands and examples run, and it names every command, option and setting."""

import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command

from sqlparley.analyst import open_catalog
from sqlparley.cli.main import app, main
from sqlparley.core.settings import SETTING_NAMES
from sqlparley.workspace.knowledge.files import import_yaml
from sqlparley.workspace.knowledge.store import Knowledge
from sqlparley.workspace.store import Workspace
from tests.endpoint import run_sql, say

ROOT = Path(__file__).parents[1]
PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]


def blocks(language):
    return [block for page in PAGES for block in re.findall(rf"```{language}\n(.*?)```", page.read_text("utf-8"), re.S)]


@pytest.fixture(autouse=True)
def in_checkout(monkeypatch, endpoint):
    monkeypatch.chdir(ROOT)
    endpoint.respond = lambda request: (
        say("Counted.") if request["messages"][-1]["role"] == "tool" else run_sql("SELECT COUNT(*) FROM orders")
    )


@pytest.fixture
def output_of(monkeypatch, capsys):
    def run(arguments):
        monkeypatch.setattr("sys.argv", arguments)
        with pytest.raises(SystemExit) as ended:
            main()
        assert ended.value.code == 0
        return capsys.readouterr().out

    return run


@pytest.mark.parametrize("command", re.findall(r"sqlparley (?:ask|sql|schema) .*", "".join(blocks("sh"))))
def test_commands_run(command, output_of):
    assert output_of(shlex.split(command))


def test_the_python_example_runs(capsys):
    [example] = blocks("python")
    exec(example, {})
    assert re.match(r"join_fan_out .*\nanswered .*\nanswered ", capsys.readouterr().out)


def test_the_example_files_are_read(output_of, tmp_path):
    [case], [knowledge] = blocks("json"), blocks("yaml")
    (cases := tmp_path / "cases.jsonl").write_text(case)
    assert "100%" in output_of(["sqlparley", "eval", str(cases), "--databases", "sample_dbs"])
    shop = Knowledge(Workspace(tmp_path), open_catalog("sample_dbs/shop.sqlite"))
    assert import_yaml(knowledge.encode(), shop) == knowledge.count("kind:")


def test_the_reference_names_every_option_and_setting():
    reference = (ROOT / "docs" / "reference.md").read_text("utf-8")
    parameters = [each for command in get_command(app).commands.values() for each in command.params]
    names = {name for each in parameters for name in each.opts if name.startswith("--")}
    assert [name for name in (*names, *map(str.upper, SETTING_NAMES)) if name not in reference] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
