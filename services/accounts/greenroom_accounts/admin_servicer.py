"""What admins do with other people's accounts. A caller with the role and no id is the command line."""

from greenroom.accounts.v1 import accounts_pb2 as pb
from greenroom.common.v1.common_pb2 import Caller
from greenroom_accounts import credentials, messages
from greenroom_accounts.parts import Parts
from greenroom_accounts.records import Group, User
from greenroom_accounts.sessions import REVOKE_ALL
from greenroom_common import paging
from greenroom_common.errors import Forbidden, InvalidInput, require_admin
from greenroom_common.server import Context


class AdminServicer(Parts):
    async def ListUsers(self, request: pb.ListUsersRequest, context: Context) -> pb.ListUsersResponse:
        await self._admit(request.caller)
        size = paging.page_size(request.page_size)
        if len(request.user_ids) > paging.MAX_PAGE_SIZE:
            raise InvalidInput("INVALID_REQUEST", f"Name at most {paging.MAX_PAGE_SIZE} user_ids at a time.")
        found = await self.users.page(
            query=request.query[: credentials.MAX_NAME_LENGTH + 1],
            group_id=request.group_id,
            ids=list(request.user_ids),
            after=_name_in(request.page_token),
            limit=size + 1,
        )
        users = await messages.accounts(found[:size], self.groups)
        return pb.ListUsersResponse(users=users, next_page_token=_token_after(found, size))

    async def SetDisabled(self, request: pb.SetDisabledRequest, context: Context) -> pb.SetDisabledResponse:
        await self._admit_over(request.caller, request.user_id)
        fields = {"disabled": True, **REVOKE_ALL} if request.disabled else {"disabled": False}
        user = await self.sessions.change_one(request.user_id, {"$set": fields})
        return pb.SetDisabledResponse(account=await messages.account(user, self.groups))

    async def ResetPassword(self, request: pb.ResetPasswordRequest, context: Context) -> pb.ResetPasswordResponse:
        await self._admit_over(request.caller, request.user_id)
        password = credentials.new_code()
        fields = {"password_hash": await self.passwords.hash(password), **REVOKE_ALL}
        await self.sessions.change_one(request.user_id, {"$set": fields})
        return pb.ResetPasswordResponse(password=password)

    async def DeleteUser(self, request: pb.DeleteUserRequest, context: Context) -> pb.DeleteUserResponse:
        await self._admit_over(request.caller, request.user_id)
        return pb.DeleteUserResponse(complete=await self.erasure.delete(request.user_id))

    async def CreateGroup(self, request: pb.CreateGroupRequest, context: Context) -> pb.CreateGroupResponse:
        await self._admit(request.caller)
        group = await self.groups.create(credentials.checked_group_name(request.name))
        return pb.CreateGroupResponse(group=pb.Group(id=group.id, name=group.name, member_count=0))

    async def ListGroups(self, request: pb.ListGroupsRequest, context: Context) -> pb.ListGroupsResponse:
        await self._admit(request.caller)
        size = paging.page_size(request.page_size)
        found = await self.groups.page(after=_name_in(request.page_token), limit=size + 1)
        groups = [
            pb.Group(id=group.id, name=group.name, member_count=await self.users.count_members(group.id))
            for group in found[:size]
        ]
        return pb.ListGroupsResponse(groups=groups, next_page_token=_token_after(found, size))

    async def DeleteGroup(self, request: pb.DeleteGroupRequest, context: Context) -> pb.DeleteGroupResponse:
        await self._admit(request.caller)
        await self.groups.require(request.group_id)
        # Members first: after a crash in between, the group is still listed and can be deleted again.
        await self.users.empty_group(request.group_id)
        await self.groups.delete(request.group_id)
        await self.mirror.catch_up()
        return pb.DeleteGroupResponse()

    async def AddMember(self, request: pb.AddMemberRequest, context: Context) -> pb.AddMemberResponse:
        await self._admit(request.caller)
        await self.groups.require(request.group_id)
        await self.sessions.change_one(request.user_id, {"$addToSet": {"group_ids": request.group_id}})
        return pb.AddMemberResponse()

    async def RemoveMember(self, request: pb.RemoveMemberRequest, context: Context) -> pb.RemoveMemberResponse:
        await self._admit(request.caller)
        await self.sessions.change_one(request.user_id, {"$pull": {"group_ids": request.group_id}})
        return pb.RemoveMemberResponse()

    async def CreateInvite(self, request: pb.CreateInviteRequest, context: Context) -> pb.CreateInviteResponse:
        await self._admit(request.caller)
        group_ids = list(dict.fromkeys(request.group_ids))
        await self.groups.require(*group_ids)
        invite, code = await self.invites.create(request.note, group_ids, request.max_uses, request.valid_days)
        return pb.CreateInviteResponse(invite=messages.invite(invite), code=code)

    async def ListInvites(self, request: pb.ListInvitesRequest, context: Context) -> pb.ListInvitesResponse:
        await self._admit(request.caller)
        invites, token = await self.invites.page(request.page_token, paging.page_size(request.page_size))
        return pb.ListInvitesResponse(invites=map(messages.invite, invites), next_page_token=token)

    async def DeleteInvite(self, request: pb.DeleteInviteRequest, context: Context) -> pb.DeleteInviteResponse:
        await self._admit(request.caller)
        await self.invites.delete(request.invite_id)
        return pb.DeleteInviteResponse()

    async def _admit(self, caller: Caller) -> None:
        """Looks the role up afresh, since a gateway may remember one that has been taken away."""
        holder = {"_id": caller.user_id, "admin": True, "disabled": False}
        require_admin(caller.admin and (not caller.user_id or bool(await self.users.find(holder))))

    async def _admit_over(self, caller: Caller, user_id: str) -> None:
        """One admin cannot lock out or take over another."""
        await self._admit(caller)
        target = await self.users.get(user_id)
        if caller.user_id and (target.admin or target.owner):
            raise Forbidden("TARGET_IS_ADMIN", "This is done to an admin's account only with `greenroom admin`.")


def _token_after(found: list[User] | list[Group], size: int) -> str:
    return found[size - 1].name_key.encode().hex() if len(found) > size else ""


def _name_in(page_token: str) -> str:
    try:
        return bytes.fromhex(page_token).decode()
    except ValueError:
        raise paging.invalid_token() from None
