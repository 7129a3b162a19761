import pytest

from sqlparley.sql.parse import format_sql


@pytest.mark.parametrize("test", ["a != 1", "substr(day, 1, 7) = '2024-01'"])
def test_another_spelling_of_the_same_thing_is_still_laid_out(test):
    assert "\nFROM t\nWHERE" in format_sql(f"select a from t where {test}", "sqlite")
