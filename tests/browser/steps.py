from contextlib import suppress

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect


def ask(page, question):
    box = page.get_by_test_id("stChatInputTextArea")
    expect(box).to_be_enabled()
    box.fill(question)
    box.press("Enter")


def press(page, name):
    page.get_by_role("button", name=name).last.click()


def choose(page, label, option):
    click_option(page, label, option)
    expect(page.get_by_role("combobox", name=label)).to_have_value(option)


def click_option(page, label, option):
    """An open list closes whenever the page scrolls or is drawn again, so it may have to be opened again."""
    box = page.get_by_role("combobox", name=label)
    for _ in range(10):
        box.click()
        with suppress(PlaywrightTimeout):
            page.get_by_role("option", name=option).click(timeout=2000)
            break


def sees(page, text):
    expect(page.get_by_text(text).filter(visible=True).first).to_be_visible()


def upload(page, *paths):
    page.locator("input[type=file]").first.set_input_files(paths)
