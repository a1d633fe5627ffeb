"""Times the first answer after Redis is flushed against a warm one, early and late in an interview.

uv run python -m benchmarks.recovery [--rounds 20]
"""

import argparse
import time

from redis import Redis

from benchmarks.timing import compare
from tests.support.candidate import ok
from tests.support.interviews import Sitting
from tests.support.mesh import LocalMesh

QUESTIONS = [{"text": f"Question {number}?", "key_points": ["A point that is never made"]} for number in range(30)]
ANSWER = "We measured the slow path, changed the index and halved the latency for our users. " * 8


class Recovering:
    def __init__(self, user, redis, turns):
        self._user, self._redis, self._turns = user, redis, turns

    def set_up(self, flush):
        self._sitting, self._number = Sitting(self._user, questions=QUESTIONS), "1"
        for _ in range(self._turns):
            self.answer()
        time.sleep(0.4)  # A candidate's pause, in which the snapshot is written.
        if flush:
            self._redis.flushall()

    def answer(self, _flushed=False):
        self._number = ok(self._sitting.answer(self._number, ANSWER))["interview"]["question"]["number"]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=20)
    rounds = parser.parse_args().rounds
    with (
        LocalMesh(model=True, without=["asr"], settings={"rate_limits": False}) as mesh,
        Redis.from_url(mesh.settings.require("redis_url")) as redis,
    ):
        for turns in (8, 30, 80):
            case = Recovering(mesh.user(), redis, turns)
            compare(
                f"An answer after {turns} turns", {"warm": False, "flushed": True}, case.answer, rounds, case.set_up
            )


if __name__ == "__main__":
    main()
