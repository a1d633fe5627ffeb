"""Manage users, groups and invites, and grant the admin role."""

import asyncio
import inspect
from collections.abc import Awaitable, Callable
from functools import wraps
from typing import Annotated, Any

import typer

from greenroom.accounts.v1 import accounts_pb2 as pb
from greenroom.accounts.v1 import accounts_pb2_grpc
from greenroom.common.v1.common_pb2 import Caller
from greenroom_cli import owner
from greenroom_cli.configuration import DataDir, Settings
from greenroom_cli.failure import CommandError
from greenroom_cli.installation import connect
from greenroom_common.mesh import Mesh
from greenroom_common.names import name_key
from greenroom_common.paging import every_page

Username = Annotated[str, typer.Argument(help="The account's name.")]
GroupName = Annotated[str, typer.Argument(help="The group's name.")]
OPERATOR = Caller(admin=True)

app = typer.Typer(help=__doc__, add_completion=False, no_args_is_help=True)


class Accounts:
    def __init__(self, settings: Settings, mesh: Mesh) -> None:
        self.settings = settings
        self.operator = accounts_pb2_grpc.OperatorServiceStub(mesh.channel("accounts"))
        self.admin = accounts_pb2_grpc.AdminServiceStub(mesh.channel("accounts"))

    async def user_id(self, username: str, *, losing_access: bool = False) -> str:
        found = await self.operator.FindUser(pb.FindUserRequest(username=username))
        if losing_access and found.last_admin:
            print(f"{username} is the only admin. `greenroom admin grant` or `owner-link` makes another.")
        return found.account.id

    async def groups(self) -> list[pb.Group]:
        pages = every_page(self.admin.ListGroups, pb.ListGroupsRequest(caller=OPERATOR))
        return [group async for page in pages for group in page.groups]

    async def group_id(self, name: str) -> str:
        for group in await self.groups():
            if name_key(group.name) == name_key(name):
                return group.id
        raise CommandError(f"There is no group {name!r}. `greenroom admin create-group` makes one.")


def command(work: Callable[..., Awaitable[None]]) -> None:
    """Declares a command with a `--data-dir`, and hands it that installation's accounts as its first argument."""

    async def connected(settings: Settings, arguments: dict[str, Any]) -> None:
        async with Mesh(settings) as mesh:
            await work(Accounts(settings, mesh), **arguments)

    @wraps(work)
    def run(data_dir: DataDir, **arguments: Any) -> None:
        asyncio.run(connected(connect(data_dir), arguments))

    _, *parameters = inspect.signature(work).parameters.values()
    folder = inspect.Parameter("data_dir", inspect.Parameter.KEYWORD_ONLY, default=None, annotation=DataDir)
    vars(run)["__signature__"] = inspect.Signature([*parameters, folder])
    app.command()(run)


@command
async def users(api: Accounts, query: Annotated[str, typer.Argument(help="Part of a name.")] = "") -> None:
    """List accounts: name, last use, roles and groups, separated by tabs."""
    async for page in every_page(api.admin.ListUsers, pb.ListUsersRequest(caller=OPERATOR, query=query)):
        for user in page.users:
            roles = ",".join(role for role in ("owner", "admin", "disabled") if getattr(user, role)) or "user"
            member_of = ", ".join(group.name for group in user.groups)
            print(user.username, user.last_seen_at.ToDatetime().date(), roles, member_of, sep="\t")


@command
async def grant(api: Accounts, username: Username) -> None:
    """Give an account the admin role."""
    await api.operator.SetAdmin(pb.SetAdminRequest(user_id=await api.user_id(username), admin=True))
    print(f"{username} is an admin. A signed-in session notices within 30 seconds.")


@command
async def revoke(api: Accounts, username: Username) -> None:
    """Take the admin role away."""
    await api.operator.SetAdmin(pb.SetAdminRequest(user_id=await api.user_id(username, losing_access=True)))
    print(f"{username} is not an admin.")


