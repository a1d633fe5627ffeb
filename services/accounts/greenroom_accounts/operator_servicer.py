"""What the command line may do, on the strength of the service secret."""

import secrets
from contextlib import suppress
from datetime import timedelta

from greenroom.accounts.v1 import accounts_pb2 as pb
from greenroom_accounts import credentials, messages
from greenroom_accounts.parts import Parts
from greenroom_accounts.records import User, now
from greenroom_accounts.sessions import adding
from greenroom_accounts.users import no_such_user
from greenroom_common.errors import Conflict
from greenroom_common.names import name_key
from greenroom_common.server import Context

LINK_LIFETIME = timedelta(days=1)


class OperatorServicer(Parts):
    async def SignInOwner(self, request: pb.SignInOwnerRequest, context: Context) -> pb.SignInOwnerResponse:
        owner = await self._owner()
        token = credentials.new_token(owner.id)
        await self.sessions.change({"_id": owner.id}, adding(token))
        return pb.SignInOwnerResponse(token=token)

    async def CreateOwnerLink(self, request: pb.CreateOwnerLinkRequest, context: Context) -> pb.CreateOwnerLinkResponse:
        owner = await self._owner()
        if request.only_if_unclaimed and owner.password_hash:
            return pb.CreateOwnerLinkResponse()
        code = credentials.new_code()
        link = {"digest": credentials.digest(code), "expires_at": now() + LINK_LIFETIME}
        await self.sessions.change({"_id": owner.id}, {"$set": {"link": link}})
        return pb.CreateOwnerLinkResponse(code=code)

    async def FindUser(self, request: pb.FindUserRequest, context: Context) -> pb.FindUserResponse:
        if user := await self.users.find({"name_key": name_key(request.username)}):
            account = await messages.account(user, self.groups)
            return pb.FindUserResponse(account=account, last_admin=await self.users.is_last_admin(user))
        raise no_such_user()

    async def SetAdmin(self, request: pb.SetAdminRequest, context: Context) -> pb.SetAdminResponse:
        await self.sessions.change_one(request.user_id, {"$set": {"admin": request.admin}})
        return pb.SetAdminResponse()

    async def _owner(self) -> User:
        while not (owner := await self.users.find({"owner": True})):
            with suppress(Conflict):  # Another caller was first.
                name = f"owner-{secrets.token_hex(2)}"
                await self.users.create(User(username=name, name_key=name_key(name), owner=True, admin=True))
        return owner
