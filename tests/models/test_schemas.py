from copy import deepcopy

from teashi.models import ToolSpec, schemas


def sent(schema):
    original = deepcopy(schema)
    result = schemas.parameters(ToolSpec("t", "", schema))
    assert schema == original
    return result


def test_a_tool_without_arguments_gets_empty_properties():
    assert sent({}) == sent({"type": "object", "$schema": "x"}) == {"type": "object", "properties": {}}
    assert sent({"properties": {}, "additionalProperties": False}) == {"type": "object", "properties": {}}
    assert sent({"properties": {"a": {}}, "additionalProperties": False})["additionalProperties"] is False


def test_an_array_gets_items_even_under_a_property_named_like_a_keyword():
    shaped = sent({"properties": {"type": {"anyOf": [{"type": "array"}]}, "items": {"default": {"type": "array"}}}})
    assert shaped["properties"] == {
        "type": {"anyOf": [{"type": "array", "items": {}}]},
        "items": {"default": {"type": "array"}},
    }


def test_alternatives_at_the_top_become_one_object():
    by_id, by_name = {"properties": {"id": {"type": "integer"}}, "required": ["id"]}, {"$ref": "#/$defs/N"}
    shaped = sent({"oneOf": [by_id, by_name], "$defs": {"N": {"properties": {"name": {"type": "string"}}}}})
    assert (list(shaped["properties"]), shaped.keys() & {"oneOf", "required"}) == (["id", "name"], set())
    assert sent({"allOf": [by_id]})["required"] == ["id"]


def test_a_reference_at_the_top_is_followed():
    assert list(sent({"$ref": "#/$defs/N", "$defs": {"N": {"properties": {"name": {}}}}})["properties"]) == ["name"]


def test_strict_mode_is_asked_for_only_when_every_object_is_closed_and_complete():
    closed = {"type": "object", "properties": {"a": {}}, "required": ["a"], "additionalProperties": False}
    assert schemas.is_strict(closed)
    assert not schemas.is_strict({**closed, "required": []})
    assert not schemas.is_strict({**closed, "properties": {"a": {"type": "array", "items": {"type": "object"}}}})
