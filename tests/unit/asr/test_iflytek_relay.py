"""The relay against the stand-in. Audio goes at the speed of speech, so all the cases run side by side, once."""

import asyncio
from contextlib import nullcontext
from dataclasses import dataclass, field

import pytest

from greenroom_asr.iflytek.recognizer import ATTEMPTS_WITHOUT_PROGRESS, IflytekRecognizer
from greenroom_asr.intake import Intake
from greenroom_asr.settings import Settings
from greenroom_asr.stream import Stream
from greenroom_asr.tape import samples
from greenroom_asr.text import Language
from greenroom_asr.voice import VoiceDetector, voice_model
from tests.support.iflytek_stand_in import PATHS, StandIn, marked_speech, settings_for
from tests.support.speech import ANSWER, speak

# The first sentence is final after 34 packets, and the second is half heard after 54.
SENTENCES, MID_SECOND_SENTENCE = (4, 5, 3), 54


@dataclass
class Case:
    protocol: str
    faults: tuple = ()
    language: Language = Language.CHINESE
    settings: dict = field(default_factory=dict)
    sentences: tuple = SENTENCES
    pause_seconds: float = 0.6
    session_seconds: float = 60
    murmur: bool = False
    stalls: bool = False
    fell_back_at: int | None = None

    def reserve(self):
        return nullcontext()

    async def recognize(self, stream):
        self.fell_back_at = stream.tape.start

    async def run(self):
        pcm, self.said = marked_speech(speak(ANSWER), self.sentences, self.pause_seconds, murmur=self.murmur)
        stream = Stream(self.language)
        intake = Intake(stream.tape, VoiceDetector(voice_model()), sample_rate=16_000, max_seconds=900)
        async with StandIn(faults=self.faults, session_seconds=self.session_seconds).running() as self.server:
            relay = IflytekRecognizer(Settings(**settings_for(self.protocol, self.server.port) | self.settings), self)
            relaying = asyncio.create_task(relay.recognize(stream))
            while self.stalls and not self.server.packets:
                await asyncio.sleep(0.05)
            await intake.take(pcm)
            await intake.close()
            await relaying
        self.transcript = stream.assembler.transcript


CASES = {
    **{f"{name} plain": Case(name) for name in PATHS},
    **{f"{name} english": Case(name, language=Language.ENGLISH) for name in PATHS},
    **{
        f"{name} {fault}": Case(name, ((MID_SECOND_SENTENCE, fault),))
        for name in PATHS
        for fault in ("drop", "garbage", "10700")
    },
    **{f"{name} renewed": Case(name, settings={"iflytek_renew_seconds": 2.2}, session_seconds=2.4) for name in PATHS},
    **{f"{name} ended by the server": Case(name, ((38, "finish"),)) for name in ("ast", "rtasr")},
    "iat ended as speech resumes": Case("iat", ((92, "finish"),), sentences=(3, 3), pause_seconds=3, murmur=True),
    "ast mute": Case("ast", ((1, "mute"),), sentences=(3,)),
    "iat stalled client": Case("iat", sentences=(3,), stalls=True),
    **{f"{name} long pause": Case(name, sentences=(3, 3), pause_seconds=20) for name in PATHS},
}
FAILURES = {
    **{f"{name} wrong key": Case(name, settings={"iflytek_api_key": "wrong"}) for name in PATHS},
    "down": Case("ast", ((MID_SECOND_SENTENCE, "drop"), *[(0, "drop")] * 5)),
    "spent": Case("ast", ((MID_SECOND_SENTENCE, "35002"),)),
}


@pytest.fixture(scope="module", autouse=True)
async def relayed():
    speak(ANSWER)
    async with asyncio.timeout(120):
        await asyncio.gather(*(case.run() for case in (CASES | FAILURES).values()))


@pytest.mark.parametrize("name", CASES)
def test_every_word_is_committed_once_within_the_protocol(name):
    case = CASES[name]

    assert (case.transcript.committed.split(), case.transcript.live) == (case.said, "")
    assert (case.server.violations, case.fell_back_at) == ([], None)


def test_a_session_is_renewed_only_when_its_limit_nears():
    assert CASES["iat renewed"].server.sessions >= 2
    assert [CASES[f"{name} plain"].server.sessions for name in PATHS] == [1, 1, 1]


def test_only_unconfirmed_audio_is_replayed():
    extra_packets = CASES["ast drop"].server.packets - CASES["ast plain"].server.packets

    assert 0 < extra_packets <= MID_SECOND_SENTENCE - 24 + 1


def test_a_backlog_is_made_up_in_the_pauses():
    assert all(CASES[f"{name} long pause"].server.packets < 200 for name in PATHS)


def test_a_stalled_client_is_covered_with_silence():
    assert CASES["iat stalled client"].server.packets > 3 * 6 + 15, (
        "the words, their pause, and a packet to stay connected"
    )


@pytest.mark.parametrize("name", PATHS)
def test_a_wrong_key_falls_back_at_once_with_all_the_audio(name):
    case = FAILURES[f"{name} wrong key"]

    assert (case.fell_back_at, case.server.sessions <= 1) == (0, True)


@pytest.mark.parametrize(("name", "sessions"), [("down", ATTEMPTS_WITHOUT_PROGRESS), ("spent", 1)])
def test_the_fallback_takes_over_where_the_committed_text_ends(name, sessions):
    case = FAILURES[name]

    assert (case.transcript.committed, case.fell_back_at) == ("w1 w2 w3 w4", samples(4 * 0.24))
    assert case.transcript.live.startswith(" w5")
    assert case.server.sessions == sessions
