"""Times the first answer after Redis is flushed against a warm one, 30 turns into an interview.

uv run python -m benchmarks.recovery [--rounds 40]
"""

import argparse
import statistics
import time

from redis import Redis

from tests.support.mesh import LocalMesh

TURNS = 30
QUESTIONS = [{"text": f"Question {number}?", "key_points": ["A point that is never made"]} for number in range(30)]
ANSWER = "We measured the slow path, changed the index and halved the latency for our users. " * 8


def answer(user, interview):
    """Returns the interview after the answer, and the seconds that it took."""
    body = {"question_number": interview["question"]["number"], "text": ANSWER}
    began = time.perf_counter()
    reply = user.post(f"/v1/interviews/{interview['id']}/answers", json=body).raise_for_status()
    return reply.json()["interview"], time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=40)
    rounds = parser.parse_args().rounds
    seconds = {"warm": [], "flushed": []}
    with (
        LocalMesh(model=True, without=["asr"], settings={"rate_limits": False}) as mesh,
        Redis.from_url(mesh.settings.require("redis_url")) as redis,
    ):
        user = mesh.user()
        for number in range(rounds):
            interview = user.post("/v1/interviews", json={"questions": QUESTIONS}).json()
            for _ in range(TURNS):
                interview, _ = answer(user, interview)
            for case in sorted(seconds, reverse=bool(number % 2)):
                time.sleep(0.4)  # A candidate's pause, in which the snapshot is written.
                if case == "flushed":
                    redis.flushall()
                interview, took = answer(user, interview)
                seconds[case].append(took)
    warm, flushed = (statistics.median(each) * 1000 for each in seconds.values())
    print(f"Median of {rounds}: warm {warm:.1f} ms, after a flush {flushed:.1f} ms, ratio {flushed / warm:.2f}")


if __name__ == "__main__":
    main()
