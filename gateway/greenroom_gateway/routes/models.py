"""Which models are in use, and the admin's choice of them."""

from greenroom.aigateway.v1 import admin_pb2, aigateway_pb2
from greenroom.interview.v1 import qualification_pb2
from greenroom_gateway.transcoding import ADMIN, Routes

routes = Routes("models", peer="aigateway", service=aigateway_pb2.DESCRIPTOR.services_by_name["AiGatewayService"])
routes.rpc("GET /v1/models", "ListStages")

admin = Routes("admin", peer="aigateway", service=admin_pb2.DESCRIPTOR.services_by_name["AiAdminService"])
admin.rpc("GET /v1/admin/presets", "ListPresets", policy=ADMIN)
admin.rpc("GET /v1/admin/providers", "ListProviders", policy=ADMIN)
admin.rpc("PUT /v1/admin/providers/{name}", "PutProvider", reply="provider", policy=ADMIN)
admin.rpc("DELETE /v1/admin/providers/{name}", "DeleteProvider", status=204, policy=ADMIN)
admin.rpc("POST /v1/admin/provider-checks", "CheckProviders", policy=ADMIN, deadline_seconds=60)
admin.rpc("GET /v1/admin/bindings", "ListBindings", policy=ADMIN)
admin.rpc("PUT /v1/admin/bindings/{stage}", "PutBinding", reply="binding", policy=ADMIN)
admin.rpc("DELETE /v1/admin/bindings/{stage}", "DeleteBinding", reply="binding", policy=ADMIN)
admin.rpc("GET /v1/admin/breakers", "ListBreakers", policy=ADMIN)
admin.rpc("POST /v1/admin/breakers/{name}/reset", "ResetBreaker", status=204, policy=ADMIN)
admin.rpc("GET /v1/admin/budgets", "GetBudgets", reply="budgets", policy=ADMIN)
admin.rpc("PUT /v1/admin/budgets", "PutBudgets", reply="budgets", policy=ADMIN)
admin.rpc("GET /v1/admin/usage", "ListUsage", policy=ADMIN)

exam = Routes("admin", peer="interview", service=qualification_pb2.DESCRIPTOR.services_by_name["QualificationService"])
exam.rpc("POST /v1/admin/qualification", "Qualify", policy=ADMIN, deadline_seconds=900)
