"""Runs one started stream: receiving and recognising go on side by side, with only the tape between them."""

import asyncio
from collections.abc import AsyncGenerator, AsyncIterator

from greenroom.asr.v1.asr_pb2 import Failed, TranscribeRequest, TranscribeResponse
from greenroom.common.v1.common_pb2 import Problem
from greenroom_asr.intake import Intake
from greenroom_asr.messages import Reporter
from greenroom_asr.settings import Settings
from greenroom_asr.stream import Recognizer, Stream
from greenroom_common.errors import GreenroomError, InvalidInput, internal_error

# A trickle of audio must not keep a seat for good.
_LONGEST_STREAM_SECONDS = 45 * 60
_HANG_UP_SECONDS = 1


async def transcribe(
    requests: AsyncIterator[TranscribeRequest],
    intake: Intake,
    stream: Stream,
    recognizer: Recognizer,
    settings: Settings,
) -> AsyncGenerator[TranscribeResponse]:
    """A reader that falls behind gets the newest transcript, not every one. Audio received before a fault counts."""
    reporter = Reporter(stream.language, intake.timing)
    receiving = asyncio.create_task(_receive(requests, intake, settings.asr_idle_seconds))
    recognizing = asyncio.create_task(recognizer.recognize(stream))
    for task in (receiving, recognizing):
        task.add_done_callback(lambda _: stream.tape.notify())
    try:
        sent = 0
        while not (recognizing.done() or (receiving.done() and not stream.tape.closed)):
            if (transcript := stream.assembler.transcript).revision == sent:
                await stream.tape.changed()
                continue
            sent = transcript.revision
            yield TranscribeResponse(partial=reporter.report(transcript))

        heard = reporter.report(stream.assembler.transcript)
        error = next(filter(None, (task.exception() for task in (recognizing, receiving) if task.done())), None)
        if error is None:
            yield TranscribeResponse(final=heard)
            return
        shown = error if isinstance(error, GreenroomError) else internal_error()
        yield TranscribeResponse(
            failed=Failed(problem=Problem(reason=shown.reason, detail=shown.detail), transcript=heard)
        )
        # Ending the call under a client that is still writing could cost it the message above.
        await asyncio.sleep(_HANG_UP_SECONDS)
        raise error
    finally:
        receiving.cancel()
        recognizing.cancel()
        await asyncio.gather(receiving, recognizing, return_exceptions=True)


async def _receive(requests: AsyncIterator[TranscribeRequest], intake: Intake, idle_seconds: float) -> None:
    loop = asyncio.get_running_loop()
    deadline = loop.time() + _LONGEST_STREAM_SECONDS
    try:
        while True:
            try:
                async with asyncio.timeout_at(min(loop.time() + idle_seconds, deadline)):
                    request = await anext(requests, None)
            except TimeoutError:
                raise InvalidInput(
                    "IDLE_TIMEOUT",
                    f"No audio came for {idle_seconds:g} seconds, or it came far too slowly. Record again to go on.",
                ) from None
            if request is None:
                break
            if not request.HasField("audio"):
                raise InvalidInput("INVALID_MESSAGE", "Only audio may follow `start`.")
            await intake.take(request.audio)
    except GreenroomError:
        await intake.close()
        raise
    await intake.close()
