"""List or replay the turn repairs that were given up on."""

import asyncio
from functools import partial
from typing import Annotated

import typer

from greenroom.compensator.v1 import compensator_pb2 as pb
from greenroom.compensator.v1 import compensator_pb2_grpc as rpc
from greenroom_cli.configuration import DataDir
from greenroom_cli.failure import CommandError
from greenroom_cli.installation import connect
from greenroom_common.mesh import Mesh
from greenroom_common.paging import every_page
from greenroom_common.text.controls import printable

DEADLINE_SECONDS = 120

app = typer.Typer(add_completion=False, no_args_is_help=True, help=__doc__)


@app.command("list")
def list_dead_letters(data_dir: DataDir = None) -> None:
    """Show each dead letter with its cause."""

    async def run() -> None:
        async with Mesh(connect(data_dir)) as mesh:
            compensator = rpc.CompensatorServiceStub(mesh.channel("compensator"))
            backlog = await compensator.GetBacklog(pb.GetBacklogRequest())
            print(f"Repairs waiting: {backlog.waiting}. Dead letters: {backlog.dead_letters}.")
            list_letters = partial(compensator.ListDeadLetters, timeout=DEADLINE_SECONDS)
            async for page in every_page(list_letters, pb.ListDeadLettersRequest()):
                for letter in page.dead_letters:
                    turns = ",".join(map(str, letter.sequences))
                    queued = letter.queued_at.ToJsonString()
                    line = f"{letter.id}  {queued}  interview {letter.interview_id} turns {turns}  {letter.cause}"
                    print(printable(line))

    asyncio.run(run())


@app.command()
def replay(
    ids: Annotated[list[str] | None, typer.Argument(help="As `list` shows them; all by default.")] = None,
    data_dir: DataDir = None,
) -> None:
    """Queue dead letters again, once their cause is mended."""

    async def run() -> None:
        async with Mesh(connect(data_dir)) as mesh:
            compensator = rpc.CompensatorServiceStub(mesh.channel("compensator"))
            reply = await compensator.ReplayDeadLetters(pb.ReplayDeadLettersRequest(ids=ids), timeout=DEADLINE_SECONDS)
        print(f"Queued again: {reply.replayed}.")
        if ids and reply.replayed < len(set(ids)):
            raise CommandError("Some of those ids name no dead letter. `greenroom repairs list` shows them.")

    asyncio.run(run())
