"""Prints the JSON Schema of agent files."""

import json
from typing import Any

from teashi.config.spec import AgentFile


def editor_schema() -> dict[str, Any]:
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **_loosened(AgentFile.model_json_schema())}


def _loosened(node: Any) -> Any:
    """Allow what the loader allows: `${NAME}` for a number or a boolean, and a bare number for text."""
    if isinstance(node, list):
        return [_loosened(item) for item in node]
    if not isinstance(node, dict):
        return node
    kept = {key: _loosened(value) for key, value in node.items() if key not in ("title", "default")}
    if len(branches := [branch for branch in kept.get("anyOf", ()) if branch != {"type": "null"}]) == 1:
        # Editors explain a fault against one schema far better than against "this or null".
        return {**branches[0], **{key: value for key, value in kept.items() if key != "anyOf"}}
    if kept.get("type") in ("integer", "number", "boolean"):
        return {**kept, "type": [kept["type"], "string"], "pattern": r"\$\{"}
    return {**kept, "type": ["string", "number", "boolean"]} if kept.get("type") == "string" else kept


if __name__ == "__main__":
    print(json.dumps(editor_schema(), indent=2))
