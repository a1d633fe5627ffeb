"""Retries, better answers, progress, demeanor and coach chat."""

from greenroom.interview.v1 import chat_pb2, demeanor_pb2, practice_pb2, progress_pb2
from greenroom_gateway.edge import Policy
from greenroom_gateway.routes.interviews import CALLS_A_MODEL, MODEL_DEADLINE_SECONDS
from greenroom_gateway.transcoding import Routes

# A 5 MB image is a third larger as base64.
CARRIES_A_FRAME = Policy(limit="model", max_body_bytes=7 * 1024 * 1024, deadline_seconds=MODEL_DEADLINE_SECONDS)
# The first call after a restart reads every interview that the candidate has had.
PROGRESS_DEADLINE_SECONDS = 60

practice = Routes("practice", peer="interview", service=practice_pb2.DESCRIPTOR.services_by_name["PracticeService"])
practice.rpc("POST /v1/interviews/{id}/retries", "RetryQuestion", policy=CALLS_A_MODEL)
practice.rpc("GET /v1/interviews/{id}/retries", "ListRetries")
practice.rpc("POST /v1/interviews/{id}/better-answers", "ImproveAnswer", reply="better_answer", policy=CALLS_A_MODEL)

progress = Routes("progress", peer="interview", service=progress_pb2.DESCRIPTOR.services_by_name["ProgressService"])
progress.rpc("GET /v1/progress", "GetProgress", deadline_seconds=PROGRESS_DEADLINE_SECONDS)
progress.rpc("GET /v1/reviews", "ListDueTopics", deadline_seconds=PROGRESS_DEADLINE_SECONDS)
progress.rpc("GET /v1/topics", "ListBankTopics")

demeanor = Routes("demeanor", peer="interview", service=demeanor_pb2.DESCRIPTOR.services_by_name["DemeanorService"])
demeanor.rpc("POST /v1/interviews/{id}/demeanor", "ReadDemeanor", policy=CARRIES_A_FRAME)
demeanor.rpc("GET /v1/interviews/{id}/demeanor", "GetDemeanor")

chat = Routes("chat", peer="interview", service=chat_pb2.DESCRIPTOR.services_by_name["ChatService"])
chat.rpc("POST /v1/conversations", "CreateConversation", reply="conversation", status=201)
chat.rpc("GET /v1/conversations", "ListConversations")
chat.rpc("GET /v1/conversations/{id}", "GetConversation")
chat.rpc("DELETE /v1/conversations/{id}", "DeleteConversation", status=204)
chat.rpc("POST /v1/conversations/{id}/messages", "AskCoach", policy=CALLS_A_MODEL)
