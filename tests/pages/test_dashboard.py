def test_what_is_said_of_every_item_is_said_once(app, monkeypatch, tmp_path):
    (fees := tmp_path / "fees.csv").write_text("day,town,fee\n2025-11-03,Ayr,5\n2025-11-30,Rye,7\n")
    monkeypatch.setenv("SQLPARLEY_SOURCE", str(fees))
    app.run().switch_page("pages/reports.py").run()
    next(button for button in app.button if button.label.startswith("Make a dashboard")).click().run()
    assert not app.exception
    assert len(app.metric) > 1
    assert sum("Not compared with October 2025" in each.value for each in app.caption) == 1
