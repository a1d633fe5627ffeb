from tests.support.scripted_replies.evaluation import in_chinese, material_of


def reply(request):
    if "candidate" in (material := material_of(request)):
        return {"has_question": "?" in material["candidate"], "feedback": "That is a good one to ask."}
    asked = len(material_of(request)["already_asked"])
    return {
        "question": f"还有什么要补充的（{asked}）？" if in_chinese(request) else f"What else would you add ({asked})?"
    }
