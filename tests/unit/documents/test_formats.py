"""`files/` holds what no test can make: an invented resume saved by LibreOffice, and a line saved by libheif."""

from pathlib import Path

import pytest

from tests.support.documents import odt, text_of

FILES = Path(__file__).parent / "files"
LATEX = r"""% A comment comes first.
\documentclass{moderncv}
\newcommand{\post}[3]{\item \begin{tabular*}{0.9\textwidth}[t]{l@{\extracolsep{\fill}}r}
  \textbf{#1} & #3 \\ \textit{#2} \end{tabular*}\vspace{-7pt}}
\name{Ren\'ee}{M\"uller}
\begin{document}
\section*{Experience}
\begin{itemize}[leftmargin=*]
  \item Saved \$2M, or \textbf{30\%}, in
        R\&D % and much more
  % \item Ran the company
  \iffalse \item Owned it \fi
\end{itemize}
\cventry{2010--2012}{Analyst}{\href{https://example.org}{Acme}}{}{}{}
\post{Cook}{Orla}{2009}
\end{document}
Not printed."""


def lines(data, filename):
    return [line for line in text_of(data, filename).split("\n") if line]


@pytest.mark.parametrize("filename", ["cv.tex", "cv.txt", "cv.md", "cv"])
def test_latex_gives_what_it_prints_whatever_its_name(filename):
    assert lines(LATEX, filename) == [
        *("Renée Müller", "Experience", "• Saved $2M, or 30%, in R&D"),
        *("2010–2012 | Analyst | Acme", "Cook | 2009", "Orla"),
    ]


def test_rtf_gives_its_header_tables_and_boxes_and_no_hidden_text():
    rtf = (
        r"{\rtf1\ansi\ansicpg936{\fonttbl{\f0 Arial;}}{\header Jo \'d5\'c5\par}Cut costs{\v  secretly}\par "
        r"\trowd 2020\cell Caf\u233?\cell\row{\shp{\*\shpinst{\sp{\sn a}{\sv 1}}{\shptxt In a box\par}}}}"
    )

    assert lines(rtf, "cv.doc") == ["Jo 张", "Cut costs", "2020 | Café", "In a box"]


@pytest.mark.parametrize(
    ("page", "encoding", "text"),
    [(1252, "cp1252", "Zoë’s café"), (936, "gbk", "张伟的个人简历"), (1252, "utf-8", "Zoë 张伟")],
)
def test_rtf_with_unescaped_letters_is_not_garbled(page, encoding, text):
    assert lines(f"{{\\rtf1\\ansi\\ansicpg{page} {text}\\par}}".encode(encoding), "cv.rtf") == [text]


def test_odt_gives_lists_tables_and_frames_in_reading_order_and_no_comments():
    def frame(text, y):
        place = f's:x="1cm" s:y="{y}cm" s:width="5cm" s:height="1cm"'
        return f"<d:frame {place}><d:text-box><t:p>{text}</t:p></d:text-box></d:frame>"

    cells = "".join(f"<b:table-cell><t:p>{text}</t:p></b:table-cell>" for text in ("2020", "Acme"))
    body = (
        '<t:h t:outline-level="1">Experience</t:h>'
        "<t:list><t:list-item><t:p>Cut<t:s/>co<t:span>sts</t:span><o:annotation><t:p>Really?</t:p></o:annotation></t:p>"
        f"</t:list-item></t:list><b:table><b:table-row>{cells}</b:table-row></b:table>"
        f"<t:p>{frame('Below', 5)}{frame('Above', 1)}</t:p>"
    )

    assert lines(odt(body), "cv.odt") == ["Experience", "• Cut costs", "2020 | Acme", "Above", "Below"]


def test_an_old_word_file_is_read():
    assert lines((FILES / "resume.doc").read_bytes(), "cv.doc") == [
        *("José Roe jose@example.org", "Experience", "Nurse, St Mary’s 2019 – 2024"),
        *("• Cut falls by 20% on a 30-bed ward 😀", "• Trained 12 students", "2015 | BSc Nursing", "2012 | A levels"),
    ]


def test_an_iphones_photo_is_read():
    assert lines((FILES / "photo.heic").read_bytes(), "IMG_1.HEIC") == ["Senior engineer at Northwind Traders"]
