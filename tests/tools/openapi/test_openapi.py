import json
from urllib.parse import unquote

import pytest
import yaml

from teashi.errors import ConfigError
from teashi.tools.openapi import openapi_tools
from tests.tools.http_service import Service, use

TEXT = """
openapi: 3.0.3
servers: [{url: "https://{region}.example.com/v1", variables: {region: {default: jp}}}]
paths:
  /farms/{id}:
    parameters: [{$ref: "#/components/parameters/Id"}]
    get:
      operationId: getFarm
      summary: One farm.
      tags: [farms]
      parameters:
        - {name: fields, in: query, explode: false, schema: {type: array}}
        - {name: filter, in: query, style: deepObject, schema: {type: object}}
        - {name: "page[size]", in: query, schema: {type: integer, minimum: 0, exclusiveMinimum: true}}
        - {name: country, in: query, schema: {type: string, enum: [NO, JP]}}
        - {name: X-Role, in: header, schema: {type: string}}
        - {name: api_key, in: query, schema: {type: string}}
    put:
      operationId: putFarm
      tags: [farms]
      requestBody: {content: {application/json: {schema: {properties: {id: {type: string}}}}}}
    delete: {}
  /farms:
    post:
      operationId: addFarm
      requestBody: {content: {application/json: {schema: {$ref: "#/components/schemas/Farm"}}}}
  /login:
    post:
      operationId: form
      requestBody: {content: {application/x-www-form-urlencoded: {schema: {properties: {who: {type: string}}}}}}
components:
  securitySchemes: {key: {type: apiKey, in: query, name: api_key}}
  parameters: {Id: {name: id, in: path, required: true, schema: {type: integer}}}
  schemas:
    Named: {type: object, required: [name], properties: {name: {type: string, pattern: '\\p{L}+'}}}
    Farm:
      allOf:
        - $ref: "#/components/schemas/Named"
        - required: [code]
          properties:
            code: {type: string, readOnly: true}
            note: {type: string, nullable: true}
            parent: {$ref: "#/components/schemas/Farm"}
"""


@pytest.fixture
def spec(tmp_path):
    path = tmp_path / "api.yaml"
    path.write_bytes(TEXT.replace("\n", "\r\n").encode("utf-8-sig"))
    return path


@pytest.fixture
def service():
    with Service() as running:
        yield running


def document(**paths):
    return {"openapi": "3.1.0", "servers": [{"url": "https://example.com"}], "paths": paths}


def test_each_operation_is_a_tool_and_writes_need_approval(spec):
    approvals = {tool.name: tool.approval for tool in openapi_tools(spec)}
    assert approvals == {"getFarm": False, "putFarm": True, "delete_farms_id": True, "addFarm": True, "form": True}


def test_the_model_is_offered_no_header_or_credential(spec):
    properties = openapi_tools(spec)[0].parameters["properties"]
    assert list(properties) == ["id", "fields", "filter", "page_size", "country"]
    assert properties["page_size"] == {"type": "integer", "exclusiveMinimum": 0}
    assert properties["country"]["enum"] == ["NO", "JP"]


async def test_parameters_are_written_in_their_styles(spec, service):
    tools = openapi_tools(spec, base_url=f"{service.url}/v1/", query={"api_key": "k"})
    await use(tools, "getFarm", id=7, fields=["a", "b"], filter={"crop": "茄子"}, page_size=5)
    assert unquote(service.seen[0].target) == "/v1/farms/7?api_key=k&fields=a,b&filter[crop]=茄子&page[size]=5"


async def test_bodies_are_flattened_unless_a_name_clashes(spec, service):
    tools = openapi_tools(spec, base_url=service.url, approval=False)
    await use(tools, "addFarm", name="a", note=None, parent={"name": "b"})
    await use(tools, "putFarm", id=1, body={"id": "new"})
    await use(tools, "form", who="a b")
    added, put, form = service.seen
    assert json.loads(added.body) == {"name": "a", "note": None, "parent": {"name": "b"}}
    assert (put.target, json.loads(put.body)) == ("/farms/1", {"id": "new"})
    assert (form.body, form.headers["Content-Type"]) == (b"who=a+b", "application/x-www-form-urlencoded")


def test_operations_are_chosen_by_id_route_or_tag(spec):
    def names(**options):
        return [tool.name for tool in openapi_tools(spec, **options)]

    assert names(include=["tag:farms"], exclude=["put*"]) == ["getFarm"]
    assert names(include=["POST /*"]) == ["addFarm", "form"]
    assert all(tool.approval for tool in openapi_tools(spec, approval=["getFarm"]))
    with pytest.raises(ConfigError, match="Did you mean 'putFarm'"):
        names(exclude=["putFram"])


async def test_a_document_at_a_url_gives_its_own_server(service):
    service.replies = [(200, {}, {**yaml.safe_load(TEXT), "servers": [{"url": "/api"}]})]
    tools = openapi_tools(f"{service.url}/openapi.json", headers={"X-Key": "farm-key-0042"})
    await use(tools, "getFarm", id=1)
    assert [(seen.target, seen.headers["X-Key"]) for seen in service.seen] == [
        ("/openapi.json", None),
        ("/api/farms/1", "farm-key-0042"),
    ]


def test_a_fetched_document_cannot_direct_credentials_elsewhere(service):
    service.replies = [(200, {}, TEXT.encode())]
    with pytest.raises(ConfigError, match=r"would send your credentials to https://jp\.example\.com"):
        openapi_tools(service.url, headers={"X-Key": "farm-key-0042"})


def test_operations_that_cannot_be_offered_are_reported(caplog):
    upload = {"operationId": "upload", "requestBody": {"content": {"multipart/form-data": {}}}}
    away = {"operationId": "away", "servers": [{"url": "https://other.example.com"}]}
    tools = openapi_tools(document(**{"/a": {"get": {}, "post": upload, "put": away}}))
    assert [tool.name for tool in tools] == ["get_a"]
    assert "upload (its body is multipart/form-data), away (it is on another server)" in caplog.text


def test_references_that_multiply_stay_bounded():
    schemas = {f"s{n}": {"properties": {c: {"$ref": f"#/s/s{n + 1}"} for c in "abcdefghij"}} for n in range(12)}
    body = {"content": {"application/json": {"schema": {"$ref": "#/s/s0"}}}}
    (tool,) = openapi_tools({**document(**{"/a": {"post": {"requestBody": body}}}), "s": {**schemas, "s12": {}}})
    assert len(json.dumps(tool.parameters)) < 20_000


@pytest.mark.parametrize(
    ("source", "message"),
    [
        ({"swagger": "2.0"}, "convert it from Swagger 2"),
        ({"openapi": "3.0.0", "paths": {"/a": {"get": {}}}}, "set base_url"),
        (document(), "no operation"),
        (document(**{"/a": {"get": {"parameters": [{"$ref": "other.yaml#/a"}]}}}), "GET /a: .* outside the document"),
        (document(**{"/a": {"get": {"parameters": [{"$ref": "#/nope"}]}}}), "points at nothing"),
        (document(**{"/a": {"get": {"parameters": [{"name": "a"}]}}}), "GET /a does not follow OpenAPI 3"),
        ("missing.json", "Cannot read missing.json"),
    ],
)
def test_a_faulty_document_is_explained(source, message):
    with pytest.raises(ConfigError, match=message):
        openapi_tools(source)
