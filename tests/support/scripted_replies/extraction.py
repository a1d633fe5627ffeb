"""Asks about the longest lines of the resume and the advert, or about each passage in turn."""

from tests.support.scripted_replies.evaluation import in_chinese, marks, material_of


def reply(request):
    material, chinese = material_of(request), in_chinese(request)
    passages = [passage["text"] for passage in material.get("passages", ())]
    text = material.get("resume", "") + "\n" + material.get("job_description", "")
    lines = passages or sorted(filter(None, map(str.strip, text.splitlines())), key=len, reverse=True)
    first = len(material.get("already_asked", ()))
    earlier, questions = len(material.get("asked_in_earlier_interviews", ())), []
    for index in range(first, first + material["question_count"]):
        line = lines[index % len(lines)]
        points = ["说明了做法", "给出了结果"] if chinese else ["Explains the approach", "Gives the result"]
        questions.append(
            {
                "text": f"第 {earlier + index + 1} 题：请讲讲“{line[:60]}”。"
                if chinese
                else f"Q{earlier + index + 1}: tell me about “{line[:60]}”.",
                "kind": "technical" if passages or index % 2 else "project",
                "topic": "经历" if chinese else "Experience",
                "key_points": [{"text": point, "essential": not place} for place, point in enumerate(points)],
                "reference_answer": "",
                **({"passage": index % len(lines) + 1} if passages else {"source": line}),
            }
        )
    return {
        "title": "脚本面试" if chinese else "Scripted interview",
        "questions": questions,
        "resume_marks": marks(request, 70),
        "resume_advice": ["给成果加上数字。" if chinese else "Put figures on your results."],
    }
