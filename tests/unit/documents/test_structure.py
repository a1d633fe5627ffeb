import pytest

from greenroom_documents.limits import Kind
from tests.support.documents import pdf, structure_of

CLAIM = "Cut the backlog from 90 to 12 cases"


def posts(text):
    return [(post["title"], post["employer"]) for post in structure_of(text)["posts"]]


@pytest.mark.parametrize(
    ("header", "title", "employer"),
    [
        ("Judicial Clerk, US District Court, 2019 - 2021", "Judicial Clerk", "US District Court"),
        ("TARN | Research Fellow\nJune 2019 – Sep 2021 | Grand Rapids, MI", "Research Fellow", "TARN"),
        ("Manager, Data Platform\t2019 - 2021\nOrla\tAustin, TX", "Manager", "Orla"),
        ("Hospital Porter at Lead Bank Ltd (2019-2021)", "Hospital Porter", "Lead Bank Ltd"),
        ("2019 - 2021   Sommelier   Vine House, Inc.", "Sommelier", "Vine House, Inc."),
        ("Test Engineer (QA) – Orla – Remote\n03/2019 - present (2 years 1 month)", "Test Engineer (QA)", "Orla"),
        ("Analyst, Pricing / Tutor | Orla - East | May - Aug 2019", "Analyst", "Orla"),
        ("Buyer, Orla | London | 2019", "Buyer", "Orla"),
        ("• Paralegal, Stone LLP, 2019 - 2021", "Paralegal", "Stone LLP"),
        ("2019.03-2021.06 云帆科技 后端开发", "后端开发", "云帆科技"),
    ],
)
def test_a_header_is_taken_apart(header, title, employer):
    [post] = structure_of(f"Jo Roe\nEXPERIENCE\n{header}\n• {CLAIM}")["posts"]

    assert (post["title"], post["employer"], post["claims"]) == (title, employer, [CLAIM])
    assert "2019" in post["dates"]


def test_the_gaps_on_a_page_part_the_fields():
    page = [(50, 80, "Experience", 14), (50, 110, "Orla Foods"), (450, 110, "Saint Paul, MN")]
    page += [(50, 124, "Buyer"), (450, 124, "2019 - 2021"), (50, 138, f"• {CLAIM}")]

    assert structure_of(pdf(page), "cv.pdf")["posts"] == [
        {
            "title": "Buyer",
            "employer": "Orla Foods",
            "dates": "2019 - 2021",
            "place": "Saint Paul, MN",
            "claims": [CLAIM],
        }
    ]


def test_several_titles_under_one_employer_share_it_and_a_post_needs_no_claims():
    text = (
        f"Experience\nOrla\n4 years 2 months\nBuyer\n2021 - 2023\n{CLAIM}.\nClerk\n2019 - 2021\nTarn\nCook\n2015 - 2019"
    )

    assert posts(text.replace("2021\nTarn", f"2021\n{CLAIM}.\nTarn")) == [
        ("Buyer", "Orla"),
        ("Clerk", "Orla"),
        ("Cook", "Tarn"),
    ]
    assert posts("Experience\nOrla\nBuyer\n2021 - 2023\nTarn\nCook\n2015 - 2019") == [
        ("Buyer", "Orla"),
        ("Cook", "Tarn"),
    ]


@pytest.mark.parametrize(
    "stack", ["技术栈：Spring Boot、Redis", "技术栈：\nSpring Boot、Redis", "• 技术栈：Spring Boot、Redis"]
)
def test_a_projects_stack_gives_skills_and_does_not_end_it(stack):
    found = structure_of(f"项目经历\n订单系统 2021.03-2022.01\n{stack}\n• 重构下单流程，把耗时降低了40%")

    assert [(each["title"], each["claims"]) for each in found["projects"]] == [
        ("订单系统", ["重构下单流程，把耗时降低了40%"])
    ]
    assert found["skills"] == ["Spring Boot", "Redis"]


def test_a_degree_is_education_and_no_job_title():
    found = structure_of(
        "Jo Roe\nEducation\nTarn College\nAssociate of Arts   2015 – 2017\nExperience\nCook, Orla, 2018 - 2021"
    )

    assert found["title"] == "Cook"
    assert [(each["title"], each["employer"]) for each in found["education"]] == [("Associate of Arts", "Tarn College")]


@pytest.mark.parametrize(
    ("kind", "text", "level"),
    [
        (Kind.RESUME, "Senior engineer", "SENIOR"),
        (Kind.RESUME, "Internal auditor", ""),
        (Kind.RESUME, "Experience\nCook, Orla, 2012 - 2020\nJunior Cook, Tarn, 2008 - 2012", "SENIOR"),
        (Kind.RESUME, "Experience\nCook, Orla, 2016 - 2020\nCook, Tarn, 2015 - 2020", "MID"),
        (Kind.RESUME, "Experience\nCook, Orla, Jan 2020 - Sep 2020\nIntern, Tarn, 2016 - 2019", "JUNIOR"),
        (Kind.JOB, "招聘实习生", "JUNIOR"),
        (Kind.JOB, "Buyer\n- 7+ years of experience in retail\n- You report to a senior director", "SENIOR"),
        (Kind.JOB, "Buyer\n- You will report to a senior director", ""),
    ],
)
def test_the_level_comes_from_the_whole_career_or_from_what_is_asked(kind, text, level):
    assert structure_of(text, kind=kind)["level"] == level


