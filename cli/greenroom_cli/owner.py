"""The installation's owner: whoever can read its data folder."""

from greenroom.accounts.v1 import accounts_pb2, accounts_pb2_grpc
from greenroom_cli.configuration import Settings
from greenroom_common.mesh import Mesh


async def owner_token(settings: Settings) -> str:
    """A bearer token of the account that the owner link opens in the browser."""
    async with Mesh(settings) as mesh:
        operator = accounts_pb2_grpc.OperatorServiceStub(mesh.channel("accounts"))
        return (await operator.SignInOwner(accounts_pb2.SignInOwnerRequest())).token


async def owner_link(settings: Settings, *, only_if_unclaimed: bool) -> str:
    """The code follows `#`, so that it reaches no log or proxy. Empty if no link was made."""
    async with Mesh(settings) as mesh:
        operator = accounts_pb2_grpc.OperatorServiceStub(mesh.channel("accounts"))
        reply = await operator.CreateOwnerLink(accounts_pb2.CreateOwnerLinkRequest(only_if_unclaimed=only_if_unclaimed))
    return reply.code and f"{settings.public_address}/owner#{reply.code}"
