"""What people do with their own account."""

from greenroom.accounts.v1 import accounts_pb2 as pb
from greenroom.common.v1.common_pb2 import Caller
from greenroom_accounts import credentials, messages
from greenroom_accounts.parts import Parts
from greenroom_accounts.records import User, now
from greenroom_accounts.sessions import adding, entry_for
from greenroom_common.errors import Conflict, Forbidden, Unauthenticated
from greenroom_common.mongo_store import Document
from greenroom_common.names import name_key
from greenroom_common.server import Context


class AccountsServicer(Parts):
    async def Register(self, request: pb.RegisterRequest, context: Context) -> pb.RegisterResponse:
        username = credentials.checked_username(request.username)
        password_hash = await self.passwords.hash(credentials.checked_password(request.password))
        user = User(username=username, name_key=name_key(username), password_hash=password_hash)
        token = credentials.new_token(user.id)
        user.tokens = [entry_for(token)]
        async with self.invites.redeemed(request.invite_code) as group_ids:
            user.group_ids = list(await self.groups.names(group_ids))
            await self.users.create(user)
        await self.mirror.publish(user)
        return pb.RegisterResponse(token=token, account=await messages.account(user, self.groups))

    async def SignIn(self, request: pb.SignInRequest, context: Context) -> pb.SignInResponse:
        refusal = Unauthenticated("WRONG_CREDENTIALS", "The username or password is wrong. Check both and try again.")
        user = await self.users.find({"name_key": name_key(request.username)})
        if not await self.passwords.matches(user.password_hash if user else None, request.password) or not user:
            raise refusal
        if user.disabled:
            raise Forbidden("ACCOUNT_DISABLED", "This account is disabled. Ask an admin to enable it.")
        token = credentials.new_token(user.id)
        if not (user := await self.sessions.change(_unchanged(user), adding(token))):
            raise refusal
        return pb.SignInResponse(token=token, account=await messages.account(user, self.groups))

    async def SignOut(self, request: pb.SignOutRequest, context: Context) -> pb.SignOutResponse:
        await self.sessions.revoke(request.token)
        return pb.SignOutResponse()

    async def CheckToken(self, request: pb.CheckTokenRequest, context: Context) -> pb.CheckTokenResponse:
        return pb.CheckTokenResponse(caller=await self.sessions.check(request.token))

    async def GetAccount(self, request: pb.GetAccountRequest, context: Context) -> pb.GetAccountResponse:
        return pb.GetAccountResponse(account=await messages.account(await self._own(request.caller), self.groups))

    async def ChangePassword(self, request: pb.ChangePasswordRequest, context: Context) -> pb.ChangePasswordResponse:
        new_password = credentials.checked_password(request.new_password)
        user = await self._confirmed(request.caller, request.current_password)
        token = credentials.new_token(user.id)
        fields = {"password_hash": await self.passwords.hash(new_password), "tokens": [entry_for(token).model_dump()]}
        update = {"$set": {**fields, "last_seen_at": now()}, "$unset": {"link": ""}}
        if not await self.sessions.change(_unchanged(user), update):
            raise _wrong_password()
        return pb.ChangePasswordResponse(token=token)

    async def DeleteAccount(self, request: pb.DeleteAccountRequest, context: Context) -> pb.DeleteAccountResponse:
        user = await self._confirmed(request.caller, request.password)
        if not request.even_if_last_admin and await self.users.is_last_admin(user):
            raise Conflict(
                "LAST_ADMIN",
                "You are the only admin. Without you, nobody can manage people or models until someone runs "
                "`greenroom admin owner-link` on the server. Have another admin made first, or set even_if_last_admin.",
            )
        return pb.DeleteAccountResponse(complete=await self.erasure.delete(user.id))

    async def ClaimOwner(self, request: pb.ClaimOwnerRequest, context: Context) -> pb.ClaimOwnerResponse:
        refusal = Forbidden(
            "INVALID_OWNER_LINK", "This link is used or expired. Run `greenroom admin owner-link` for a new one."
        )
        linked = {"owner": True, "link.digest": credentials.digest(request.code), "link.expires_at": {"$gt": now()}}
        if not (user := await self.users.find(linked)):
            raise refusal
        token = credentials.new_token(user.id)
        update = {**adding(token), "$unset": {"link": ""}}
        update["$set"] |= {"admin": True, "disabled": False}
        if request.username:
            username = credentials.checked_username(request.username)
            update["$set"] |= {"username": username, "name_key": name_key(username)}
        if request.password:
            update["$set"]["password_hash"] = await self.passwords.hash(credentials.checked_password(request.password))
            if user.password_hash:  # Replacing a password revokes tokens here as everywhere.
                update["$set"]["tokens"] = update.pop("$push")["tokens"]["$each"]
        if not (user := await self.sessions.change(linked, update)):
            raise refusal
        return pb.ClaimOwnerResponse(token=token, account=await messages.account(user, self.groups))

    async def _own(self, caller: Caller) -> User:
        if user := await self.users.find({"_id": caller.user_id, "disabled": False}):
            return user
        raise credentials.invalid_token()

    async def _confirmed(self, caller: Caller, password: str) -> User:
        user = await self._own(caller)
        if user.password_hash and not await self.passwords.matches(user.password_hash, password):
            raise _wrong_password()
        return user


def _unchanged(user: User) -> Document:
    """Matches only if no reset or disabling overtook the slow check of the password."""
    return {"_id": user.id, "password_hash": user.password_hash, "disabled": False}


def _wrong_password() -> Forbidden:
    # Not Unauthenticated, which tells a client to drop a token that is still good.
    return Forbidden("WRONG_PASSWORD", "That is not the account's current password. Try again.")
