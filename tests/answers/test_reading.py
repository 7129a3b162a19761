import pytest

from sqlparley.results.answers.reading import reading_of


@pytest.fixture(scope="module")
def catalog(make_catalog):
    return make_catalog("""
        CREATE TABLE Depot (Id INTEGER PRIMARY KEY, Town);
        CREATE TABLE Parcel (Id INTEGER PRIMARY KEY, DepotId REFERENCES Depot, Sent, Fee, Kind);
    """)


def test_measure_grouping_period_and_limit(catalog):
    reading = reading_of(
        "SELECT kind, ROUND(SUM(fee), 2) AS f FROM parcel WHERE strftime('%Y', sent) = '2024' "
        "GROUP BY 1 ORDER BY f DESC LIMIT 5",
        catalog,
    )
    assert reading.en == "Sum of Fee in Parcel, by Kind, where Sent is in 2024; highest 5"
    assert reading.zh == "Parcel 中的 Fee 的总和，按 Kind 分组，条件：Sent 在 2024 期间；取最高的 5 个"


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("Sent >= '2024-01-01' AND Sent < '2025-01-01'", "Sent is in 2024"),
        (
            "Sent >= '2024-01-01' AND Sent < '2024-12-31'",
            "Sent is on or after “2024-01-01” and Sent is before “2024-12-31”",
        ),
        ("Fee > 1 AND (Kind = 'a' OR Kind IS NULL)", "Fee is over 1 and (Kind is “a” or Kind is missing)"),
        ("Fee > 1 AND Kind = 'a' OR Fee < 0", "(Fee is over 1 and Kind is “a”) or Fee is under 0"),
        ("Kind IS NOT NULL", "Kind is not missing"),
        ("Kind NOT LIKE '%box%'", "Kind doesn't contain “box”"),
        ("NOT Kind = 'a'", "not (Kind is “a”)"),
        ("Fee NOT BETWEEN 1 AND 2", "Fee is not between 1 and 2"),
        ('Kind = "box"', "Kind is “box”"),
        (
            "DepotId NOT IN (SELECT Id FROM Depot WHERE Town = 'Ayr')",
            "DepotId is not among (Id in Depot, where Town is “Ayr”)",
        ),
        ("Kind GLOB 'a*'", "Kind GLOB 'a*'"),
    ],
)
def test_no_filter_is_lost(catalog, condition, expected):
    reading = reading_of(f"SELECT COUNT(*) FROM Parcel WHERE {condition}", catalog)
    assert reading.en == f"Number of rows in Parcel, where {expected}"


@pytest.mark.parametrize(
    ("sql", "expected"),
    [
        (
            "SELECT Fee FROM Parcel p JOIN Depot d ON d.Id = p.DepotId AND d.Town = 'Ayr'",
            "Fee in Parcel joined to Depot, where Town is “Ayr”",
        ),
        (
            "SELECT Fee FROM Parcel p JOIN Depot d ON d.Id = p.Id",
            "Fee in Parcel joined to Depot, where Depot.Id is Parcel.Id",
        ),
        (
            "SELECT Town FROM Depot d LEFT JOIN Parcel p ON d.Id = p.DepotId AND Fee > 2",
            "Town in Depot with any matching Parcel (Fee is over 2)",
        ),
        (
            "SELECT Id FROM Parcel p WHERE Fee > (SELECT AVG(Fee) FROM Parcel WHERE Kind = p.Kind)",
            "Id in Parcel p, where Fee is over (average of Fee in Parcel, where Kind is p.Kind)",
        ),
        (
            "WITH big AS (SELECT Fee AS f FROM Parcel WHERE Fee > 9) SELECT MAX(f) FROM big",
            "Maximum of f in big; big is (Fee as f in Parcel, where Fee is over 9)",
        ),
        ("SELECT Id FROM Depot EXCEPT SELECT DepotId FROM Parcel", "(Id in Depot) except (DepotId in Parcel)"),
        ("SELECT Fee FROM Parcel LIMIT 2 OFFSET 4", "Fee in Parcel; first 2 only, after skipping 4"),
        ("SELECT SUM(Fee) FILTER (WHERE Kind = 'a') FROM Parcel", "SUM(Fee) FILTER(WHERE Kind = 'a') in Parcel"),
    ],
)
def test_joins_subqueries_and_set_operations_are_described(catalog, sql, expected):
    assert reading_of(sql, catalog).en == expected


def test_what_cannot_be_parsed_has_no_reading(catalog):
    assert reading_of("SELECT FROM (", catalog) is None


def test_a_chain_of_unions_is_left_to_its_sql(catalog):
    table = catalog.tables[0].name
    sql = " UNION ALL ".join(f"SELECT '{stage}', COUNT(*) FROM {table}" for stage in ("Seen", "Tried", "Bought"))
    assert reading_of(sql, catalog) is None


def test_a_group_with_a_long_formula_goes_by_its_name(catalog):
    band = "CASE WHEN fee < 10 THEN 'small' WHEN fee < 50 THEN 'medium' ELSE 'large' END"
    reading = reading_of(f"SELECT {band} AS size, SUM(fee) FROM parcel GROUP BY 1", catalog)
    assert reading.en == "Sum of Fee in Parcel, by size"
