from datetime import date

from teashi.core.model import ToolSpec
from teashi.models.guided.filling import without_inventions
from teashi.models.guided.narrowing import form, with_numbers_from

NUMBER, TEXT = {"type": "number"}, {"type": "string"}


def spec(required, optional=None, examples=None):
    parameters = {"type": "object", "properties": required | (optional or {}), "required": list(required)}
    return ToolSpec("tool", "", parameters, examples or {})


def narrowed(tool, words, before=None):
    return form(tool, words, before or {}, date(2026, 8, 1))


def test_a_number_can_only_be_one_that_the_user_wrote():
    properties = narrowed(spec({"a": NUMBER, "b": {"type": "integer"}}), "2.5 and 1,800").schema["properties"]
    assert properties == {"a": {"enum": [2.5, 1800]}, "b": {"enum": [1800]}}


def test_a_length_of_time_goes_to_the_parameter_of_that_kind_in_its_unit():
    tool = spec({"speed": NUMBER | {"description": "Kilometres per hour"}, "hours": NUMBER})
    assert narrowed(tool, "45分、時速80キロ").settled() == {"speed": 80, "hours": 0.75}


def test_one_number_does_not_fill_two_parameters():
    assert narrowed(spec({"width": NUMBER, "height": NUMBER}), "width 3").missing


def test_a_follow_up_may_leave_a_number_unsaid():
    tool = spec({"speed": NUMBER, "hours": NUMBER})
    assert narrowed(tool, "4時間なら？", {"speed": 60, "hours": 2}).settled() == {"speed": 60, "hours": 4}


def test_an_optional_number_is_offered_only_when_one_is_left_over():
    tool = spec({"amount": NUMBER}, {"digits": {"anyOf": [{"type": "integer"}, {"type": "null"}]}})
    assert narrowed(tool, "round 2.55").settled() == {"amount": 2.55}
    assert narrowed(tool, "round 2.55 to 1 place").schema["properties"]["digits"] == {"enum": [1]}


def test_a_percentage_follows_the_description():
    assert narrowed(spec({"rate": NUMBER | {"description": "As a decimal"}}), "5%").settled() == {"rate": 0.05}
    assert narrowed(spec({"rate": NUMBER | {"description": "In percent"}}), "5%").settled() == {"rate": 5}


def test_examples_can_show_that_a_value_is_not_copied():
    tool = spec({"level": NUMBER, "city": TEXT}, examples={"至急、東京へ": {"level": 1, "city": "Tokyo"}})
    assert narrowed(tool, "大阪へ").schema["properties"] == {"level": NUMBER, "city": TEXT}


def test_japanese_is_chosen_from_the_users_words_and_never_retyped():
    options = narrowed(spec({"city": TEXT}), "南国市の天気は？").schema["properties"]["city"]["enum"]
    assert "南国市" in options
    assert all(option in "南国市の天気は？" for option in options)


def test_a_parameter_that_examples_fill_with_the_whole_request_gets_it_verbatim():
    tool = spec({"text": TEXT}, examples={"湿度は？": {"text": "湿度は？"}})
    assert narrowed(tool, "南国市の気温を教えて").settled() == {"text": "南国市の気温を教えて"}


def test_a_pattern_picks_its_phrase():
    tool = spec({"order": TEXT | {"pattern": r"^[A-Z]-\d+$"}})
    assert narrowed(tool, "注文A-102を取り消して").settled() == {"order": "A-102"}


def test_a_number_counted_in_an_optional_parameters_name_fills_it():
    tool = spec({}, {"days": {"type": "integer"}})
    assert (
        narrowed(tool, "2番地の3日間の天気").settled()
        == narrowed(tool, "zone 2, a 3-day forecast").settled()
        == {"days": 3}
    )


def test_the_whole_sentence_is_no_option_for_one_of_several_texts():
    words = "田中さんに「明日は休みます」とメールして"
    options = narrowed(spec({"to": TEXT, "body": TEXT}), words).schema["properties"]["to"]["enum"]
    assert {"田中", "明日は休みます"} <= set(options)
    assert words not in options


def test_japanese_is_not_offered_in_place_of_an_english_default():
    assert narrowed(spec({}, {"unit": TEXT | {"default": "celsius"}}), "3日間の天気").settled() == {}


def test_a_date_is_computed_and_never_guessed():
    tool = spec({"day": TEXT | {"format": "date"}})
    assert narrowed(tool, "明日の予定").settled() == {"day": "2026-08-02"}
    assert narrowed(tool, "予定を見せて").missing == ["day"]


def test_a_switch_that_the_words_do_not_raise_is_not_offered():
    tool = spec({}, {"verbose": {"type": "boolean"}})
    assert narrowed(tool, "list the files").settled() == {}
    assert "verbose" in narrowed(tool, "list the files verbosely").schema["properties"]


def test_numbers_inside_lists_and_objects_are_narrowed_too():
    point = {"type": "object", "properties": {"x": NUMBER}, "required": ["x"]}
    points = narrowed(spec({"points": {"type": "array", "items": point}}), "3 and 4").schema["properties"]["points"]
    assert points["items"]["properties"]["x"] == {"enum": [3, 4]}


def test_text_that_owes_nothing_to_the_request_is_dropped():
    tool, words = spec({"city": TEXT, "currency": TEXT}, {"brand": TEXT}), "prices in yen"
    answer = {"city": "New York", "currency": "JPY", "brand": "unknown"}
    assert without_inventions(tool, narrowed(tool, words), answer, words) == {"currency": "JPY"}


def test_an_answers_numbers_come_from_the_result():
    schema = {"type": "object", "properties": {"km": NUMBER, "type": TEXT}}
    assert with_numbers_from(schema, "150.0")["properties"] == {"km": {"enum": [150]}, "type": TEXT}
