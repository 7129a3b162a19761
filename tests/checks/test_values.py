import pytest

MISLEADING = {
    "filter_value": [
        "SELECT * FROM ward WHERE name = 'cardiology'",
        "SELECT * FROM ward WHERE name IN ('Oncology', 'Pediatrie')",
        "SELECT * FROM ward WHERE LOWER(name) = 'Oncology'",
        "SELECT * FROM ward WHERE wing = 'NULL'",
        "SELECT * FROM dose WHERE drug = '%drip%'",
        "SELECT * FROM dosing WHERE state = 'done'",
        "SELECT * FROM stay WHERE ward_id = 'Oncology'",
        "SELECT * FROM stay WHERE state = 1",
        "SELECT CASE name WHEN 'oncology' THEN 1 END FROM ward",
    ],
    "first_row_only": ["SELECT * FROM ward WHERE beds > (SELECT beds FROM ward WHERE wing = 'East')"],
    "integer_division": [
        "SELECT SUM(beds) / COUNT(*) FROM ward",
        "SELECT AVG(beds / 4) FROM ward",
        "SELECT name FROM ward WHERE beds / 20 > 0.5",
        "WITH t AS (SELECT COUNT(*) AS n FROM ward) SELECT CAST(100 / n AS REAL) FROM t",
    ],
    "null_trap": [
        "SELECT * FROM ward WHERE wing = NULL",
        "SELECT * FROM ward WHERE wing <> 'East'",
        "SELECT SUM(CASE WHEN wing NOT IN ('East') THEN beds END) FROM ward",
        "SELECT * FROM nurse WHERE id NOT IN (SELECT mentor_id FROM nurse)",
        "SELECT name || ', ' || wing FROM ward",
        "SELECT SUM(fee + tip) FROM stay",
        "SELECT id FROM stay ORDER BY tip LIMIT 1",
    ],
    "date_compare": [
        "SELECT * FROM stay WHERE began BETWEEN '2024-01-01' AND '2024-01-31'",
        "SELECT * FROM stay WHERE began = '2024-03-01'",
        "SELECT * FROM stay WHERE began >= '2024'",
        "SELECT * FROM stay WHERE began > 2024-01-01",
        "SELECT * FROM stay WHERE strftime('%Y', began) = 2024",
        "SELECT * FROM stay WHERE strftime('%m', began) = '3'",
        "SELECT * FROM stay WHERE strftime('%Y-%m', began) = '2024-3'",
        "SELECT MAX(began) - MIN(began) FROM stay",
        "SELECT MAX(taken) FROM lab",
        "SELECT strftime('%Y', taken) FROM lab",
        "SELECT * FROM lab WHERE logged_at > '2024-01-01'",
    ],
    "number_as_text": [
        "SELECT MAX(reading) FROM lab",
        "SELECT * FROM lab WHERE reading > 9",
        "SELECT AVG(weight) FROM lab",
        "SELECT SUM(price) FROM lab",
        "SELECT ward_id FROM stay GROUP BY 1 HAVING SUM(fee) > '300'",
    ],
    "bare_column": [
        "SELECT name, SUM(beds) FROM ward",
        "SELECT wing, name, COUNT(*) FROM ward GROUP BY wing",
        "SELECT fee * COUNT(*) FROM stay",
        "SELECT name, MIN(beds), MAX(beds) FROM ward",
    ],
    "limit_cut_or_tie": [
        "SELECT name FROM ward ORDER BY beds DESC LIMIT 1",
        "SELECT * FROM nurse WHERE ward_id = (SELECT id FROM ward ORDER BY beds DESC LIMIT 1)",
    ],
    "unknown_name": [
        'SELECT SUM("cost") FROM stay',
        'SELECT "floor", COUNT(*) FROM ward GROUP BY 1',
        'SELECT * FROM stay WHERE "cost" > 1',
        'SELECT * FROM stay WHERE began > "ended"',
    ],
    "outer_column": [
        "SELECT * FROM stay WHERE ward_id IN (SELECT ward_id FROM ward WHERE beds > 10)",
        "SELECT (SELECT COUNT(*) FROM stay WHERE ward_id = ward_id) FROM nurse",
    ],
}

