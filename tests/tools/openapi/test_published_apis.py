"""Shapes that the documents of Stripe, LINE, Twilio and GitHub have."""

import json
from urllib.parse import unquote_plus

import pytest

from teashi.tools.openapi import openapi_tools
from tests.tools.http_service import Service, use

TEXT = {"type": "string"}
DEEP = {"style": "deepObject", "explode": True}


@pytest.fixture
def service():
    with Service() as running:
        yield running


def tools(url, operation, method="post", schemas=None, **options):
    paths = {"/x": {method: {"operationId": "x", **operation}}}
    document = {"openapi": "3.0.3", "paths": paths, "components": {"schemas": schemas or {}}}
    return openapi_tools(document, base_url=url, approval=False, **options)


def body(schema, kind="application/json", **more):
    return {"requestBody": {"content": {kind: {"schema": schema, **more}}}}


def record(**fields):
    return {"type": "object", "properties": fields}


def ref(name):
    return {"$ref": f"#/components/schemas/{name}"}


@pytest.mark.parametrize("whole", [False, True])
async def test_a_form_follows_each_fields_encoding(service, whole):
    schema = record(items={}, tags={}, ids={}) | ({"additionalProperties": True} if whole else {})
    form = body(schema, "application/x-www-form-urlencoded", encoding={"items": DEEP, "ids": {"explode": False}})
    fields = {"items": [{"price": "p1", "taxes": ["a"]}, {"price": "p2"}], "tags": ["x", "y"], "ids": [1, 2]}
    await use(tools(service.url, form), "x", **({"body": fields} if whole else fields))
    sent = unquote_plus(service.seen[0].body.decode())
    assert sent == "items[0][price]=p1&items[0][taxes][0]=a&items[1][price]=p2&tags=x&tags=y&ids=1,2"


async def test_a_deep_array_in_the_query_is_indexed(service):
    operation = {"parameters": [{"in": "query", "name": "expand", "schema": {"type": "array"}, **DEEP}]}
    await use(tools(service.url, operation, "get"), "x", expand=["a", "b"])
    assert unquote_plus(service.seen[0].target) == "/x?expand[0]=a&expand[1]=b"


def messages(mapping):
    return {
        "Message": record(type=TEXT) | {"required": ["type"], "discriminator": {"propertyName": "type", **mapping}},
        "Text": {"required": ["text"], "allOf": [ref("Message"), record(text=TEXT)]},
        "Box": {"allOf": [ref("Message"), record(inside=ref("Message"))]},
    }


@pytest.mark.parametrize(
    ("mapping", "text"), [({"mapping": {"text": ref("Text")["$ref"], "box": "Box"}}, "text"), ({}, "Text")]
)
async def test_a_discriminator_offers_each_kind_with_its_fields(service, mapping, text):
    made = tools(service.url, body(record(message=ref("Message"))), schemas=messages(mapping))
    shown = made[0].parameters["properties"]["message"]
    assert text in shown["properties"]["type"]["enum"]
    assert {"text", "inside"} <= {name for kind in shown["anyOf"] for name in kind["properties"]}
    for message, status in [({"type": text}, "failed"), ({"type": text, "text": "やあ"}, "completed")]:
        assert (await use(made, "x", message=message))[0].calls[0].status == status
    assert [json.loads(seen.body) for seen in service.seen] == [{"message": {"type": text, "text": "やあ"}}]


def test_one_kind_named_by_itself_does_not_offer_the_others():
    [made] = tools("http://127.0.0.1", body(record(message=ref("Text"))), schemas=messages({}))
    assert made.parameters["properties"]["message"] == {**record(type=TEXT, text=TEXT), "required": ["type", "text"]}


async def test_parameters_that_differ_only_by_a_sign_say_which_they_are(service):
    names = ["DateSent", "DateSent<", "DateSent>"]
    operation = {
        "parameters": [{"in": "query", "name": name, "description": "Date.", "schema": TEXT} for name in names]
    }
    made = tools(service.url, operation, "get")
    after = next(
        key for key, field in made[0].parameters["properties"].items() if "`DateSent>`" in field["description"]
    )
    await use(made, "x", **{after: "2026-08-01"})
    assert unquote_plus(service.seen[0].target) == "/x?DateSent>=2026-08-01"


@pytest.mark.parametrize(
    ("link", "told"),
    [
        ('</x?key=secret-key-1&page=9>; rel="last", </x?key=secret-key-1&page=2>; rel="next"', 'with {"page": "2"}'),
        ("</x?cursor=abc>; rel=next", "cannot ask for the next page"),
        ('</x?page=1>; rel="prev"', None),
    ],
)
async def test_the_model_is_told_when_a_list_has_more_pages(service, link, told):
    service.replies = [(200, {"Link": link}, {"count": 30})]
    operation = {"parameters": [{"in": "query", "name": "page", "schema": {"type": "integer"}}]}
    result, text = await use(tools(service.url, operation, "get", query={"key": "secret-key-1"}), "x")
    assert result.calls[0].result == {"count": 30}
    assert (told in text and "key" not in text) if told else "whole list" not in text