@pytest.mark.parametrize(
    ("text", "title", "requirements", "eligibility"),
    [
        (
            "Growth Analyst (EMEA)\nWhat you will do\n- Apply statistics to paid campaigns\n"
            "- Must have the right to work in Ireland\nBenefits\n- Learn from a team of experts",
            "Growth Analyst (EMEA)",
            ["Apply statistics to paid campaigns"],
            ["Must have the right to work in Ireland"],
        ),
        (
            "销售经理\n任职要求：\n1、本科以上学历，三年以上渠道销售经验；\n2、能接受短期出差。\n福利待遇：\n1、提供完善的培训体系",
            "销售经理",
            ["三年以上渠道销售经验"],
            ["本科以上学历", "能接受短期出差"],
        ),
    ],
)
def test_an_adverts_eligibility_is_kept_apart(text, title, requirements, eligibility):
    found = structure_of(text, kind=Kind.JOB)

    assert (found["title"], found["requirements"], found["eligibility"]) == (title, requirements, eligibility)


def test_headings_name_projects_whatever_their_wording_and_an_unknown_section_ends_them():
    text = (
        f"## Projects\n### Tarn: a tool for bakers\n- {CLAIM}\n### Oven timings at scale\n- {CLAIM}\n## Blog\n- {CLAIM}"
    )

    assert [(each["title"], each["claims"]) for each in structure_of(text, "cv.md")["projects"]] == [
        ("Tarn: a tool for bakers", [CLAIM]),
        ("Oven timings at scale", [CLAIM]),
    ]


def test_an_employer_that_is_set_like_a_heading_starts_no_section():
    text = f"## Experience\n### Buyer, Orla, 2021\n- {CLAIM}\n## Tarn\nCook\n2019 - 2020\n- {CLAIM}"

    assert [post["employer"] for post in structure_of(text, "cv.md")["posts"]] == ["Orla", "Tarn"]


@pytest.mark.parametrize(
    ("filename", "body", "expected"),
    [
        (
            "cv.md",
            f"## Experience\n### Orla LP, New York, NY\n#### Buyer, 2021 - 2023\n- {CLAIM}\n#### Clerk, 2019 - 2021",
            [("Buyer", "Orla LP"), ("Clerk", "Orla LP")],
        ),
        (
            "cv.md",
            "## 工作经历\n|单位|职位|时间|\n|-|-|-|\n|云帆|店长|2019.3～至今|\n|青禾|收银|2016.4~2019.2|",
            [("店长", "云帆"), ("收银", "青禾")],
        ),
        (
            "cv.md",
            "## 工作经历\n* 2016.4—2019.2：**青禾公司 | 收银**\n    - 负责每日对账和盘点",
            [("收银", "青禾公司")],
        ),
        ("cv.txt", "Activities\nCaptain – Tarn Rowers (2019 – 2021), ran 30 regattas.", [("Captain", "Tarn Rowers")]),
        ("cv.txt", "Experience\nCook, Orla, 2019\nAchievements\nRunner Up – Pie Fair (Oct 2020)", [("Cook", "Orla")]),
        (
            "cv.tex",
            "\\documentclass{resume}\\begin{document}\\section{工作经历}\n"
            "\\datedsubsection{\\textbf{Orla} Reno, Texas}{2019 -- 2021}\n"
            "\\role{全职 测试工程师}\n负责回归测试，并维护测试工具",
            [("测试工程师", "Orla")],
        ),
    ],
)
def test_posts_are_found_however_they_are_set_out(filename, body, expected):
    assert [(post["title"], post["employer"]) for post in structure_of(body, filename)["posts"]] == expected


@pytest.mark.parametrize(
    ("body", "names"),
    [
        ("## Projects\n* Oven timer:\n  - {0}\n\n`\n\n* Rota planner:\n  - {0}", ["Oven timer", "Rota planner"]),
        (
            "## 项目经验\n### 排班系统\n- 项目介绍：\n  - {0}\n### 库存系统\n- 职责描述：\n  - {0}",
            ["排班系统", "库存系统"],
        ),
        ("## Projects\nOvens (2020)\n- {0}\n\nRota: A Planner (2021 – 2022)\n- {0}", ["Ovens", "Rota: A Planner"]),
    ],
)
def test_each_project_keeps_its_own_name_and_claims(body, names):
    found = structure_of(body.format(CLAIM), "cv.md")["projects"]

    assert [(each["title"], each["claims"]) for each in found] == [(name, [CLAIM]) for name in names]


@pytest.mark.parametrize(
    "body", ["Tarn College\n• BBA in Retail, 2015 - 2018", "BBA in Retail, Tarn College, Mohali (2015 - 2018)"]
)
def test_a_course_is_named_without_the_schools_address(body):
    [course] = structure_of(f"Education\n{body}")["education"]

    assert (course["title"], course["employer"], course["dates"]) == ("BBA in Retail", "Tarn College", "2015 - 2018")


def test_a_heading_of_two_names_ends_the_skills():
    assert structure_of("Skills\nSQL, Excel\nAwards / Certificates\nCook of the year")["skills"] == ["SQL", "Excel"]


def test_a_sentence_that_mentions_a_job_is_no_title():
    assert structure_of("一名会计的简历应该怎样写才好看\n工作经历\n2019-2021 云帆公司 出纳")["title"] == "出纳"
    assert structure_of("高级产品经理（跨境电商支付方向）")["title"] == "高级产品经理（跨境电商支付方向）"


def test_where_a_job_is_done_is_no_requirement():
    advert = "Buyer\nRequirements\n- Negotiate with growers\nLocation\n- Office locations: Leeds, York and Hull"

    assert structure_of(advert, kind=Kind.JOB)["requirements"] == ["Negotiate with growers"]
