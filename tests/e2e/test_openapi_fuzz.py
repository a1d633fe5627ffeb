"""Seeded Schemathesis over every operation in the OpenAPI document: no input may cause a 5xx."""

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode

from greenroom_gateway.app import create_app
from greenroom_gateway.settings import Settings
from tests.support.candidate import make_belongings
from tests.support.mesh import LocalMesh

SCHEMA = schemathesis.openapi.from_dict(create_app(Settings()).openapi())
OPERATIONS = {result.ok().label: result.ok() for result in SCHEMA.get_all_operations()}
# These go last, because they sign the user out or change which models serve the others.
DISRUPTIVE = ("DELETE", "PUT /v1/admin", "POST /v1/admin")


@pytest.fixture(scope="module")
def own_mesh(stores):
    with LocalMesh(stores, model=True, settings={"rate_limits": False}) as mesh:
        yield mesh


@pytest.fixture(scope="module")
def real_ids(own_mesh):
    things = make_belongings(own_mesh.admin())
    return {
        "interviews": things.interview_id,
        "documents": things.document_id,
        "uploads": things.document_id,
        "conversations": things.conversation_id,
    }


@pytest.mark.parametrize("label", sorted(OPERATIONS, key=lambda label: (label.startswith(DISRUPTIVE), label)))
def test_no_input_causes_a_server_error(own_mesh, real_ids, label):
    operation, headers = OPERATIONS[label], dict(own_mesh.admin().headers)
    cases = st.one_of(operation.as_strategy(generation_mode=mode) for mode in GenerationMode)

    @settings(max_examples=20, phases=[Phase.generate], suppress_health_check=list(HealthCheck))
    @given(cases, st.booleans())
    def fuzz(case, aim_at_a_real_id):
        if aim_at_a_real_id and "{id}" in label and (real := real_ids.get(label.split("/")[2])):
            case.path_parameters["id"] = real
        if "/provider" in label and isinstance(case.body, dict):
            # The service calls whatever address it is given, so that is always this test's own model.
            given_provider = case.body.get("provider")
            provider = given_provider if isinstance(given_provider, dict) else {}
            case.body["provider"] = provider | {"base_url": own_mesh.model.base_url}
        response = case.call(base_url=own_mesh.url, headers={"Authorization": headers["authorization"]}, timeout=120)
        assert response.status_code < 500, response.text

    fuzz()
