import hashlib
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from greenroom_common.models import ModelUnavailable, Recipe

FILES = {"config.json": b"{}", "tokenizer.json": b"{}", "model.safetensors": b"weights " * 3_000_000}
# The hub's client reads HF_ENDPOINT when it is imported, so downloads run in processes of their own.
FETCH = """
import os, shutil, sys
from pathlib import Path
from greenroom_common.models import Recipe

def convert(source, target):
    shutil.copy(source / "config.json", target)
    if "die" in sys.argv:
        os._exit(9)
    shutil.copy(source / "model.safetensors", target)
    print("converted")

shares = []
folder = Recipe(source=sys.argv[2], convert=convert, format="copy", cache=Path(sys.argv[1])).ensure(shares.append)
assert shares == sorted(shares) and shares[-1] == 1
print(len(shares), (folder / "model.safetensors").stat().st_size)
"""
SIZE = str(len(FILES["model.safetensors"]))


class Hub(BaseHTTPRequestHandler):
    def do_HEAD(self):
        self.server.requests.append((self.command, self.path))
        content = FILES.get(self.path.removeprefix("/maker/model/resolve/main/"))
        self.send_response(404 if content is None else 200)
        self.send_header("X-Repo-Commit", "a" * 40)
        self.send_header("ETag", f'"{hashlib.sha256(content or b"").hexdigest()}"')
        self.send_header("Content-Length", str(len(content or b"")))
        self.end_headers()
        return content or b""

    def do_GET(self):
        self.wfile.write(self.do_HEAD())

    def log_message(self, *_):
        pass


@pytest.fixture
def hub():
    with ThreadingHTTPServer(("127.0.0.1", 0), Hub) as server:
        server.requests = []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


@pytest.fixture
def fetch(hub, tmp_path):
    def start(name="maker/model", *options):
        environment = {name: value for name, value in os.environ.items() if not name.startswith("HF_")} | {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(tmp_path / "home"),
            "no_proxy": "127.0.0.1",
        }
        command = [sys.executable, "-c", FETCH, tmp_path / "cache", name, *options]
        return subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)

    return start


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "local").mkdir()
    for name in FILES:
        (tmp_path / "local" / name).write_text("first")
    return tmp_path / "local"


def copying(folder, convert=lambda source, target: shutil.copy(source / "model.safetensors", target)):
    return Recipe(source=str(folder), convert=convert, format="copy", cache=folder.parent / "cache")


def test_two_processes_download_and_convert_once_and_a_third_needs_no_network(fetch, hub):
    outputs = [process.communicate()[0] for process in [fetch(), fetch()]]

    assert [output.split()[-1] for output in outputs] == [SIZE, SIZE]
    (converter,) = [output for output in outputs if "converted" in output]
    assert int(converter.split()[-2]) > 3, "progress is reported during the download"
    assert hub.requests.count(("GET", "/maker/model/resolve/main/model.safetensors")) == 1
    hub.requests.clear()
    assert fetch().communicate()[0].split() == ["1", SIZE]
    assert hub.requests == []


def test_a_death_halfway_leaves_no_model_and_the_next_run_finishes_it(fetch, hub, tmp_path):
    dying = fetch("maker/model", "die")
    dying.communicate()
    assert dying.returncode == 9
    assert not Recipe(source="maker/model", convert=print, format="copy", cache=tmp_path / "cache").ready

    assert fetch().communicate()[0].split()[-1] == SIZE
    assert hub.requests.count(("GET", "/maker/model/resolve/main/model.safetensors")) == 1
    assert not list((tmp_path / "cache").glob("*.partial"))


def test_an_unknown_name_is_reported_with_the_remedies(fetch):
    output = fetch("maker/other").communicate()[0]

    assert "ModelUnavailable: Could not download the model maker/other" in output
    assert "HF_ENDPOINT" in output


def test_a_local_folder_is_converted_again_when_its_weights_change(folder):
    assert (copying(folder).ensure() / "model.safetensors").read_text() == "first"
    (folder / "model.safetensors").write_text("second")

    assert (copying(folder).ensure() / "model.safetensors").read_text() == "second"


def test_a_folder_that_lacks_a_file_is_refused_by_name(folder):
    (folder / "tokenizer.json").unlink()

    with pytest.raises(ModelUnavailable, match=r"lacks tokenizer\.json"):
        copying(folder).ensure()


def test_a_failed_conversion_caches_nothing_and_keeps_the_users_folder(folder):
    recipe = copying(folder, lambda source, target: {}["embeddings"])

    with pytest.raises(ModelUnavailable, match="damaged"):
        recipe.ensure()
    assert not recipe.ready
    assert (folder / "model.safetensors").exists()
