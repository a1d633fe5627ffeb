"""What the coach says without a model, in each language."""

PHRASES = {
    "space": (" ", ""),
    "stop": (".", "。"),
    "blank": ("[Add, if it is true of you: {point}]", "【请按真实情况补充：{point}】"),
    "own_answer": (
        "[Answer in your own words, with an example of your own]",
        "【请用自己的话作答，并举一个亲身的例子】",
    ),
    "other_topic": ("Other questions", "其他问题"),
    "passages": ("These passages match your question.", "以下是与你的问题相关的内容。"),
    "model_failed": ("The model could not answer just now.", "模型暂时无法回答。"),
    "no_passages": (
        "Nothing matches that. Try other words, or add your notes to the library.",
        "没有找到相关内容。可以换个说法，或把笔记上传到资料库。",
    ),
    "lookup_failed": ("Part of the search failed, so ask again later.", "部分检索失败，请稍后再问一次。"),
    "page": ("page {page}", "第 {page} 页"),
    "question": ("Question {number}: {text}", "第 {number} 题：{text}"),
    "score": ("Score {score}. {feedback}", "得分 {score}。{feedback}"),
    "missing": ("Missing: {points}", "遗漏：{points}"),
    "answer": ("Your answer: {answer}", "你的回答：{answer}"),
    "report": ("Report: {title}", "报告：{title}"),
}


def phrase(language: str, name: str, **values: object) -> str:
    english, chinese = PHRASES[name]
    return (chinese if language == "zh" else english).format(**values)
