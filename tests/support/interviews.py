"""Questions, resumes and small steps that the interview tests share."""

import json

from tests.support.waiting import eventually

POINTS = ["An index is a sorted structure", "Writes become slower"]
QUESTION = {"text": "What does a database index cost?", "key_points": POINTS, "reference_answer": "Space and writes."}
# The scripted model covers a key point when the answer repeats it.
GOOD = "An index is a sorted structure. Writes become slower."
HALF = "Well, an index is a sorted structure."
POOR = "No idea, sorry."

RESUME = """\
Maria Okafor
maria@example.org | 07700 900123

PROFILE
Hard-working and detail-oriented nurse.

CLINICAL EXPERIENCE
St Luke's Hospital, Leeds
Senior Staff Nurse, Acute Medical Unit
March 2019 - present
- Responsible for the care of up to eight acutely unwell patients per shift,
  including sepsis screening and escalation
- Introduced a bedside handover checklist that cut missed medication doses
  from 14 to 5 a month
- Mentored six student nurses and two newly qualified colleagues
Rosewood Care Home
Staff Nurse, 2016-2019
- Administered medication and maintained care plans for 32 residents
- Helped prepare for the 2018 inspection

EDUCATION & TRAINING
BSc Adult Nursing, University of York, 2016
"""
ADVERT = """\
Charge Nurse
We are a busy district hospital serving 300,000 people.
What you will do:
- Investigate incidents and complaints
- Mentor students and newly qualified nurses
You must have experience of managing a ward budget. A nursing degree is required.
Benefits
- 33 days of leave each year
"""
CHINESE_RESUME = """\
李娜  138-0013-8000
一、教育经历
2014年9月-2018年6月 江西财经大学 会计学 本科
二、工作经历
公司名称：南昌华信贸易有限公司
职位：总账会计
时间：2020年3月至今
工作内容：
1.负责公司全盘账务处理及每月纳税申报；
2.梳理应收账款流程，回款周期由75天缩短至48天；
3.配合事务所完成年度审计。
2018.07-2020.02 恒达物流 出纳
工作描述：负责日常现金收付与银行对账，独立完成网银系统切换
三、专业技能
熟练使用用友U8、Excel
"""


def upload(user, kind, name, content):
    reply = user.post("/v1/documents", data={"kind": kind}, files={"file": (name, content)})
    assert reply.status_code == 202, reply.text
    return reply.json()["id"]


def events_in(stream):
    events = (json.loads(line.removeprefix("data: ")) for line in stream.splitlines() if line.startswith("data: "))
    return {name: value for event in events for name, value in event.items() if value is not None}


class Sitting:
    """One interview, through REST. Methods that move it return the response; the others return its JSON."""

    def __init__(self, user, **order):
        created = user.post("/v1/interviews", json=order)
        assert created.status_code == 201, created.text
        self.user, self.id, self.created = user, created.json()["id"], created.json()
        self.path = f"/v1/interviews/{self.id}"

    def get(self, part="", **query):
        reply = self.user.get(self.path + part, params=query)
        assert reply.status_code == 200, reply.text
        return reply.json()

    def prepared(self):
        return eventually(lambda: (now := self.get())["state"] != "PREPARING" and now, what="preparation")

    def answer(self, number, text, **fields):
        return self.user.post(f"{self.path}/answers", json={"question_number": number, "text": text, **fields})

    def tell(self, number, text="", **fields):
        """Sends a message, and returns its events as one dict."""
        reply = self.user.post(f"{self.path}/messages", json={"question_number": number, "text": text, **fields})
        assert reply.status_code == 200, reply.text
        return events_in(reply.text)

    def skip(self, number):
        return self.user.post(f"{self.path}/skip", json={"question_number": number})

    def finish(self):
        return self.user.post(f"{self.path}/finish")

    def turns(self):
        return self.get("/turns")["turns"]

    def report(self):
        return self.get("/report")

    def skip_all(self):
        """Returns the report, which then shows every question."""
        interview = self.prepared()
        while interview["question"]:
            interview = self.skip(interview["question"]["number"]).json()["interview"]
        return self.report()
