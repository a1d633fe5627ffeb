"""Times the terminal client and the browser app as a newcomer meets them, with no model configured.

uv run python -m benchmarks.clients
"""

import argparse
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from benchmarks.timing import compare, worded
from tests.support.browser import button, find_chromium
from tests.support.candidate import ok
from tests.support.interviews import GOOD, QUESTION, RESUME, Sitting
from tests.support.mesh import PASSWORD, LocalMesh

STORY = "I led the handover checklist. I chose it over a new form because nurses had no time, and errors fell by 60%."


def terminal(mesh):
    with tempfile.TemporaryDirectory() as folder:
        resume = Path(folder) / "resume.txt"
        resume.write_text(RESUME)

        def practice(count):
            options = ["--questions", count, "--follow-ups", 0]
            assert (
                "/ 100" in mesh.command("practice", resume, *options, input=f"{STORY}\n\n" * count, check=True).stdout
            )

        compare("Terminal: a whole interview", {"3 questions": 3, "30 questions": 30}, practice, 3)


def first_question(page):
    """From opening the page, on an installation that has loaded no model yet."""
    began = time.perf_counter()
    page.goto("/")
    page.get_by_label("Username").fill("visitor")
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    button(page, "Try a made-up resume").click()
    expect(page.get_by_role("link", name="Check the text")).to_be_visible()
    button(page, "Start interview").click()
    expect(page.get_by_text("Question 1 of")).to_be_visible()
    print(f"Browser: registering, the made-up resume and its first question: {worded(time.perf_counter() - began)}")


def room_and_report(page, user):
    def interview():
        return Sitting(user, questions=[QUESTION] * 30, max_follow_ups=0)

    def type_answer(copies):
        page.goto(f"/interviews/{interview().id}")
        page.get_by_role("textbox", name="Your answer").fill(" ".join(f"{GOOD} {STORY} ({n})" for n in range(copies)))

    def send(_):
        button(page, "Send").click()
        page.get_by_role("img", name="Score").first.wait_for()

    def type_after(answers):
        sitting = interview()
        for number in range(1, answers + 1):
            ok(sitting.answer(str(number), f"{GOOD} {STORY}"))
        page.goto(f"/interviews/{sitting.id}")
        page.get_by_role("textbox", name="Your answer").fill(GOOD)

    def send_and_be_asked(answers):
        button(page, "Send").click()
        page.get_by_role("heading", name=f"Question {answers + 2} of").wait_for()

    def finished(answers):
        sitting = interview()
        for number in range(1, answers + 1):
            ok(sitting.answer(str(number), f"{GOOD} {STORY}"))
        ok(sitting.finish())
        return sitting.id

    def open_report(interview_id):
        page.goto(f"/interviews/{interview_id}/report")
        page.get_by_role("article").last.wait_for()

    compare("Browser: from Send to the score", {"500 characters": 3, "5,000 characters": 30}, send, 7, type_answer)
    earlier = {"2 earlier answers": 2, "28 earlier answers": 28}
    compare("Browser: from Send to the next question", earlier, send_and_be_asked, 3, type_after)
    compare("Browser: opening a report", {"3 answers": finished(3), "30 answers": finished(30)}, open_report, 7)


def main():
    argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter).parse_args()
    with LocalMesh(settings={"rate_limits": False}) as mesh:
        with sync_playwright() as playwright, playwright.chromium.launch(executable_path=find_chromium()) as chromium:
            page = chromium.new_page(base_url=mesh.url, locale="en-GB")
            first_question(page)
            token = ok(mesh.visitor().post("/v1/tokens", json={"username": "visitor", "password": PASSWORD}))["token"]
            room_and_report(page, mesh.visitor(token))
        terminal(mesh)


if __name__ == "__main__":
    main()
