"""Registering, signing in, and a person's own account."""

from collections.abc import Awaitable, Callable
from typing import Any

from pydantic import BaseModel, Field
from starlette.requests import Request

from greenroom.accounts.v1 import accounts_pb2, accounts_pb2_grpc
from greenroom_common.errors import Forbidden
from greenroom_gateway.edge import Policy, bearer_token, caller_of, edge_of
from greenroom_gateway.transcoding import ANYONE, Routes

Send = Callable[[], Awaitable[Any]]
_CREDENTIALS_BYTES = 32 * 1024
SIGNING_IN = Policy(who="anyone", max_body_bytes=_CREDENTIALS_BYTES)
REGISTERING = Policy(who="anyone", limit="register", max_body_bytes=_CREDENTIALS_BYTES)

routes = Routes("accounts", peer="accounts", service=accounts_pb2.DESCRIPTOR.services_by_name["AccountsService"])


class Registration(BaseModel):
    invite_required: bool = Field(description="Whether registering needs an `invite_code`.")


async def _by_invitation(request: Request, message: accounts_pb2.RegisterRequest, send: Send) -> Any:
    if edge_of(request).access.invite_required(request) and not message.invite_code:
        raise Forbidden("INVITE_REQUIRED", "Registration here is by invitation. Ask an admin for an invite.")
    return _remembering_browser(request, await send())


async def _counting_guesses(request: Request, message: accounts_pb2.SignInRequest, send: Send) -> Any:
    async with edge_of(request).access.guessing(request, message.username):
        return _remembering_browser(request, await send())


async def _confirming_and_revoking(request: Request, message: Any, send: Send) -> Any:
    access, user_id = edge_of(request).access, caller_of(request).user_id
    async with access.guessing(request, user_id, signed_in=True):
        try:
            return await send()
        finally:  # A call that failed may still have taken effect.
            access.forget(user_id)


async def _revoking_owners_tokens(request: Request, message: Any, send: Send) -> Any:
    reply = await send()
    edge_of(request).access.forget(reply.account.id)
    return _remembering_browser(request, reply)


def _remembering_browser(request: Request, reply: Any) -> Any:
    request.scope["set_cookie"] = edge_of(request).access.browsers.cookie_for(reply.account.username)
    return reply


routes.rpc("POST /v1/accounts", "Register", status=201, policy=REGISTERING, around=_by_invitation)
routes.rpc("POST /v1/tokens", "SignIn", status=201, policy=SIGNING_IN, around=_counting_guesses)
routes.rpc("POST /v1/owner", "ClaimOwner", status=201, policy=SIGNING_IN, around=_revoking_owners_tokens)
routes.rpc("GET /v1/account", "GetAccount", reply="account")
routes.rpc("POST /v1/account/password", "ChangePassword", around=_confirming_and_revoking)
routes.rpc("POST /v1/account/delete", "DeleteAccount", deadline_seconds=20, around=_confirming_and_revoking)


@routes.handler("GET /v1/registration", policy=ANYONE)
async def get_registration(request: Request) -> Registration:
    """Says whether anyone may register."""
    return Registration(invite_required=edge_of(request).access.invite_required(request))


@routes.handler("DELETE /v1/tokens/current", status_code=204)
async def sign_out(request: Request) -> None:
    """Revokes the token that this request carries."""
    edge = edge_of(request)
    accounts = accounts_pb2_grpc.AccountsServiceStub(edge.mesh.channel("accounts"))
    try:
        await accounts.SignOut(accounts_pb2.SignOutRequest(token=bearer_token(request)))
    finally:
        edge.access.forget(caller_of(request).user_id)
