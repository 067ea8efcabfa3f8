import pytest

from rules.core.numerals import in_digits, ordinal


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("8,5 тыс в Рим", "8500 в Рим"),
        ("22>21 6,5к атк", "22>21 6500 атк"),
        ("pay 8K to France", "pay 8000 to France"),
        ("в 31 9 000", "в 31 9000"),
        ("Две с половиной тысячи", "2500"),
        ("полторы тыщи", "1500"),
        ("семь тысяч пятьсот", "7500"),
        ("две хиляди и петстотин", "2500"),
        ("двеста и петдесет патрона", "250 патрона"),
        ("twenty five hundred", "2500"),
        ("pet hilqdi", "5000"),
        ("в четыре три тысячи", "в 4 3000"),
        ("в 7 тысячу", "в 7 1000"),
        ("3 тыс и 500", "3000 и 500"),
        ("два и три", "2 и 3"),
    ],
)
def test_a_number_is_put_in_digits(typed, meant):
    assert in_digits(typed) == meant


@pytest.mark.parametrize("line", ["из 8 к 7 500", "из 8 к Риму", "2 КК", "1,500", "Fire 40,12", "first army"])
def test_what_only_looks_like_one_stays(line):
    assert in_digits(line) == line


def test_an_ordinal_has_any_ending():
    assert [ordinal(word) for word in ("Вторую", "първата", "third", "пет", "армия")] == [2, 1, 3, None, None]
