"""The tests' own packages must not hide a gap in requirements.txt."""

import subprocess
import sys
from importlib.metadata import packages_distributions, requires

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from sqlparley.core.locations import APP

FIRST_QUESTION = """
import importlib, pkgutil, sys, time

sys.modules.update(dict.fromkeys(sys.argv[1:]))  # which makes importing them fail

import sqlparley
from streamlit.testing.v1 import AppTest

app = AppTest.from_file("app.py", default_timeout=120).run()
assert not app.exception, app.exception
app.chat_input[0].set_value("Revenue by category").run()
while app.session_state.chat.job:
    time.sleep(0.05)
assert not app.run().exception, app.exception
assert app.session_state.chat.turns[0].turn.result

for module in pkgutil.walk_packages(sqlparley.__path__, "sqlparley."):
    if not module.name.startswith(("sqlparley.__main__", "sqlparley.sources.servers.")):  # drivers are extras
        importlib.import_module(module.name)
"""


def required_packages():
    """Those of requirements.txt, and all that they bring."""
    lines = (line.partition(" #")[0] for line in (APP / "requirements.txt").read_text("utf-8").splitlines())
    waiting, found = [(Requirement(line), "") for line in lines], set()
    while waiting:
        requirement, wanted_for = waiting.pop()
        if requirement.marker and not requirement.marker.evaluate({"extra": wanted_for}):
            continue
        name = canonicalize_name(requirement.name)
        for extra in ("", *requirement.extras):
            if (name, extra) not in found:
                found.add((name, extra))
                waiting += [(Requirement(line), extra) for line in requires(name) or ()]
    return {name for name, _ in found}


def test_the_app_answers_with_only_the_required_packages():
    required = required_packages() | {"sqlparley"}
    others = [
        module
        for module, packages in packages_distributions().items()
        if required.isdisjoint(map(canonicalize_name, packages)) and not (APP / module).exists()
    ]
    assert "playwright" in others
    subprocess.run([sys.executable, "-c", FIRST_QUESTION, *others], cwd=APP, check=True)
