"""Times the coaching routes through REST, with an instant model, against reading an interview's report.

uv run python -m benchmarks.coaching
"""

import argparse
import base64
import io
import statistics
import time

from PIL import Image

from benchmarks.history import QUESTIONS_EACH, hold_interview
from greenroom_interview.planning.bank.loading import load_bank
from tests.support.candidate import ok
from tests.support.mesh import LocalMesh
from tests.support.stores import Stores

REPEATS = 15


def milliseconds(call, repeats=REPEATS):
    times = []
    for number in range(repeats):
        began = time.perf_counter()
        call(number).raise_for_status()
        times.append(1000 * (time.perf_counter() - began))
    return statistics.median(times)


def frame(number):
    Image.effect_noise((1280, 720), 10 + number).convert("RGB").save(jpeg := io.BytesIO(), "JPEG")
    return base64.b64encode(jpeg.getvalue()).decode()


def main():
    argparse.ArgumentParser(description=__doc__).parse_args()
    with Stores() as stores, LocalMesh(stores, model=True, settings={"rate_limits": False}, without=["asr"]) as mesh:
        user, questions = mesh.user(), list(load_bank("en").questions.values())
        # One question is left open, so that the interview still takes readings.
        interview_id = hold_interview(user, questions[: QUESTIONS_EACH + 1])
        path, frames = f"/v1/interviews/{interview_id}", [frame(number) for number in range(REPEATS)]
        chat = f"/v1/conversations/{ok(user.post('/v1/conversations', json={'interview_id': interview_id}))['id']}"
        report = milliseconds(lambda _: user.get(f"{path}/report"))

        def show(label, call, repeats=REPEATS):
            taken = milliseconds(call, repeats)
            print(f"{label:<48}{taken:8.1f} ms{taken / report:7.1f} x a report", flush=True)

        def post(route, **body):
            return user.post(route, json=body)

        print(f"{'a report':<48}{report:8.1f} ms")
        show("a retry", lambda n: post(f"{path}/retries", question_number="1", text=f"Attempt {n}."))
        show("a better answer", lambda n: post(f"{path}/better-answers", question_number=str(n + 1)), QUESTIONS_EACH)
        show("a reading from figures", lambda n: post(f"{path}/demeanor", pose={"seconds": n + 1, "face_share": 1}))
        show("a reading from a 720p frame", lambda n: post(f"{path}/demeanor", image=frames[n]))
        show("a chat reply with four lookups", lambda n: post(f"{chat}/messages", text=f"Why question {n % 8 + 1}?"))


if __name__ == "__main__":
    main()
