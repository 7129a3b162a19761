"""What happens around Whisper, which itself runs in the browser test."""

import io
import json
import os
import shutil
import subprocess
import wave
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sqlparley.agent.voice.matching import matched
from sqlparley.agent.voice.transcribing import transcribe
from sqlparley.agent.voice.vocabulary import terms_in
from sqlparley.analyst import open_catalog
from sqlparley.core.errors import ParleyError
from sqlparley.core.settings import read_settings
from sqlparley.metrics.inference import semantic_model
from tests.endpoint import Reply, refuse

TERMS = [
    *("order", "category", "average order value", "Wales", "Mandy", "Fernleigh", "São Paulo", "Priya Raman"),
    *("Ridgeline Flask", "Model 500", "Kira Weber", "Kira Webel", "订单", "吴浩然", "候鸟的罗盘", "上海", "成都"),
]


def spoken(text, voice="en-us"):
    if not shutil.which("espeak-ng"):
        (pytest.fail if os.environ.get("CI") else pytest.skip)("espeak-ng is not on PATH.")
    return subprocess.check_output(["espeak-ng", "-v", voice, "-s", "150", "--stdout", text])


def recording_of(samples):
    with wave.open(file := io.BytesIO(), "wb") as sound:
        sound.setparams((1, 2, 16_000, 0, "NONE", ""))
        sound.writeframes(samples.astype("<i2").tobytes())
    return file.getvalue()


@pytest.mark.parametrize(
    ("heard", "written"),
    [
        ("How many orders did Priya Ramon place?", "How many orders did Priya Raman place?"),
        ("Orders from Fern Lee in Sao Paulo", "Orders from Fernleigh in São Paulo"),
        ("How many rich line flask did we sell?", "How many Ridgeline Flask did we sell?"),
        ("武浩然在伤害的定单", "吴浩然在上海的订单"),
        ("后鸟的落盘卖了多少？", "候鸟的罗盘卖了多少？"),
    ],
)
def test_words_that_sound_like_the_data_take_its_spelling(heard, written):
    assert matched(heard, TERMS)[0] == written


@pytest.mark.parametrize(
    "heard",
    [
        "How many sales by categories?",
        "The average order volume",
        "Orders for the Model 600",
        "Orders from Kira Weben",  # as near to one as to another
        "Orders for Priya Raman in Wales and the Ridgeline Flasks",
        "每个月有多少订单",
    ],
)
def test_ordinary_words_figures_and_doubtful_names_stay(heard):
    assert matched(heard, TERMS) == (heard, [])


@given(st.lists(st.sampled_from([*TERMS, "of", "and", "in", "2024", "多少"]), max_size=6))
def test_what_is_spelt_as_stored_is_never_changed(words):
    assert matched(" ".join(words), TERMS)[0] == " ".join(words)


def test_the_terms_are_names_and_stored_values(garden):
    assert {"grower", "country", "Perú", "Foxglove"} <= set(terms_in(semantic_model(open_catalog(garden))))


@pytest.mark.parametrize(
    ("recording", "said"),
    [
        (recording_of(np.zeros(32_000)), "No speech"),
        (recording_of(np.zeros(0)), "No speech"),
        (recording_of(np.random.default_rng(0).normal(0, 1500, 32_000)), "No speech"),
        (recording_of(np.zeros(16_000 * 45)), "45 seconds long, and the limit is 30"),
        (b"not sound", "can't be read"),
    ],
    ids=["silence", "empty", "hiss", "long", "damaged"],
)
def test_a_recording_of_no_use_is_sent_nowhere(endpoint, recording, said):
    with pytest.raises(ParleyError, match=said):
        transcribe(recording, [], replace(read_settings(), sqlparley_voice_model="whisper-1"))
    assert endpoint.requests == []


def test_the_endpoint_transcribes_if_that_is_chosen(endpoint):
    recording, settings = spoken("How many orders?"), replace(read_settings(), sqlparley_voice_model="whisper-1")
    endpoint.script(Reply(body=json.dumps({"text": " How many orders? "})), refuse(404))
    assert transcribe(recording, [], settings) == "How many orders?"
    assert recording in endpoint.requests[0]["form"]
    with pytest.raises(ParleyError, match="can't transcribe with whisper-1"):
        transcribe(recording, [], settings)
