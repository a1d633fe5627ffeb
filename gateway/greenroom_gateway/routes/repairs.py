"""The repair queue, for admins."""

from greenroom.compensator.v1 import compensator_pb2
from greenroom_gateway.transcoding import ADMIN, Routes

routes = Routes("admin", peer="compensator", service=compensator_pb2.DESCRIPTOR.services_by_name["CompensatorService"])
routes.rpc("GET /v1/admin/repairs", "ListDeadLetters", policy=ADMIN)
routes.rpc("GET /v1/admin/repairs/backlog", "GetBacklog", policy=ADMIN)
routes.rpc("POST /v1/admin/repairs/replay", "ReplayDeadLetters", policy=ADMIN, deadline_seconds=120)
