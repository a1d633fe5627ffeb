"""Manage users, groups and invites, and grant the admin role."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from pathlib import Path
from typing import Annotated, TypeVar

import typer

from greenroom.accounts.v1 import accounts_pb2 as pb
from greenroom.accounts.v1 import accounts_pb2_grpc
from greenroom.common.v1.common_pb2 import Caller
from greenroom_cli import owner
from greenroom_cli.configuration import DataDir
from greenroom_cli.failure import CommandError
from greenroom_cli.installation import connect
from greenroom_common.mesh import Mesh
from greenroom_common.names import name_key
from greenroom_common.paging import MAX_PAGE_SIZE

T = TypeVar("T")
Username = Annotated[str, typer.Argument(help="The account's name.")]
GroupName = Annotated[str, typer.Argument(help="The group's name.")]
OPERATOR = Caller(admin=True)

app = typer.Typer(help=__doc__, add_completion=False, no_args_is_help=True)


class Accounts:
    def __init__(self, mesh: Mesh) -> None:
        self.operator = accounts_pb2_grpc.OperatorServiceStub(mesh.channel("accounts"))
        self.admin = accounts_pb2_grpc.AdminServiceStub(mesh.channel("accounts"))

    async def user_id(self, username: str) -> str:
        return (await self.operator.FindUser(pb.FindUserRequest(username=username))).account.id

    async def groups(self) -> AsyncIterator[pb.Group]:
        request = pb.ListGroupsRequest(caller=OPERATOR, page_size=MAX_PAGE_SIZE)
        while True:
            page = await self.admin.ListGroups(request)
            for group in page.groups:
                yield group
            request.page_token = page.next_page_token
            if not request.page_token:
                return

    async def group_id(self, name: str) -> str:
        for group in [group async for group in self.groups()]:
            if name_key(group.name) == name_key(name):
                return group.id
        raise CommandError(f"There is no group {name!r}. `greenroom admin create-group` makes one.")


def _run(data_dir: Path | None, work: Callable[[Accounts], Awaitable[T]]) -> T:
    async def connected() -> T:
        async with Mesh(connect(data_dir)) as mesh:
            return await work(Accounts(mesh))

    return asyncio.run(connected())


def _for_user(data_dir: Path | None, username: str, work: Callable[[Accounts, str], Awaitable[T]]) -> T:
    async def found(accounts: Accounts) -> T:
        return await work(accounts, await accounts.user_id(username))

    return _run(data_dir, found)


@app.command()
def users(query: Annotated[str, typer.Argument(help="Part of a name.")] = "", data_dir: DataDir = None) -> None:
    """List accounts: name, last use, roles and groups, separated by tabs."""

    async def work(accounts: Accounts) -> None:
        request = pb.ListUsersRequest(caller=OPERATOR, query=query, page_size=MAX_PAGE_SIZE)
        while True:
            page = await accounts.admin.ListUsers(request)
            for user in page.users:
                roles = ",".join(role for role in ("owner", "admin", "disabled") if getattr(user, role)) or "user"
                member_of = ", ".join(group.name for group in user.groups)
                print(user.username, user.last_seen_at.ToDatetime().date(), roles, member_of, sep="\t")
            request.page_token = page.next_page_token
            if not request.page_token:
                return

    _run(data_dir, work)


@app.command()
def grant(username: Username, data_dir: DataDir = None) -> None:
    """Give an account the admin role."""
    _for_user(data_dir, username, lambda api, user: api.operator.SetAdmin(pb.SetAdminRequest(user_id=user, admin=True)))
    print(f"{username} is an admin. A signed-in session notices within 30 seconds.")


@app.command()
def revoke(username: Username, data_dir: DataDir = None) -> None:
    """Take the admin role away."""
    _for_user(data_dir, username, lambda api, user: api.operator.SetAdmin(pb.SetAdminRequest(user_id=user)))
    print(f"{username} is not an admin.")


@app.command()
def reset_password(username: Username, data_dir: DataDir = None) -> None:
    """Give an account a random password, and sign it out everywhere."""
    reply = _for_user(
        data_dir,
        username,
        lambda api, user: api.admin.ResetPassword(pb.ResetPasswordRequest(caller=OPERATOR, user_id=user)),
    )
    print(f"The new password of {username} is {reply.password}")


def _set_disabled(data_dir: Path | None, username: str, disabled: bool) -> None:
    _for_user(
        data_dir,
        username,
        lambda api, user: api.admin.SetDisabled(
            pb.SetDisabledRequest(caller=OPERATOR, user_id=user, disabled=disabled)
        ),
    )
    print(f"{username} is {'disabled' if disabled else 'enabled'}.")


@app.command()
def disable(username: Username, data_dir: DataDir = None) -> None:
    """Sign an account out and keep it from signing in. Its data stays."""
    _set_disabled(data_dir, username, True)


@app.command()
def enable(username: Username, data_dir: DataDir = None) -> None:
    """Let a disabled account sign in again."""
    _set_disabled(data_dir, username, False)


@app.command()
def delete_user(
    username: Username,
    data_dir: DataDir = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Delete an account with its interviews and documents."""
    if not yes:
        typer.confirm(f"Delete {username} and all of their data for good?", abort=True)
    reply = _for_user(
        data_dir,
        username,
        lambda api, user: api.admin.DeleteUser(pb.DeleteUserRequest(caller=OPERATOR, user_id=user), timeout=20),
    )
    print(
        f"{username} is deleted."
        if reply.complete
        else f"{username} is closed; the data goes once every service is up."
    )


