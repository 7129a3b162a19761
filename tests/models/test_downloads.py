import hashlib
import subprocess
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib import import_module
from threading import Thread

import pytest

from sqlparley.agent.models import weights
from sqlparley.agent.models.weights import RECOMMENDED, SMALL, download, find_weights
from sqlparley.cli import downloads
from sqlparley.core.errors import ModelError
from sqlparley.core.settings import read_settings
from sqlparley.core.turn import Turn

CONTENT = b"GGUF" + bytes(range(256)) * 20_000


class Hub(BaseHTTPRequestHandler):
    """A stand-in for the model hub."""

    def do_HEAD(self, start=0):
        hub = self.server
        hub.paths.append(self.path)
        self.send_response(206 if start else hub.status)
        self.send_header("x-repo-commit", "a" * 40)
        self.send_header("etag", hashlib.sha256(CONTENT).hexdigest())
        self.send_header("content-length", str(len(CONTENT) - start if hub.status == 200 else 0))
        self.end_headers()

    def do_GET(self):
        hub = self.server
        start = int(self.headers.get("range", "bytes=0-")[6:-1]) if hub.takes_ranges else 0
        hub.starts.append(start)
        self.do_HEAD(start)
        self.wfile.write(hub.content[start:])

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def hub(monkeypatch, tmp_path):
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.status, server.content, server.takes_ranges, server.paths, server.starts = 200, CONTENT, True, [], []
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        import_module("huggingface_hub.constants")  # which would otherwise keep this address for all later tests
        monkeypatch.setenv("HF_ENDPOINT", server.url)
        monkeypatch.setattr(weights, "user_cache_path", lambda _: tmp_path)
        yield server
        server.shutdown()


def get_weights():
    downloads.get_weights(read_settings(), yes=True)


def test_a_file_is_downloaded_from_the_mirror_with_progress(hub):
    progress = []
    assert find_weights("local") is None
    download(RECOMMENDED, lambda *report: progress.append(report), hub.url)
    assert find_weights("local").read_bytes() == CONTENT
    label, done, total = progress[-1]
    assert (label.en, done, total) == (f"Downloading {RECOMMENDED.file}", len(CONTENT), len(CONTENT))


@pytest.mark.parametrize("takes_ranges", [True, False])
def test_a_lost_connection_starts_no_other_model_and_the_next_try_goes_on(hub, takes_ranges):
    hub.content = CONTENT[:4_000_000]
    with pytest.raises(ModelError, match="goes on from 4 MB"):
        get_weights()
    assert find_weights("local") is None
    assert SMALL.repository not in str(hub.paths)

    hub.content, hub.takes_ranges = CONTENT, takes_ranges
    get_weights()
    assert hub.starts[-1] == (4_000_000 if takes_ranges else 0)
    assert find_weights("local").read_bytes() == CONTENT


def test_a_damaged_file_is_never_taken_for_a_model(hub):
    hub.content = CONTENT[::-1]
    with pytest.raises(ModelError, match="damaged"):
        get_weights()
    assert list(RECOMMENDED.path.parent.glob("Qwen*")) == []


def test_after_a_refusal_the_other_model_is_asked_about_first(hub, monkeypatch, capsys):
    hub.status, asked = 403, []
    monkeypatch.setattr(downloads, "_agrees", lambda offer: asked.append(offer) or len(asked) == 1)
    downloads.get_weights(read_settings(), yes=False)
    assert "HTTP 403" in capsys.readouterr().err
    assert f"{SMALL.name} (3.4 GB; it takes {SMALL.memory}" in asked[1]
    assert SMALL.repository not in str(hub.paths)


def test_a_model_is_downloaded_only_for_a_question_that_needs_it(hub):
    def answer_with(model):
        return Turn("Why?", "answered" if model else "failed", "", needs_model=model is None)

    plain = Turn("How many?", "answered", "4")
    assert downloads.answer_or_download(read_settings(), lambda _: plain, yes=True) == plain
    assert downloads.answer_or_download(read_settings("none"), answer_with, yes=True).needs_model
    with pytest.raises(ModelError, match="--yes"):
        downloads.answer_or_download(read_settings(), answer_with, yes=False)
    assert hub.paths == []
    assert downloads.answer_or_download(read_settings(), answer_with, yes=True).status == "answered"


def test_a_wrong_path_is_named():
    with pytest.raises(ModelError, match=r"no model file at nothing\.gguf"):
        find_weights("local:nothing.gguf")


def test_choosing_no_model_imports_nothing_heavy():
    script = """
import sys
from sqlparley.cli.downloads import available_model, read_settings
assert available_model(read_settings("none")) is None
print(*sys.modules)
"""
    imported = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout.split()
    assert {"langchain_core", "openai", "huggingface_hub"}.isdisjoint(imported)
