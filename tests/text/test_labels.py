import pytest

from teashi.text.labels import names_year


@pytest.mark.parametrize("name", ["year", "fiscal_year", "年度", "西暦（年）"])
def test_a_heading_names_a_column_of_years(name):
    assert names_year(name)


@pytest.mark.parametrize("name", ["units_last_year", "prior year", "前年", "2025年", "令和元年度", "令和 2年 (2020)"])
def test_a_heading_that_names_one_year_is_over_amounts(name):
    assert not names_year(name)
