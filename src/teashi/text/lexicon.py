"""The names of eras, months and scales, for everything that reads a date or a number."""

# Add a year of the era to get the year: 令和8年 is 2026.
ERAS = {"令和": 2018, "平成": 1988, "昭和": 1925, "大正": 1911, "明治": 1867}
ERA_INITIALS = dict(zip("RHSTM", ERAS.values(), strict=True))

MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
# By the lower-case name, whole or cut to three or four letters.
MONTH_NUMBERS = {name[:length].lower(): number for number, name in enumerate(MONTHS, 1) for length in (3, 4, 9)}

# Powers of ten.
KANJI_SCALES = {"十": 1, "百": 2, "千": 3, "万": 4, "億": 8, "兆": 12}
WORD_SCALES = {"hundred": 2, "thousand": 3, "million": 6, "billion": 9, "trillion": 12}
SCALES = KANJI_SCALES | WORD_SCALES
