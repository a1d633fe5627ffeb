"""Real Chromium, with a microphone that plays a WAV file. Every tab fails its test on a script error, a breach of
the content security policy or a request to another host."""

import json
import os
import shutil
from contextlib import AsyncExitStack
from importlib.resources import files

import pytest
from playwright.async_api import async_playwright, expect

from tests.support.speech import write_wav

PROGRAMS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
WAIT_MS = 60_000
DESKTOP = {"width": 1280, "height": 800}
PHONE = {"width": 360, "height": 740}

expect.set_options(timeout=WAIT_MS)


def find_chromium():
    return os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, PROGRAMS)), None)


@pytest.fixture(scope="session")
def chromium_path():
    path = find_chromium()
    if not path:
        pytest.skip("The browser tests need Chromium or Chrome: put it on PATH, or set CHROMIUM to its path.")
    return path


@pytest.fixture(scope="session")
async def chromium(chromium_path, tmp_path_factory):
    speech = write_wav(tmp_path_factory.mktemp("microphone") / "answer.wav")
    flags = ["--use-fake-device-for-media-stream", f"--use-file-for-fake-audio-capture={speech}%noloop"]
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=chromium_path, args=flags)
        yield browser
        await browser.close()


@pytest.fixture
async def visit(chromium):
    """`await visit(client, path)` opens a tab in a fresh profile, signed in as the client's user if it has one."""
    faults = []

    async def open_tab(client, path="/", **options):
        origin = str(client.base_url).rstrip("/")
        session = {"name": "greenroom.v1.session", "value": json.dumps(_session_of(client))}
        context = await chromium.new_context(
            base_url=origin,
            storage_state={"origins": [{"origin": origin, "localStorage": [session]}]},
            **{"viewport": DESKTOP, "locale": "en-GB", **options},
        )
        profiles.push_async_callback(context.close)
        context.set_default_timeout(WAIT_MS)
        context.on("weberror", lambda failure: faults.append(failure.error))
        context.on("console", lambda line: _is_breach(line.text) and faults.append(line.text))
        context.on("request", lambda sent: sent.url.startswith((origin, "blob:")) or faults.append(sent.url))
        page = await context.new_page()
        await page.goto(path)
        return page

    async with AsyncExitStack() as profiles:
        yield open_tab
    assert faults == []


def _session_of(client):
    return {"token": client.token, "userId": client.id} if client.token else None


def _is_breach(message):
    return "Content Security Policy" in message or "Trusted" in message


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def heading(scope, name):
    return scope.get_by_role("heading", name=name)


async def confirm(page, verb):
    await button(page.get_by_role("dialog").last, verb).click()


async def accessibility_faults(page):
    """What axe-core finds, of any severity, and any sideways scrolling."""
    if not await page.evaluate("'axe' in window"):
        await page.evaluate((files("axe_playwright_python") / "axe.min.js").read_text(encoding="utf-8"))
    found = await page.evaluate("axe.run({resultTypes: ['violations'], preload: false})")
    faults = [(rule["id"], node["html"]) for rule in found["violations"] for node in rule["nodes"]]
    if await page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        faults.append(("wider than the window", page.url))
    return faults
