import pytest

from teashi import Agent, File
from teashi.testing import ScriptedModel, call
from tests.data.documents.making import pdf

TERMS = File(
    "terms.html",
    "<h1>Payment</h1><p>Invoices are due within 30 days of delivery, without any deduction.</p>"
    "<h1>解約</h1><p>契約は、三か月前までに書面で通知することにより解約できる。</p>".encode(),
)


async def answered(draft, question="What do the terms say?", files=(TERMS,)):
    return await Agent(model=ScriptedModel(draft, draft)).run(question, files=files)


@pytest.mark.parametrize(
    ("draft", "cited"),
    [
        (
            'It says "invoices are due within 30 days".',
            'It says "invoices are due within 30 days" (terms.html, Payment).',
        ),
        (
            "“Invoices are due … without any deduction.”",
            "“Invoices are due … without any deduction.” (terms.html, Payment)",
        ),
        ("> Invoices are due within 30 days", "> Invoices are due within 30 days (terms.html, Payment)"),
    ],
)
async def test_a_true_quotation_gets_its_file_and_place(draft, cited):
    result = await answered(draft)
    assert (result.text, result.unverified) == (cited, [])
    assert [(each.value, each.page) for each in result.sourced] == [("v1", "Payment")]


async def test_a_quotation_from_a_pdf_gets_its_page():
    terms = pdf("Introduction", None, "Invoices are due within", "30 days of delivery.", name="terms.pdf")
    result = await answered('It says "due within 30 days of delivery".', files=[terms])
    assert result.text == 'It says "due within 30 days of delivery" (terms.pdf, p. 2).'


async def test_the_citation_is_in_the_users_language():
    result = await answered("「三か月前までに書面で通知する」とあります。", "解約は？")
    assert result.text == "「三か月前までに書面で通知する」（terms.html、解約）とあります。"


@pytest.mark.parametrize(
    "words", ["Invoices are due within 60 days", "Invoices are due within 3", "Invoices are never due on delivery"]
)
async def test_a_false_quotation_is_unverified(words):
    result = await answered(f'It says "{words}".')
    assert result.text == f'It says "{words}" (unverified).'
    assert [(span.text, span.reason) for span in result.unverified] == [
        (words, "No document or result has these words.")
    ]


@pytest.mark.parametrize(
    "draft",
    ['See "late payment" and 「支払条件」.', 'You asked "What do the terms say?"', '`say("one two three four five")`'],
)
async def test_terms_code_and_the_users_own_words_are_left_alone(draft):
    assert (await answered(draft)).text == draft


async def test_without_a_document_nothing_is_taken_for_a_quotation():
    draft = 'Try "a stitch in time saves a lot".'
    assert (await answered(draft, files=[File("a.csv", b"a,b\n1,2\n")])).text == draft


async def test_a_search_for_the_words_does_not_make_them_a_quotation():
    words = "Invoices may be paid in kind"
    model = ScriptedModel(call("find", ref="v1", text=words), f'"{words}"', f'"{words}"')
    result = await Agent(model=model).run("Go.", files=[TERMS])
    assert [span.text for span in result.unverified] == [words]
    assert words in model.requests[-1].messages[-1].text


async def test_a_workers_false_quotation_stays_unverified():
    draft = 'It says "Invoices may be paid in kind".'
    worker = Agent(name="worker", model=ScriptedModel(call("read_terms"), draft, draft), tools=[read_terms])
    result = await Agent(model=ScriptedModel(call("worker", request="Go."), draft, draft), tools=[worker]).run("Go.")
    assert [span.text for span in result.unverified] == ["Invoices may be paid in kind"]


def read_terms() -> File:
    """The terms."""
    return TERMS
