import os
import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

MARKUP = "<img src=x onerror=alert(1)>"
expect.set_options(timeout=90_000)


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium") or shutil.which("google-chrome")
    if not chromium and not os.environ.get("CI"):
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture
def page(browser, server):
    with browser.new_context() as context:
        page, problems = context.new_page(), []
        page.on("pageerror", lambda error: problems.append(error))
        page.on("request", lambda r: server[0] in r.url or problems.append(r.url))
        page.goto(server[0])
        yield page
        assert problems == []


def ask(page, query):
    page.get_by_label("Your question").fill(query)
    page.keyboard.press("Enter")


def test_ask_correct_save_and_download_by_keyboard(page, server):
    expect(page.get_by_text("→ customers.id")).to_be_visible()
    page.keyboard.type("How many customers are there in each city?\n")
    expect(page.get_by_role("cell", name="Lisbon")).to_be_visible()
    expect(page.locator("#chart rect")).to_have_count(4)
    expect(page.locator("#confidence")).to_contain_text("Confidence")

    page.get_by_label("SQL", exact=True).fill("SELECT count(*) AS n FROM customers")
    page.keyboard.press("Control+Enter")
    expect(page.get_by_role("cell")).to_have_text(["10"])
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(page.get_by_role("status")).to_contain_text("Saved")
    assert (server[1] / "multitab-examples.csv").read_text().splitlines() == [
        "question,sql",
        "How many customers are there in each city?,SELECT count(*) AS n FROM customers",
    ]
    with page.expect_download() as download:
        page.get_by_label("Download as CSV").press("Enter")
    assert download.value.path().read_text() == "n\n10\n"


def test_long_answers_are_paged(page):
    ask(page, "SELECT a.id FROM orders a, products")
    expect(page.locator("#count")).to_have_text("240 rows")
    page.get_by_role("button", name="Next").click()
    expect(page.locator("#range")).to_contain_text("51")
    expect(page.get_by_role("cell")).to_have_count(50)


def test_generate_mode_is_shown_beside_sqlite(page):
    ask(page, "SELECT max(price), sum(abs(price) * 7919.13) FROM products")
    page.get_by_role("switch").check()
    expect(page.get_by_text("The tables differ")).to_be_visible()
    expect(page.locator("mark.differs").first).to_be_visible()
    ask(page, "SELECT name FROM products WHERE category = 'Tea'")
    expect(page.locator("mark.evidence")).to_have_text(["Sencha", "Tea", "Earl Grey", "Tea"])


def test_an_ambiguous_upload_is_settled_and_its_markup_stays_text(page):
    content = f"{MARKUP},day,id\n{MARKUP},03/04/2026,123456789012345678\n".encode()
    file = {"name": f"{MARKUP}.csv", "mimeType": "text/csv", "buffer": content}
    page.locator("#files").set_input_files(file)
    page.get_by_role("button", name="Day first").click()
    expect(page.get_by_label(f"Remove {MARKUP}")).to_be_visible()
    ask(page, f'SELECT * FROM "{MARKUP}"')
    expect(page.get_by_role("cell")).to_have_text([MARKUP, "2026-04-03", "123456789012345678"])
    expect(page.locator("img")).to_have_count(1)
    page.get_by_label(f"Remove {MARKUP}").click()
    expect(page.locator("#uploads")).to_be_empty()


def test_an_error_says_what_to_do_and_fits_a_phone(page):
    page.set_viewport_size({"width": 375, "height": 700})
    ask(page, "SELECT nme FROM products")
    expect(page.get_by_role("alert")).to_contain_text("Did you mean 'name'?")
    ask(page, "SELECT * FROM orders")
    expect(page.locator("#count")).to_have_text("30 rows")
    assert page.evaluate("document.documentElement.scrollWidth") == 375


def test_the_api_reference_works_offline(page):
    page.get_by_role("link", name="API").click()
    expect(page.get_by_text("POST /api/ask")).to_be_visible()
