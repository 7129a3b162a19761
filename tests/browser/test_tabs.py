"""One user with two tabs, who reloads, changes their mind and deletes things."""

import shutil

from playwright.sync_api import expect

from tests.browser.steps import ask, choose, click_option, press, sees, upload
from tests.endpoint import run_sql, say


def test_nothing_is_run_lost_or_revived_against_the_users_will(open_app, endpoint, garden, browser, tmp_path):
    with open_app() as page:
        page.goto("/")
        for name in ("other.db", "garden.db"):
            upload(page, shutil.copy(garden, tmp_path / name))
            sees(page, f"Ask about {name}")
        approval_outlasts_a_reload_and_enter_never_approves(page, endpoint)
        second = browser.new_page(viewport={"width": 1280, "height": 720})
        second.goto(page.url)
        sees(second, "Not run, then.")
        a_rename_is_not_undone(page, second)
        a_deleted_chat_stays_deleted(page, second)
        a_stale_list_clears_no_mark(page, second)
        second.close()
        a_deletion_names_what_goes_and_closes(page)


def approval_outlasts_a_reload_and_enter_never_approves(page, endpoint):
    page.get_by_text("How to answer").click()
    page.get_by_text("Ask me before each query").click()
    press(page, "New chat")
    page.reload()
    choose(page, "Database", "garden.db")
    endpoint.script(run_sql("SELECT upper(name) FROM growers"), say("Not run, then."))
    ask(page, "Who grows?")
    page.get_by_role("textbox", name="Run this query?").press("Control+Enter")
    reason = page.get_by_role("textbox", name="If you reject it")
    reason.fill("No, do not run this")
    reason.press("Enter")
    sees(page, "Not run, then.")
    assert "No, do not run this" in endpoint.last_message()
    assert "FERNLEIGH" not in str(endpoint.requests)


def a_rename_is_not_undone(page, second):
    page.get_by_text("This chat", exact=True).click()
    page.get_by_role("textbox", name="Title").fill("Growers")
    page.get_by_role("textbox", name="Title").press("Enter")
    expect(page.get_by_test_id("stSidebar")).to_contain_text("Growers")
    page.keyboard.press("Escape")
    second.get_by_placeholder("Search chats").fill("grow")
    second.get_by_placeholder("Search chats").press("Enter")
    expect(second.get_by_test_id("stSidebar")).to_contain_text("Growers")


def a_deleted_chat_stays_deleted(page, second):
    press(page, "Delete this chat")
    expect(page.get_by_role("dialog")).to_contain_text("Delete “Growers”?")
    page.get_by_role("button", name="Delete", exact=True).click()
    sees(page, "Deleted “Growers”.")
    ask(second, "And in Portugal?")
    expect(second.get_by_text("Your question was not asked: And in Portugal?")).to_be_in_viewport()
    sees(second, "Ask about garden.db")
    expect(second.get_by_placeholder("Search chats")).to_have_count(0)


def a_stale_list_clears_no_mark(page, second):
    for tab in (page, second):
        tab.get_by_role("link", name="Data").click()
        sees(tab, "Delete this database")
    for tab, column in ((page, "name"), (second, "country")):
        click_option(tab, "Private columns", column)
        tab.keyboard.press("Escape")
        expect(tab.get_by_test_id("stMultiSelect").first).to_contain_text(column)
    expect(second.get_by_test_id("stMultiSelect").first).to_contain_text("name")


def a_deletion_names_what_goes_and_closes(page):
    press(page, "Delete this database")
    expect(page.get_by_role("dialog")).to_contain_text("Delete “garden.db”?")
    page.get_by_role("button", name="Delete", exact=True).dblclick()
    sees(page, "Deleted “garden.db”.")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("combobox", name="Database")).to_have_value("other.db")
