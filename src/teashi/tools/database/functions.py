"""The built-in functions of SQLite, PostgreSQL and MySQL that only compute on their arguments.

A read-only transaction does not stop a function from reading a file, taking a lock or running a query that it is given
as text. New ones appear with every version and extension, so this lists what is allowed rather than what is not.
"""

_AGGREGATES = """any_value array_agg avg bit_and bit_or bit_xor bool_and bool_or corr count covar_pop covar_samp every
group_concat grouping max median min mode percentile_cont percentile_disc regr_avgx regr_avgy regr_count regr_intercept
regr_r2 regr_slope regr_sxx regr_sxy regr_syy std stddev stddev_pop stddev_samp string_agg sum total var_pop var_samp
variance cume_dist dense_rank first_value lag last_value lead nth_value ntile percent_rank rank row_number"""
_LOGIC = "cast coalesce convert exists greatest if ifnull iif isnull least nullif try_cast typeof"
_NUMBERS = """abs acos asin atan atan2 cbrt ceil ceiling cos degrees div exp floor ln log log10 log2 mod pi pow power
radians rand random round sign sin sqrt tan to_number trunc truncate width_bucket"""
_TEXT = """ascii btrim char char_length character_length chr concat concat_ws field find_in_set format glob hex initcap
instr lcase left length like locate lower lpad ltrim md5 mid normalize octet_length position printf regexp_count
regexp_instr regexp_like regexp_match regexp_matches regexp_replace regexp_split_to_array regexp_split_to_table
regexp_substr replace reverse right rpad rtrim split_part starts_with string_to_array strpos substr substring
substring_index to_char translate trim ucase unicode upper"""
_TIME = """adddate addtime age convert_tz curdate current_date current_time current_timestamp curtime date date_add
date_bin date_format date_part date_sub date_trunc datediff datetime day dayname dayofmonth dayofweek dayofyear extract
from_days from_unixtime hour julianday justify_days justify_hours justify_interval last_day localtime localtimestamp
make_date make_interval make_time make_timestamp makedate maketime minute month monthname now period_add period_diff
quarter sec_to_time second str_to_date strftime subdate subtime time time_format time_to_sec timediff timestamp
timestampadd timestampdiff timezone to_date to_days to_timestamp unix_timestamp unixepoch utc_date utc_timestamp week
weekday weekofyear year yearweek"""
_COLLECTIONS = """array array_length array_position array_to_string cardinality generate_series unnest json_agg
json_array json_array_elements json_array_elements_text json_array_length json_arrayagg json_build_object json_contains
json_each json_each_text json_extract json_extract_path json_extract_path_text json_group_array json_keys json_length
json_object json_type json_typeof json_unquote json_valid json_value jsonb_agg jsonb_array_elements
jsonb_array_elements_text jsonb_array_length jsonb_build_object jsonb_each jsonb_each_text jsonb_extract_path
jsonb_extract_path_text jsonb_object_keys jsonb_typeof to_json to_jsonb"""

FUNCTIONS = frozenset(" ".join([_AGGREGATES, _LOGIC, _NUMBERS, _TEXT, _TIME, _COLLECTIONS]).split())
