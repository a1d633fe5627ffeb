import argparse
from pathlib import Path

import uvloop

from benchmarks import speech
from benchmarks.speech import capacity, quality, relay
from benchmarks.speech.clips import load_clips
from tests.support.stores import Stores

PARTS = {
    "clips": quality.each_clip,
    "long": quality.long_answer,
    "mixed": quality.chinese_with_english_terms,
    "streams": capacity.against_stock,
    "typed": capacity.typed_answers,
    "relay": relay.many_streams,
}

parser = argparse.ArgumentParser(description=speech.__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
parser.add_argument("part", choices=PARTS)
parser.add_argument("folder", type=Path)
arguments = parser.parse_args()
with Stores() as stores:
    uvloop.run(PARTS[arguments.part](stores, load_clips(arguments.folder)))
