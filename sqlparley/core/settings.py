"""What the environment says about which model to use and where to keep things."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

OPENAI_URL = "https://api.openai.com/v1"
OPENAI_MODEL = "gpt-4.1-mini"
NO_MODEL = "none"


@dataclass(frozen=True)
class Settings:
    """A plain dataclass, since importing pydantic's settings would delay the first screen."""

    sqlparley_home: Path = field(default_factory=lambda: user_data_path("sqlparley"))
    sqlparley_model: str = ""
    openai_base_url: str = ""
    openai_api_key: str = field(default="", repr=False)
    serpapi_api_key: str = field(default="", repr=False)
    hf_endpoint: str = ""  # a mirror of Hugging Face
    sqlparley_voice_model: str = ""  # the endpoint's transcription model; with none, Whisper runs on this machine
    sqlparley_access: str = ""  # login, guests or single
    sqlparley_users: str = ""  # who may log in: addresses and @domains, with commas between
    sqlparley_sources: str = ""  # shared with every visitor: a NAME=LOCATION a line, or with semicolons between

    @property
    def model(self) -> str:
        """A key or an address selects an endpoint. With neither, the local model runs."""
        return self.sqlparley_model or (OPENAI_MODEL if self.has_endpoint else "local")

    @property
    def has_endpoint(self) -> bool:
        return bool(self.openai_base_url or self.openai_api_key)

    @property
    def endpoint(self) -> str:
        return self.openai_base_url or OPENAI_URL

    @property
    def is_local(self) -> bool:
        return self.model.partition(":")[0] == "local"

    @property
    def uses_endpoint(self) -> bool:
        return self.has_endpoint and not self.is_local and not self.has_no_model

    @property
    def has_no_model(self) -> bool:
        return self.model == NO_MODEL


SETTING_NAMES = tuple(each.name for each in fields(Settings))


def read_settings(model: str | None = None) -> Settings:
    """The environment's settings, with `--model` in place of its own."""
    return with_environment({"sqlparley_model": model} if model else {})


def with_environment(given: Mapping[str, str]) -> Settings:
    """The `given` settings, by their fields' names, and for the rest those of the environment, in any case."""
    environment = {name.lower(): value for name, value in os.environ.items() if value}
    texts = {**environment, **given}
    values: dict[str, Any] = {name: texts[name].strip() for name in SETTING_NAMES if name in texts}
    if values.pop("sqlparley_home", ""):
        values["sqlparley_home"] = Path(texts["sqlparley_home"])
    return Settings(**values)
