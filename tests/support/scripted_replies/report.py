from tests.support.scripted_replies.evaluation import in_chinese


def reply(request):
    return {"commentary": "这是脚本给出的总评。" if in_chinese(request) else "These are scripted closing remarks."}
