import sqlite3
from contextlib import closing

from sqlparley.agent import by_reader
from sqlparley.agent.plain_names import with_plain_names, with_stored_names
from tests.endpoint import say

SHEET = """
CREATE TABLE "Price List" ("Item Name" TEXT, "Unit Price (USD)" REAL, "Size (m)" REAL, "Size m" REAL);
INSERT INTO "Price List" VALUES ('item_name', 5, 1, 1), ('Desk', 9, 2, 2), ('Lamp', 7, 3, 3);
"""


def test_names_come_back_as_they_are_stored_and_texts_stay(make_catalog):
    catalog = make_catalog(SHEET)
    stored = """SELECT "Unit Price (USD)", "Size (m)" FROM "Price List" WHERE "Item Name" = 'item_name'"""
    plain = """SELECT unit_price_usd, "Size (m)" FROM price_list WHERE item_name = 'item_name'"""
    assert with_plain_names(stored, catalog) == plain
    assert with_stored_names(plain, catalog) == stored


def test_a_local_model_reads_and_writes_plain_names(open_chat, tmp_path, endpoint, monkeypatch):
    with closing(sqlite3.connect(tmp_path / "sheet.sqlite")) as connection:
        connection.executescript(SHEET)
    for threshold in ("SURE", "BEYOND_CHECKING", "WORTH_SHOWING"):
        monkeypatch.setattr(by_reader, threshold, 2)
    endpoint.script(say(" unit_price_usd FROM price_list ORDER BY unit_price_usd DESC LIMIT 1 OFFSET 1;"))
    turn = open_chat(tmp_path / "sheet.sqlite", is_local=True).ask("What is the second highest unit price?")
    assert turn.result.rows == ((7,),)
    assert '"Unit Price (USD)"' in turn.result.sql
    assert "unit_price_usd" in str(endpoint.requests)
    assert "Unit Price (USD)" not in str(endpoint.requests)
