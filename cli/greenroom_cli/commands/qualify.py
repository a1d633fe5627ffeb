"""Examine whichever model scores answers."""

import asyncio

import typer

from greenroom.common.v1.common_pb2 import Caller
from greenroom.interview.v1 import qualification_pb2 as pb
from greenroom.interview.v1.qualification_pb2_grpc import QualificationServiceStub
from greenroom_cli.configuration import DataDir
from greenroom_cli.installation import connect
from greenroom_common.mesh import Mesh

DEADLINE_SECONDS = 900

app = typer.Typer(add_completion=False)


@app.command()
def qualify(data_dir: DataDir = None) -> None:
    """Have the running installation mark a short exam, and say how well it did. Exits with 1 if it fails."""

    async def sit() -> pb.QualifyResponse:
        async with Mesh(connect(data_dir)) as mesh:
            print("Marking the exam. This takes a minute or two.", flush=True)
            request = pb.QualifyRequest(caller=Caller(user_id="operator", admin=True))
            return await QualificationServiceStub(mesh.channel("interview")).Qualify(request, timeout=DEADLINE_SECONDS)

    result = asyncio.run(sit())
    print(f"Evaluator      {result.evaluator}")
    print(f"Agreement      r = {result.agreement:.2f} on {result.answer_count} answers")
    print(f"Mean error     {result.mean_error:.0f} points")
    print(f"Traps passed   {result.traps_passed} of {result.trap_count}")
    print(f"Each answer    {result.seconds:.1f} seconds, {result.tokens} tokens")
    for each in result.misjudgements:
        print(f"Misjudged      {each.answer}: {each.given}, where {each.fair} is fair")
    print("It passes." if result.passed else "It does not pass, so treat its scores as a rough guide.")
    raise typer.Exit(0 if result.passed else 1)
