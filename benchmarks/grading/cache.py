"""Keeps what the models have read on disk, since a pass over the data takes half an hour on two cores."""

import asyncio
import sqlite3
import sys

import numpy as np

from benchmarks.grading.data import digest
from benchmarks.grading.gateway import ASKER, LAYER, MODEL, running_examiner
from greenroom_aigateway.local.models import BuiltinModels
from greenroom_interview.scoring.examiner import prompt
from greenroom_interview.scoring.examiner.evaluator import request_for
from greenroom_interview.scoring.examiner.pairs import compare
from greenroom_interview.scoring.examiner.weighing import Reading


class Vectors:
    def __init__(self, file):
        self._database = sqlite3.connect(file, timeout=60)
        self._database.execute("create table if not exists vectors (key blob primary key, vector blob)")

    def missing(self, keys):
        return [key for key in keys if self._find(key) is None]

    def get(self, keys):
        return np.array([np.frombuffer(self._find(key)[0], np.float16) for key in keys], np.float32)

    def put(self, keys, vectors):
        rows = [(digest(repr(key)), np.float16(vector).tobytes()) for key, vector in zip(keys, vectors, strict=True)]
        with self._database:
            self._database.executemany("replace into vectors values (?, ?)", rows)

    def _find(self, key):
        return self._database.execute("select vector from vectors where key = ?", [digest(repr(key))]).fetchone()


class CachedSmallModels:
    def __init__(self, vectors):
        self._vectors, self._models = vectors, BuiltinModels()

    def embed(self, texts):
        return self._recall(texts, self._models.embed)

    def entail(self, pairs):
        return self._recall(pairs, self._models.entail)

    def _recall(self, keys, read):
        if missing := self._vectors.missing(keys):
            self._vectors.put(missing, read(missing))
        return self._vectors.get(keys)


def readings(cases, vectors):
    scripts, small_models = [prompt.script_for(case) for case in cases], CachedSmallModels(vectors)
    if unread := [script for script in scripts if vectors.missing(keys_of(script))]:
        asyncio.run(_read(unread, vectors))
    return [
        Reading(script, *np.split(vectors.get(keys_of(script)), [len(script.endings)]), compare(script, small_models))
        for script in scripts
    ]


def keys_of(script):
    return [(MODEL, LAYER, prompt.SYSTEM, script.user, each) for each in (*script.endings, *script.spans)]


async def _read(scripts, vectors):
    async with running_examiner() as gateway:
        for done, script in enumerate(scripts, 1):
            reply = await gateway.Read(request_for(script, ASKER))
            vectors.put(keys_of(script), [state.values for state in (*reply.states, *reply.span_states)])
            if done % 100 == 0:
                print(f"The examiner has read {done} of {len(scripts)} answers.", file=sys.stderr)
