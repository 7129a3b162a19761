"""On a laptop's screen, what a click leads to can be seen, and belongs to that click."""

import sys
from threading import Event

from playwright.sync_api import expect

from tests.browser.steps import ask, choose, press, sees, upload
from tests.endpoint import run_sql, say
from tests.ports import free_port

BY_COUNTRY = "SELECT country, SUM(total) AS total FROM orders JOIN growers USING (grower_id) GROUP BY 1 ORDER BY 1"
FIRST_ROWS_BOX = {"x": 15, "y": 52}  # in a table's canvas


def test_records_errors_and_finished_steps_are_in_view(open_app, endpoint, garden, tmp_path):
    with open_app(sys.executable, "-m", "sqlparley", garden) as page:
        page.set_viewport_size({"width": 1280, "height": 720})
        page.goto("/")
        endpoint.script(run_sql(BY_COUNTRY), say("Perú leads."))
        ask(page, "Totals by country as a bar chart")
        sees(page, "Perú leads.")
        the_last_click_chooses_the_records(page)
        press(page, "Pin")
        expect(page.get_by_role("button", name="Pin to the report")).to_be_in_viewport()
        an_uploads_error_is_beside_it(page, tmp_path)
        a_failed_connection_keeps_its_form(page)
        stop_keeps_a_plans_finished_steps(page, endpoint)


def the_last_click_chooses_the_records(page):
    page.locator(".dvn-scroller").first.click(position=FIRST_ROWS_BOX)
    expect(page.get_by_text("Perú · Records: 2")).to_be_in_viewport()
    page.locator(".js-plotly-plot .bars .point").last.click(force=True)
    expect(page.get_by_text("Portugal · Records: 2")).to_be_in_viewport()
    page.locator(".dvn-scroller").first.click(position=FIRST_ROWS_BOX)
    expect(page.get_by_text("Perú · Records: 2")).to_be_in_viewport()


def an_uploads_error_is_beside_it(page, tmp_path):
    (cut_off := tmp_path / "cut.jsonl").write_text('{"a": 1}\n{"a": ')
    upload(page, cut_off)
    error = page.get_by_test_id("stAlert").filter(has_text="cut.jsonl")
    expect(error).to_be_in_viewport()
    expect(error).not_to_contain_text(str(tmp_path))
    press(page, "Dismiss")


def a_failed_connection_keeps_its_form(page):
    page.get_by_text("More ways to open data").click()
    press(page, "Connect to a server")
    dialog, address = page.get_by_role("dialog"), f"127.0.0.1:{free_port()}"
    dialog.get_by_role("textbox", name="Host and port").fill(address)
    dialog.get_by_role("textbox", name="User").fill("reader")
    dialog.get_by_role("button", name="Connect", exact=True).click()
    expect(dialog.get_by_test_id("stAlert")).to_be_in_viewport()
    expect(dialog.get_by_role("textbox", name="Host and port")).to_have_value(address)
    expect(dialog.get_by_role("textbox", name="User")).to_have_value("reader")
    dialog.get_by_role("button", name="Close").click()


def stop_keeps_a_plans_finished_steps(page, endpoint):
    page.get_by_text("How to answer").click()
    choose(page, "Strategy", "Plan, then answer each step")
    calls = len(endpoint.requests)
    endpoint.script(run_sql("SELECT COUNT(*) FROM plants"), say("Just a few."), say("Never sent", hold=Event()))
    ask(page, "1. How many plants?\n2. How many lines?")
    while len(endpoint.requests) < calls + 3:
        page.wait_for_timeout(100)
    press(page, "Stop")
    sees(page, "Stopped.")
    sees(page, "Just a few.")
