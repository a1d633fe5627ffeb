"""Gives a user something of every kind, for tests of who may see it and where it goes."""

import secrets
from dataclasses import dataclass

QUESTIONS = [{"text": "How did you cut the queue's backlog?", "key_points": ["Measured first"]}, {"text": "What next?"}]


def ok(reply):
    assert reply.is_success, f"{reply.request.method} {reply.request.url.path}: {reply.text}"
    return reply.json()


def ready_document(user, document_id):
    document = ok(user.get(f"/v1/documents/{document_id}", params={"wait_seconds": 25}))
    return document if document["state"] != "PARSING" else ready_document(user, document_id)


def answer(user, interview_id, number, text):
    return user.post(f"/v1/interviews/{interview_id}/answers", json={"question_number": number, "text": text})


def begin_interview(user, questions=QUESTIONS):
    return ok(user.post("/v1/interviews", json={"questions": questions, "max_follow_ups": 0}))["id"]


@dataclass
class Belongings:
    # Occurs in the resume, the answer and the chat, and nowhere else.
    mark: str
    resume: bytes
    document_id: str
    interview_id: str
    conversation_id: str


def make_belongings(user):
    """A resume, an interview with the first of its two questions answered, and a chat about it."""
    mark = f"zq{secrets.token_hex(6)}"
    resume = f"# 李华 Li Hua\n\n## Experience\n\n- Led project {mark}, which cut a queue's backlog by 40%.\n".encode()
    document = ok(user.post("/v1/documents", data={"kind": "resume"}, files={"file": ("简历.md", resume)}))
    assert ready_document(user, document["id"])["state"] == "READY"
    interview_id = begin_interview(user)
    ok(answer(user, interview_id, "1", f"I measured first, in project {mark}, and then batched the writes."))
    conversation_id = ok(user.post("/v1/conversations", json={"interview_id": interview_id}))["id"]
    user.post(f"/v1/conversations/{conversation_id}/messages", json={"text": f"Was {mark} clear?"}).raise_for_status()
    return Belongings(mark, resume, document["id"], interview_id, conversation_id)
