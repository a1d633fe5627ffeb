"""One request can be followed through every service, and nothing that a user sent goes with it."""

import json
from concurrent.futures import ThreadPoolExecutor

import grpc
import pytest
from opentelemetry.proto.collector.trace.v1 import trace_service_pb2, trace_service_pb2_grpc

from tests.support.candidate import answer, make_belongings
from tests.support.mesh import PASSWORD, LocalMesh
from tests.support.waiting import eventually

KEY = "sk-a-key-that-must-not-show"


class Collector(trace_service_pb2_grpc.TraceServiceServicer):
    def __init__(self):
        self.spans = []

    def Export(self, request, context):
        for group in request.resource_spans:
            (service,) = (each.value.string_value for each in group.resource.attributes if each.key == "service.name")
            self.spans += [
                (service.removeprefix("greenroom-"), span) for scope in group.scope_spans for span in scope.spans
            ]
        return trace_service_pb2.ExportTraceServiceResponse()

    def trace_of(self, root_name):
        ids = {span.trace_id for _, span in self.spans if span.name == root_name}
        return {(service, span.name.rpartition("/")[2]) for service, span in self.spans if span.trace_id in ids}


@pytest.fixture(scope="module")
def traced(stores):
    collector, server = Collector(), grpc.server(ThreadPoolExecutor(2))
    trace_service_pb2_grpc.add_TraceServiceServicer_to_server(collector, server)
    endpoint = f"http://127.0.0.1:{server.add_insecure_port('127.0.0.1:0')}"
    server.start()
    settings = {"otlp_endpoint": endpoint, "log_level": "debug", "llm_api_key": KEY}
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("OTEL_BSP_SCHEDULE_DELAY", "100")
        with LocalMesh(stores, model=True, settings=settings, without=["asr"]) as mesh:
            user = mesh.user()
            yield mesh, collector, user, make_belongings(user)
    server.stop(0)


def test_an_answer_is_one_trace_across_the_gateway_and_the_services(traced):
    _, collector, *_ = traced
    hops = {
        ("interview", "SubmitAnswer"),
        ("runtime", "ClaimTurn"),
        ("aigateway", "Generate"),
        ("runtime", "CommitTurn"),
    }

    assert eventually(lambda: collector.trace_of("POST /v1/interviews/{id}/answers") >= hops)


def test_a_trace_follows_a_job_through_rabbitmq(traced):
    _, collector, user, _ = traced
    user.post("/v1/documents", data={"kind": "notes"}, files={"file": ("notes.md", b"# Caches\nThey go stale.")})
    hops = {("documents", "send documents.library"), ("documents", "process documents.library")}

    assert eventually(lambda: collector.trace_of("POST /v1/documents") >= hops)


def test_logs_are_json_with_the_request_id_and_hold_nothing_private(traced):
    mesh, collector, user, things = traced
    mesh.model.cue(status=400, body={"error": {"message": f"Refused {things.mark} under {KEY}"}})
    reply = answer(user, things.interview_id, "2", f"More about {things.mark}")

    logs = "".join(mesh.log(each.name) for each in mesh.processes() if each.metrics_address)
    lines = [json.loads(line) for line in logs.splitlines() if line.startswith("{")]
    assert {line["service"] for line in lines if line.get("request_id") == reply.headers["x-request-id"]} >= {"gateway"}
    metrics = "".join(mesh.metrics(each.name) for each in mesh.processes() if each.metrics_address)
    everything = logs + metrics + str(collector.spans)
    assert [secret for secret in (things.mark, user.token, PASSWORD, KEY, "李华") if secret in everything] == []