SOUND = [
    "SELECT * FROM ward WHERE name = 'oncology' COLLATE NOCASE",
    "SELECT * FROM ward WHERE name IN ('Oncology', 'oncology')",
    "SELECT * FROM stay WHERE LOWER(TRIM(state)) = 'done'",
    'SELECT CASE WHEN beds > 10 THEN "big" END AS "size" FROM ward WHERE name = "Oncology" ORDER BY "size"',
    "SELECT SUM(fee) / COUNT(*), 1.0 * SUM(id) / 4 FROM stay",
    "SELECT beds / 5 FROM ward",
    "SELECT beds / 4 AS band, COUNT(*) FROM ward GROUP BY band",
    "SELECT beds / 4, beds % 4 FROM ward",
    "SELECT * FROM ward WHERE wing <> 'East' OR wing IS NULL",
    "SELECT * FROM ward WHERE id NOT IN (SELECT ward_id FROM stay)",
    "SELECT name || COALESCE(wing, '') FROM ward",
    "SELECT name FROM (SELECT name, name || wing AS unused FROM ward)",
    "SELECT * FROM stay WHERE date(began) BETWEEN '2024-01-01' AND '2024-01-31'",
    "SELECT * FROM stay WHERE began BETWEEN '2024-02-01' AND '2024-02-29'",
    "SELECT julianday(MAX(began)) - julianday(MIN(began)) FROM stay",
    "SELECT date(logged_at, 'unixepoch') FROM lab",
    "SELECT MAX(CAST(reading AS INT)), SUM(weight), AVG(NULLIF(weight, '')) FROM lab",
    "SELECT name, MIN(beds) FROM ward",
    "SELECT w.name, SUM(fee) FROM stay JOIN ward w ON w.id = ward_id GROUP BY ward_id",
    "SELECT beds FROM ward ORDER BY beds DESC LIMIT 1",
    "SELECT name FROM ward ORDER BY beds DESC LIMIT 2",
    "SELECT name FROM ward w WHERE EXISTS (SELECT 1 FROM stay WHERE ward_id = w.id AND fee > beds)",
]


@pytest.mark.parametrize(("kind", "sql"), [(kind, sql) for kind, queries in MISLEADING.items() for sql in queries])
def test_a_misleading_query_gets_a_warning_of_its_kind(warned, kind, sql):
    assert warned(sql) == {kind}


@pytest.mark.parametrize("sql", SOUND)
def test_a_sound_query_that_looks_like_one_gets_none(warned, sql):
    assert warned(sql) == set()


def test_a_value_with_no_rows_is_told_from_a_misspelt_one(findings):
    [absent] = findings("SELECT * FROM ward WHERE name = 'Maternity'")
    [misspelt] = findings("SELECT * FROM ward WHERE name = 'Cardiolgy'")
    assert (absent.level, absent.message.en) == ("note", "No row has name = 'Maternity'.")
    assert (misspelt.level, misspelt.advice) == ("warning", "Write name = 'Cardiology' instead.")


@pytest.mark.parametrize(
    ("question", "is_wrong"),
    [
        ("List all nurses", True),
        ("Which nurses work here?", True),
        ("导出全部护士", True),
        ("Show any two nurses", False),
        ("Show all columns for 2 nurses", False),
        ("随便列出两位护士", False),
        ("", False),
    ],
)
def test_a_limit_is_wrong_if_the_list_was_asked_for_whole(warned, question, is_wrong):
    assert warned("SELECT name FROM nurse LIMIT 2", question) == ({"limit_cut_or_tie"} if is_wrong else set())


def test_a_limit_cannot_give_the_top_of_each_group(warned):
    sql = "SELECT id FROM stay ORDER BY fee DESC LIMIT 1"
    assert warned(sql, "The dearest stay in each ward") == {"limit_cut_or_tie"}
    assert warned(sql, "每个病区费用最高的一次住院") == {"limit_cut_or_tie"}
    assert warned(sql, "The highest fee per stay") == set()


def test_a_question_about_whole_units_allows_integer_division(warned):
    assert warned("SELECT beds / 4 FROM ward", "How many full rooms of 4 beds?") == set()


def test_sums_that_differ_only_by_rounding_error_are_a_tie(findings, make_catalog):
    catalog = make_catalog("CREATE TABLE t(who, x); INSERT INTO t VALUES ('a', 0.1), ('a', 0.2), ('b', 0.3);")
    [finding] = findings("SELECT who FROM t GROUP BY who ORDER BY SUM(x) DESC LIMIT 1", catalog=catalog)
    assert (finding.kind, finding.level) == ("limit_cut_or_tie", "warning")


@pytest.mark.parametrize(
    ("condition", "is_wrong"),
    [
        (">= '2024-02'", False),
        ("= '2024-02'", False),
        ("BETWEEN '2024-01' AND '2024-02'", False),
        (">= strftime('%Y-%m', '2024-02-10')", False),
        (">= '2024-02-01'", True),
        ("= '2024-2'", True),
    ],
)
def test_months_stored_as_text_compare_with_months(findings, make_catalog, condition, is_wrong):
    catalog = make_catalog("CREATE TABLE t(month TEXT); INSERT INTO t VALUES ('2024-01'), ('2024-02'), ('2024-03');")
    found = findings(f"SELECT * FROM t WHERE month {condition}", catalog=catalog)
    assert ("date_compare" in {finding.kind for finding in found}) == is_wrong
