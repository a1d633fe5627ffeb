"""When the model is downloaded, and what happens when that goes wrong."""

import asyncio
import shutil

import pytest

from greenroom_common import memory
from greenroom_examiner import machine
from greenroom_examiner.model.files import ModelFiles
from tests.support.examiner import examiner_service
from tests.support.model_gateway import failure_of
from tests.support.waiting import until

NAME = "someone/made-up"


@pytest.fixture
def from_hub(hub, tmp_path):
    return {"examiner_model": NAME, "examiner_layer": 2, "cache_dir": tmp_path}


def weights_in(folder):
    return {path.name: path.read_bytes() for path in folder.glob("*.npy")}


async def test_nothing_is_fetched_until_it_is_needed_and_nothing_twice(hub, from_hub):
    async with examiner_service(**from_hub) as examiner:
        await examiner.reaches("UNSPECIFIED", needed=None)
        await examiner.reaches("NOT_NEEDED", needed=False)
        refusal = await failure_of(examiner.read("An answer"))
        assert (refusal.reason, hub.requests) == ("EXAMINER_NOT_READY", 0)
        assert "A provider scores answers" in refusal.detail
        await examiner.reaches("READY")
        await until(lambda: examiner.write("Hello", 5))

    requests = hub.requests
    async with examiner_service(**from_hub) as examiner:
        await examiner.reaches("READY", needed=False)
    assert hub.requests == requests


@pytest.mark.parametrize(
    ("changes", "state", "words"),
    [
        ({"examiner": "off"}, "OFF", "GREENROOM_EXAMINER=off"),
        ({"examiner_reserve_gb": 10**6}, "TOO_LITTLE_MEMORY", "GB of memory"),
        ({"examiner_layer": 99}, "FAILED", "GREENROOM_EXAMINER_LAYER"),
    ],
)
async def test_nothing_is_fetched_where_it_cannot_run(hub, from_hub, changes, state, words):
    async with examiner_service(**from_hub | changes) as examiner:
        assert words in (await examiner.reaches(state)).detail
    assert hub.requests == 0


async def test_nothing_is_fetched_onto_a_nearly_full_disk(hub, from_hub, monkeypatch, tmp_path):
    usage = shutil.disk_usage(tmp_path)._replace(free=machine.GB)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    async with examiner_service(**from_hub) as examiner:
        assert "1.0 GB are free" in (await examiner.reaches("TOO_LITTLE_DISK")).detail
    assert hub.requests == 0


def test_a_containers_limit_counts_as_the_machines_memory(tmp_path):
    (tmp_path / "memory.max").write_text("max\n")
    assert memory.total_bytes(tmp_path) > 123456789
    (tmp_path / "memory.max").write_text("123456789\n")
    assert memory.total_bytes(tmp_path) == 123456789


async def test_a_failed_download_names_the_cause_and_goes_on_by_itself(hub, from_hub):
    hub.allowance = 200_000
    async with examiner_service(**from_hub) as examiner:
        assert "(503)" in (await examiner.reaches("FAILED")).detail
        hub.allowance = float("inf")
        await until(lambda: examiner.write("Hello", 5))

    files = ModelFiles(NAME, from_hub["cache_dir"] / "models")
    assert hub.sent < 20_000 + sum(tensor.size for tensor in files.contents().below(4).values())


async def test_it_reads_before_the_layers_that_write_have_come(hub, from_hub, published):
    hub.allowance = 0.7 * sum(shard.stat().st_size for shard in published.glob("*.safetensors"))

    async def failed():
        return "(503)" in (await examiner.status()).detail

    async with examiner_service(**from_hub) as examiner:
        await until(failed)
        assert (await examiner.read("An answer")).states
        assert "ready to mark, but cannot write" in (await failure_of(examiner.write("Hello"))).detail


async def test_a_tensor_that_was_cut_off_is_continued_and_a_damaged_one_replaced(hub, published, tmp_path):
    files, shares = ModelFiles(NAME, tmp_path), []
    await asyncio.to_thread(files.fetch, 4, shares.append)
    clean, name = weights_in(files.folder), "model.layers.1.mlp.up_proj.weight"
    tensor = files.contents().tensors[name]
    (files.folder / f"{name}.npy").write_bytes(clean[f"{name}.npy"][:1000])
    (files.folder / f"{name}.part").write_bytes((published / tensor.file).read_bytes()[tensor.start :][:777])
    hub.sent = 0

    await asyncio.to_thread(files.fetch, 4, lambda _: None)

    assert (shares, shares[-1]) == (sorted(shares), 1)
    assert hub.sent == tensor.size - 777
    assert weights_in(files.folder) == clean
    assert not list(files.folder.glob("*.part"))


async def test_a_folder_that_holds_another_kind_of_model_is_refused(published, tmp_path):
    other = shutil.copytree(published, tmp_path / "other")
    (other / "config.json").write_text('{"model_type": "bert"}')
    async with examiner_service(examiner_model=str(other), cache_dir=tmp_path) as examiner:
        assert "not a SmolLM model" in (await examiner.reaches("FAILED")).detail
