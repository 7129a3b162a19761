"""What the user has chosen in the app, kept across reloads and restarts. Keys and passwords are in `secrets`."""

import json
from dataclasses import dataclass, field, fields

from sqlparley.core.options import Strategy
from sqlparley.core.settings import SETTING_NAMES
from sqlparley.workspace.store import Workspace


@dataclass(frozen=True)
class Preferences:
    strategy: Strategy = "react"
    depth_first: bool = False
    approval: bool = False
    language: str = ""
    search_is_off: bool = False
    overridden_model: str = ""  # the one that the environment named when the user saved another
    settings: dict[str, str] = field(default_factory=dict)  # fields of `Settings`, in place of the environment's


def read_preferences(workspace: Workspace) -> Preferences:
    """What has been saved, with the default for the rest."""
    stored = {name: json.loads(value) for name, value in workspace.rows("SELECT name, value FROM preferences")}
    choices = {each.name: stored[each.name] for each in fields(Preferences) if each.name in stored}
    settings = {name: stored[name] for name in SETTING_NAMES if name in stored}
    return Preferences(**choices, settings=settings)


def save_preferences(workspace: Workspace, **changes: str | bool) -> None:
    """Saves fields of `Preferences` or of `Settings`. Only those named change, so no tab undoes another's choice."""
    with workspace.transaction() as connection:
        rows = [(name, json.dumps(value)) for name, value in changes.items()]
        connection.executemany("REPLACE INTO preferences VALUES (?, ?)", rows)
