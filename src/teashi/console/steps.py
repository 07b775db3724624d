"""A turn's events as the rows of a timeline, and a step's prompt."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from teashi.console.spelling import arguments, excerpt, json_text, statement_of, statement_view
from teashi.models.direct import Direct
from teashi.plumbing.redact import mask

Step: TypeAlias = dict[str, Any]


def steps(events: Iterable[Mapping[str, Any]], began: int, shown: Mapping[str, str]) -> list[Step]:
    """Each local worker's steps follow the call that started them. Times are milliseconds since `began`.

    `shown` is what the model was given as each call's result, by the call's id.
    """
    started: dict[str, Step] = {}
    under: dict[str, list[Step]] = {}
    for event in events:
        kind, key, at = event["type"], event["key"], max(0, event["at"] - began) / 1000
        # Under the call `m0.1`, a notice has the key `m0.1`, and any other event has one such as `m0.1/m0`.
        parent = key if kind == "notice" else key.rpartition("/")[0]
        step = {"key": key, "agent": event["agent"], "start": at}
        if kind == "model_started":
            started[key] = step = {**step, "kind": "model", "name": event["model"]}
        elif kind == "call_started":
            what = {"kind": "worker" if event["worker"] else "tool", "name": event["tool"]}
            call = statement_view(event["arguments"], statement_of(event["tool"], event["arguments"]))
            started[key] = step = {**step, **what, **call, "states": []}
        elif kind in ("repair", "notice"):
            step |= {"kind": kind, "text": excerpt(event["text"])}
        else:
            _update(started.get(key, {}), event, at, None if parent else shown)
            continue
        under.setdefault(parent if parent in started else "", []).append(step)

    def walk(parent: str, depth: int) -> Iterator[Step]:
        for step in under.pop(parent, ()):
            yield {**step, "depth": depth}
            if step["kind"] == "worker":
                yield from walk(step["key"], depth + 1)

    return [*walk("", 0), *({**step, "depth": 1} for rest in under.values() for step in rest)]


def _update(step: Step, event: Mapping[str, Any], at: float, shown: Mapping[str, str] | None) -> None:
    """`shown` is None inside a worker, whose ids and value names are its own."""
    match event:
        case {"type": "model_finished", "reply": {"message": message, "usage": usage} as reply}:
            step |= {"end": at, "usage": usage, "calls": [call["name"] for call in message["calls"]]}
            step |= {"text": excerpt(message["text"]), "reasoning": excerpt(message["reasoning"])}
            step["coded"] = not usage["requests"] and (reply["final"] or step.get("name") == Direct.name)
        case {"type": "call_finished", "call": call}:
            result = (shown or {}).get(call["id"], call["result"])
            text = "" if result is None else result if isinstance(result, str) else json_text(result)
            step |= {"end": at, "status": call["status"], "text": excerpt(text)}
            step["value"] = None if shown is None else call["value"]
        case {"type": "task_state", "state": state, "text": text, "task_id": task}:
            step.setdefault("states", []).append({"at": at, "state": state, "text": excerpt(text, 500), "task": task})


def prompt_view(prompt: Mapping[str, Any]) -> dict[str, Any]:
    """Nothing is shortened here: the point is to see exactly what the model saw."""
    return {
        "instructions": mask(prompt["instructions"]),
        "messages": [
            {
                "role": "correction" if message.get("correction") else message["role"],
                "name": message.get("name", ""),
                "text": mask(message["text"]),
                "images": len(message.get("images", ())),
                "calls": [
                    {"tool": c["name"], "arguments": arguments(c["arguments"])} for c in message.get("calls", ())
                ],
            }
            for message in prompt["messages"]
        ],
        "tools": [
            {"name": tool["name"], "description": mask(tool["description"]), "schema": json_text(tool["parameters"])}
            for tool in prompt["tools"]
        ],
        "choice": prompt["tool_choice"],
        "output": prompt["output_schema"] and json_text(prompt["output_schema"]),
        "json": json_text(prompt),
    }