@command
async def reset_password(api: Accounts, username: Username) -> None:
    """Give an account a random password, and sign it out everywhere."""
    reply = await api.admin.ResetPassword(pb.ResetPasswordRequest(caller=OPERATOR, user_id=await api.user_id(username)))
    print(f"The new password of {username} is {reply.password}")


@command
async def disable(api: Accounts, username: Username) -> None:
    """Sign an account out and keep it from signing in. Its data stays."""
    user_id = await api.user_id(username, losing_access=True)
    await api.admin.SetDisabled(pb.SetDisabledRequest(caller=OPERATOR, user_id=user_id, disabled=True))
    print(f"{username} is disabled.")


@command
async def enable(api: Accounts, username: Username) -> None:
    """Let a disabled account sign in again."""
    await api.admin.SetDisabled(pb.SetDisabledRequest(caller=OPERATOR, user_id=await api.user_id(username)))
    print(f"{username} is enabled.")


@command
async def delete_user(
    api: Accounts, username: Username, yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False
) -> None:
    """Delete an account with its interviews and documents."""
    request = pb.DeleteUserRequest(caller=OPERATOR, user_id=await api.user_id(username, losing_access=True))
    if not yes:
        typer.confirm(f"Delete {username} and all of their data for good?", abort=True)
    complete = (await api.admin.DeleteUser(request, timeout=20)).complete
    print(f"{username} is deleted." if complete else f"{username} is closed; the data goes once every service is up.")


@command
async def groups(api: Accounts) -> None:
    """List groups and their numbers of members."""
    for group in await api.groups():
        print(group.name, group.member_count, sep="\t")


@command
async def create_group(api: Accounts, name: GroupName) -> None:
    """Create a group."""
    await api.admin.CreateGroup(pb.CreateGroupRequest(caller=OPERATOR, name=name))
    print(f"Created the group {name}.")


@command
async def delete_group(api: Accounts, name: GroupName) -> None:
    """Delete a group. Its members keep their accounts."""
    await api.admin.DeleteGroup(pb.DeleteGroupRequest(caller=OPERATOR, group_id=await api.group_id(name)), timeout=40)
    print(f"Deleted the group {name}.")


@command
async def add_member(api: Accounts, group: GroupName, username: Username) -> None:
    """Put an account in a group."""
    user_id, group_id = await api.user_id(username), await api.group_id(group)
    await api.admin.AddMember(pb.AddMemberRequest(caller=OPERATOR, group_id=group_id, user_id=user_id))
    print(f"{username} is in {group}.")


@command
async def remove_member(api: Accounts, group: GroupName, username: Username) -> None:
    """Take an account out of a group."""
    user_id, group_id = await api.user_id(username), await api.group_id(group)
    await api.admin.RemoveMember(pb.RemoveMemberRequest(caller=OPERATOR, group_id=group_id, user_id=user_id))
    print(f"{username} is not in {group}.")


@command
async def invite(
    api: Accounts,
    uses: Annotated[int, typer.Option(min=1, max=10_000, help="How many accounts it can create.")] = 1,
    days: Annotated[int, typer.Option(min=1, max=365, help="How long it works.")] = 14,
    group: Annotated[list[str] | None, typer.Option(help="A group that new accounts join. Repeatable.")] = None,
    note: Annotated[str, typer.Option(help="Whom it is for.")] = "",
) -> None:
    """Print a link with which people can register."""
    group_ids = [await api.group_id(name) for name in group or ()]
    request = pb.CreateInviteRequest(caller=OPERATOR, note=note, group_ids=group_ids, max_uses=uses, valid_days=days)
    print(f"{api.settings.public_address}/join#{(await api.admin.CreateInvite(request)).code}")


@command
async def owner_link(api: Accounts) -> None:
    """Print a one-time link that signs the browser in as the owner."""
    print(await owner.owner_link(api.settings, only_if_unclaimed=False))
