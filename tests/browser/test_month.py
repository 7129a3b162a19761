"""An analyst's monthly review, from an upload to a shared file."""

import subprocess
import sys
from threading import Event

import openpyxl
from playwright.sync_api import expect

from tests.browser.steps import ask, choose, press, sees, upload
from tests.endpoint import run_sql, say

HEADER = "Fees by town\nday;town;fee\n"
FIRST_TRY = "SELECT town, COUNT(*) AS fees FROM fees_11 GROUP BY town"
CORRECTED = (
    "SELECT town, SUM(fee) AS fees FROM fees_11 WHERE strftime(day, '%Y-%m') = '2025-11' GROUP BY town ORDER BY town"
)


def test_a_month(open_app, endpoint, tmp_path, browser):
    (november := tmp_path / "Fees 11.csv").write_text(
        HEADER + "03.11.2025;Ayr;5,50\n14.11.2025;Ayr;2\n30.11.2025;Rye;7\n"
    )
    (december := tmp_path / "Fees 12.csv").write_text(HEADER + "02.12.2025;Ayr;15\n19.12.2025;Rye;7\n")
    with open_app() as page:
        page.goto("/")
        upload(page, november)
        sees(page, "Ask about Fees 11.csv")
        released = Event()
        endpoint.script(run_sql(FIRST_TRY), say("Ayr leads.", hold=released))
        ask(page, "Fees by town in November")
        sees(page, "still being checked")
        page.reload()  # in mid-answer
        sees(page, "still being checked")
        released.set()
        sees(page, "Ayr leads.")

        press(page, "Edit SQL")
        page.get_by_role("textbox", name="SQL").fill(CORRECTED)
        press(page, "Run")
        sees(page, "7.5")
        page.locator(".js-plotly-plot .bars .point").first.click(force=True)
        sees(page, "Ayr · Records: 2. Together they give fees = 7.5.")

        press(page, "Chart")
        choose(page, "Type", "Pie")
        press(page, "Redraw")
        expect(page.locator(".pielayer .slice")).to_have_count(2)
        press(page, "Pin")
        sees(page, "Make a parameter: Month = 2025-11")
        press(page, "Pin to the report")
        sees(page, "Pinned to Monthly review")

        endpoint.script(say("Never", hold=Event()))
        ask(page, "And the day before?")
        sees(page, "Thinking")

    with open_app() as page:  # the first was killed in mid-answer
        page.goto("/")
        press(page, "Fees by town in November")
        sees(page, "The app ended before this was answered")
        expect(page.locator(".pielayer .slice")).to_have_count(2)
        endpoint.script(run_sql("SELECT 1"), say("Done now."))
        press(page, "Retry")
        sees(page, "Done now.")
        assert "SUM(fee)" in str(endpoint.requests[-1]["messages"])
        calls = len(endpoint.requests)

        upload(page, december)
        sees(page, "Ask about Fees 12.csv")
        page.get_by_role("link", name="Reports").click()
        expect(page.get_by_role("combobox", name="Month")).to_have_value("December 2025")
        press(page, "Run on Fees 12.csv")
        sees(page, "2025-12 looks incomplete")
        sees(page, "Fees by town in December")
        page.reload()
        sees(page, "Run on Fees 12.csv")  # though nothing has been asked of it
        sees(page, "up 51.7% on November 2025, from 14.5 to 22. Ayr (+7.5) rose most.")
        with page.expect_download() as download:
            press(page, "Excel")
        download.value.save_as(tmp_path / "review.xlsx")
        rows = list(openpyxl.load_workbook(tmp_path / "review.xlsx").worksheets[1].values)
        assert [row[:2] for row in rows[-2:]] == [("Ayr", 15), ("Rye", 7)]

        press(page, "Make a dashboard of Fees 12.csv")
        sees(page, "Total fee was highest on 2 December 2025 (15)")

    again = [
        "report",
        "monthly review",
        "--source",
        november,
        "--set",
        "month=2025-11",
        "--out",
        tmp_path / "review.html",
    ]
    subprocess.run([sys.executable, "-m", "sqlparley", *again], check=True)
    offline = browser.new_page(offline=True)
    offline.goto((tmp_path / "review.html").as_uri())
    expect(offline.locator(".pielayer .slice")).to_have_count(2)
    sees(offline, "Not compared with October 2025")
    offline.close()
    assert len(endpoint.requests) == calls