@app.command()
def groups(data_dir: DataDir = None) -> None:
    """List groups and their numbers of members."""

    async def work(accounts: Accounts) -> None:
        async for group in accounts.groups():
            print(group.name, group.member_count, sep="\t")

    _run(data_dir, work)


@app.command()
def create_group(name: GroupName, data_dir: DataDir = None) -> None:
    """Create a group."""
    _run(data_dir, lambda api: api.admin.CreateGroup(pb.CreateGroupRequest(caller=OPERATOR, name=name)))
    print(f"Created the group {name}.")


@app.command()
def delete_group(name: GroupName, data_dir: DataDir = None) -> None:
    """Delete a group. Its members keep their accounts."""

    async def work(accounts: Accounts) -> None:
        request = pb.DeleteGroupRequest(caller=OPERATOR, group_id=await accounts.group_id(name))
        await accounts.admin.DeleteGroup(request, timeout=40)

    _run(data_dir, work)
    print(f"Deleted the group {name}.")


@app.command()
def add_member(group: GroupName, username: Username, data_dir: DataDir = None) -> None:
    """Put an account in a group."""

    async def work(accounts: Accounts, user: str) -> None:
        request = pb.AddMemberRequest(caller=OPERATOR, group_id=await accounts.group_id(group), user_id=user)
        await accounts.admin.AddMember(request)

    _for_user(data_dir, username, work)
    print(f"{username} is in {group}.")


@app.command()
def remove_member(group: GroupName, username: Username, data_dir: DataDir = None) -> None:
    """Take an account out of a group."""

    async def work(accounts: Accounts, user: str) -> None:
        request = pb.RemoveMemberRequest(caller=OPERATOR, group_id=await accounts.group_id(group), user_id=user)
        await accounts.admin.RemoveMember(request)

    _for_user(data_dir, username, work)
    print(f"{username} is not in {group}.")


@app.command()
def invite(
    uses: Annotated[int, typer.Option(min=1, max=10_000, help="How many accounts it can create.")] = 1,
    days: Annotated[int, typer.Option(min=1, max=365, help="How long it works.")] = 14,
    group: Annotated[list[str] | None, typer.Option(help="A group that new accounts join. Repeatable.")] = None,
    note: Annotated[str, typer.Option(help="Whom it is for.")] = "",
    data_dir: DataDir = None,
) -> None:
    """Print a link with which people can register."""

    async def work(accounts: Accounts) -> str:
        group_ids = [await accounts.group_id(name) for name in group or ()]
        request = pb.CreateInviteRequest(
            caller=OPERATOR, note=note, group_ids=group_ids, max_uses=uses, valid_days=days
        )
        return (await accounts.admin.CreateInvite(request)).code

    print(f"{connect(data_dir).public_address}/join#{_run(data_dir, work)}")


@app.command()
def owner_link(data_dir: DataDir = None) -> None:
    """Print a one-time link that signs the browser in as the owner."""
    print(asyncio.run(owner.owner_link(connect(data_dir), only_if_unclaimed=False)))
