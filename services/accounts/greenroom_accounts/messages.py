"""Stored records as the contract's messages."""

from greenroom.accounts.v1 import accounts_pb2 as pb
from greenroom_accounts.groups import Groups
from greenroom_accounts.records import Invite, User


async def accounts(users: list[User], groups: Groups) -> list[pb.Account]:
    names = await groups.names({group_id for user in users for group_id in user.group_ids})
    return [
        pb.Account(
            id=user.id,
            has_password=bool(user.password_hash),
            groups=[pb.Group(id=each, name=names[each]) for each in user.group_ids if each in names],
            **user.model_dump(include={"username", "admin", "owner", "disabled", "created_at", "last_seen_at"}),
        )
        for user in users
    ]


async def account(user: User, groups: Groups) -> pb.Account:
    return (await accounts([user], groups))[0]


def invite(stored: Invite) -> pb.Invite:
    return pb.Invite(id=stored.id, **stored.model_dump(include={"note", "group_ids", "max_uses", "uses", "expires_at"}))
