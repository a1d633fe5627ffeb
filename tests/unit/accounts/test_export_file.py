import io
import json
import zipfile

import pytest

from greenroom.portability.v1.portability_pb2 import ImportRequest
from greenroom_common import portability
from greenroom_common.errors import InvalidInput, TooLarge
from greenroom_gateway import export_file

FILES = {"z/简历.pdf": bytes(range(256)) * 9000, "empty": b"", "a.json": b"{}"}


async def exported():
    async def pieces():
        for path, content in FILES.items():
            for response in portability.exported(path, content):
                yield response.piece

    target = io.BytesIO()
    await export_file.write(target, {"username": "ada"}, {"documents": pieces()})
    return target.getvalue()


async def imported(content, max_bytes=2**24):
    reader = export_file.Reader(io.BytesIO(content))
    requests = (ImportRequest(user_id="bo", piece=piece) async for piece in reader.pieces("documents"))
    return [
        (file.path, file.content.read()) async for file in portability.imported_files(requests, max_bytes=max_bytes)
    ]


def repacked(content, change):
    target = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(target, "w") as new:
        for name, data in change({name: old.read(name) for name in sorted(old.namelist())}).items():
            new.writestr(name, data)
    return target.getvalue()


async def test_files_come_back_whole_and_in_order():
    assert await imported(await exported()) == list(FILES.items())


async def test_an_export_that_was_unpacked_and_zipped_again_still_imports():
    def as_finder_does(files):
        return {"__MACOSX/._x": b"", **{f"greenroom 2/{name}": data for name, data in files.items()}}

    assert await imported(repacked(await exported(), as_finder_does)) == list(FILES.items())


@pytest.mark.parametrize(
    "damage",
    [
        lambda content: b"",
        lambda content: content[:-40],
        lambda content: content[:900] + b"\xff" * 20 + content[920:],
        lambda content: repacked(content, lambda files: {"resume.txt": b"hello"}),
        lambda content: repacked(content, lambda files: {n: d for n, d in files.items() if "empty" not in n}),
    ],
)
async def test_a_damaged_export_is_refused_before_any_of_it_is_used(damage):
    with pytest.raises(InvalidInput, match="INVALID_EXPORT"):
        export_file.Reader(io.BytesIO(damage(await exported())))


async def test_an_export_from_a_later_release_says_to_upgrade():
    later = repacked(await exported(), lambda files: files | {export_file.MANIFEST: json.dumps({"format": 2})})

    with pytest.raises(InvalidInput, match="Upgrade"):
        export_file.Reader(io.BytesIO(later))


async def test_a_file_past_the_services_limit_is_named():
    with pytest.raises(TooLarge, match=r"简历\.pdf is over 1 MB"):
        await imported(await exported(), max_bytes=2**20)
