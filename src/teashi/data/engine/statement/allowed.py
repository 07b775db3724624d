"""Everything that a statement may contain. Whatever is not listed here is refused before DuckDB sees it."""


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


SYNTAX = _words("""
    Select Union Except Intersect Subquery With CTE From Join Lateral Table TableAlias TableSample Values Unnest Pivot
    PivotAlias UnpivotColumns Where Group Rollup Cube GroupingSets Having Qualify Order Ordered Limit LimitOptions
    Offset Fetch Distinct Alias Column Identifier Star Var Literal RawString Null Boolean Tuple Array Struct PropertyEQ
    Bracket Slice Dot Paren Lambda Case If Cast TryCast DataType DataTypeParam Interval Anonymous Window WindowSpec
    Filter WithinGroup IgnoreNulls RespectNulls Add Sub Mul Div IntDiv Mod Pow Neg DPipe BitwiseAnd BitwiseOr And Or
    Not EQ NEQ GT GTE LT LTE NullSafeEQ NullSafeNEQ Is In Between Like ILike SimilarTo Glob Escape RegexpLike
    RegexpFullMatch StartsWith Exists Any All Collate AtTimeZone Extract Trim Substring StrPosition JSONExtract
    JSONExtractScalar JSONPath JSONPathRoot JSONPathKey JSONPathSubscript JSONPathWildcard CurrentDate CurrentTimestamp
    Localtimestamp
""")
"""By the names of sqlglot's classes."""

STATISTICS = _words("""
    stddev stddev_samp stddev_pop variance var_samp var_pop corr covar_samp covar_pop regr_slope regr_intercept regr_r2
    regr_avgx regr_avgy regr_sxx regr_sxy regr_syy regr_count skewness kurtosis kurtosis_pop sem mad quantile_cont
    percentile_cont product geomean geometric_mean
""")
AGGREGATES = STATISTICS | _words("""
    count count_if countif sum avg mean median min max mode entropy quantile quantile_disc percentile_disc any_value
    first last arg_min arg_max argmin argmax min_by max_by bool_and bool_or list array_agg string_agg group_concat
    listagg histogram
""")
MATHEMATICS = _words("""
    abs sign round floor ceil ceiling trunc sqrt cbrt pow power exp ln log log2 log10 sin cos tan asin acos atan atan2
    radians degrees gamma lgamma factorial gcd lcm normal_cdf t_cdf chi2_cdf f_cdf
""")
DATE_FUNCTIONS = _words("""
    date date_trunc datetrunc date_part datepart extract date_diff datediff date_sub datesub date_add strftime last_day
    time_bucket age year quarter month week weekofyear yearweek isoyear day dayofmonth dayofweek weekday isodow
    dayofyear hour minute second decade dayname monthname
""")
TABLE_FUNCTIONS = _words("range generate_series")
FUNCTIONS = (
    AGGREGATES
    | MATHEMATICS
    | DATE_FUNCTIONS
    | TABLE_FUNCTIONS
    | _words("""
    row_number rank dense_rank percent_rank cume_dist ntile lag lead first_value last_value nth_value grouping
    grouping_id

    number coalesce ifnull nullif greatest least mod pi random isnan isinf isfinite typeof columns

    lower upper lcase ucase length len char_length strlen ltrim rtrim lpad rpad left right substr replace translate
    reverse repeat concat concat_ws contains starts_with ends_with prefix suffix strpos instr split_part string_split
    str_split split string_to_array regexp_matches regexp_full_match regexp_replace regexp_extract regexp_extract_all
    regexp_split_to_array string_split_regex format printf ascii unicode chr strip_accents nfc_normalize levenshtein
    damerau_levenshtein jaro_winkler_similarity md5 hash

    strptime try_strptime make_date make_time make_timestamp epoch epoch_ms epoch_us to_timestamp to_years to_months
    to_weeks to_days to_hours to_minutes to_seconds today now

    unnest generate_subscripts list_value list_contains array_contains list_position list_extract list_slice list_sort
    list_reverse_sort list_reverse list_distinct list_unique list_concat list_filter list_transform list_has_any
    list_has_all list_min list_max list_sum array_length array_to_string flatten row struct_extract

    json_extract json_extract_string json_array_length json_keys json_valid json_type
    """)
)
WRITTEN_FOR_SYNTAX = _words("""
    count_star error decimal_division to_microseconds to_milliseconds to_quarters
    to_decades to_centuries like_escape not_like_escape ilike_escape not_ilike_escape struct_pack timezone position
    array_extract array_slice rank_dense trim substring get_current_timestamp
""")
"""What this package, sqlglot or DuckDB's parser puts in the place of other syntax."""
