"""Fills a small disk with uploads, and puts the installation right from the browser.

    sudo mount -t tmpfs -o size=1g tmpfs FOLDER
    uv run python -m benchmarks.full_disk FOLDER

The installation's data goes into FOLDER, which must be a small file system of its own.
"""

import argparse
import asyncio
import json
import os
import shutil
import tempfile
import time
from pathlib import Path

from playwright.async_api import async_playwright, expect

from greenroom_common.disk import MB
from tests.support.browser import button, confirm, find_chromium
from tests.support.mesh import LocalMesh
from tests.support.waiting import until

FILE_BYTES = 40 * MB
LARGEST_DISK_BYTES = 4096 * MB
QUESTION = {"text": "What does an index do?", "key_points": ["It avoids a full table scan"]}


def upload(user, name="big.bin", size=FILE_BYTES):
    return user.post("/v1/documents", data={"kind": "notes"}, files={"file": (name, os.urandom(size))})


async def delete_in_browser(mesh, user, names):
    session = {"name": "greenroom.v1.session", "value": json.dumps({"token": user.token, "userId": user.id})}
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=find_chromium())
        state = {"origins": [{"origin": mesh.url, "localStorage": [session]}]}
        page = await browser.new_page(storage_state=state, locale="en-GB")
        await page.goto(f"{mesh.url}/library")
        print("The library says:", await page.get_by_text("disk is short of space").inner_text())
        for name in names:
            await button(page, f"Delete {name}").click()
            await confirm(page, "Delete")
            await expect(page.get_by_role("link", name=name, exact=True)).to_have_count(0)
        await browser.close()


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    if shutil.disk_usage(folder).total > LARGEST_DISK_BYTES:
        parser.error("FOLDER must be on a disk of 4 GB at most, since it is filled")

    def say(event):
        print(f"{shutil.disk_usage(folder).free // MB:5} MB free: {event}", flush=True)

    tempfile.tempdir = str(folder)
    with LocalMesh(model=True, without=["asr"]) as mesh:
        tempfile.tempdir = None
        hoarder, other, names = mesh.user(), mesh.user(), []
        stores = [mesh.pid(name) for name in ("mongodb", "rabbitmq", "redis")]
        say("started")
        while (reply := upload(hoarder, name := f"big-{len(names)}.bin")).is_success:
            names.append(name)
        say(f"{len(names)} uploads of 40 MB were taken, and the next got {reply.status_code} {reply.json()['reason']}")

        resume = other.post("/v1/documents", data={"kind": "resume"}, files={"file": ("cv.txt", "Jane Roe")})
        resume.raise_for_status()
        interview = other.post("/v1/interviews", json={"questions": [QUESTION]}).raise_for_status().json()
        answer = {"question_number": "1", "text": "It avoids a full table scan."}
        other.post(f"/v1/interviews/{interview['id']}/answers", json=answer).raise_for_status()
        say("another user uploaded a resume, began an interview and answered")

        asyncio.run(delete_in_browser(mesh, hoarder, names))
        began = time.monotonic()
        say("the files were deleted in the browser")
        asyncio.run(until(lambda: hoarder.get("/v1/storage").json()["room_bytes"] >= FILE_BYTES, 180, pause=1))
        upload(hoarder).raise_for_status()
        say(f"a 40 MB upload was taken again, {time.monotonic() - began:.0f} s later")
        assert stores == [mesh.pid(name) for name in ("mongodb", "rabbitmq", "redis")], "a store was restarted"


if __name__ == "__main__":
    main()
