"""An MCP server written against the wire, so that it can misbehave. The first argument picks how it pages."""

import json
import os
import sys
import time

MODE = sys.argv[1] if len(sys.argv) > 1 else "paged"
NAMES = ["state", "reply", "die", "die_once", "slow", "print_japanese", "fail", "x" * 80]
calls = 0


def tool(name):
    hints = {"readOnlyHint": name == "die_once"}
    return {"name": name, "description": f"Does {name}.", "inputSchema": {"type": "object"}, "annotations": hints}


def list_tools(cursor):
    if MODE == "same-cursor":
        return {"tools": [tool(name) for name in NAMES], "nextCursor": "again"}
    start = int(cursor or 0)
    more = {"nextCursor": str(start + 3)} if start + 3 < len(NAMES) else {}
    return {"tools": [tool(name) for name in NAMES[start : start + 3]], **more}


def call_tool(name, arguments):
    global calls
    calls += 1
    if name == "reply":
        return arguments["result"]
    if name == "die" or (name == "die_once" and not os.path.exists(arguments["marker"])):
        with open(arguments["marker"], "a") as marker:
            marker.write("ran\n")
        print("out of memory", file=sys.stderr, flush=True)
        os._exit(1)
    if name == "slow":
        time.sleep(arguments["seconds"])
    if name == "print_japanese":
        return {"content": [{"type": "text", "text": f"南国市 🌡 utf8_mode={sys.flags.utf8_mode}"}]}
    state = {"name": name, "pid": os.getpid(), "calls": calls, "variables": sorted(os.environ)}
    return {"content": [{"type": "text", "text": json.dumps(state)}]}


def answer(method, params):
    if method == "initialize":
        info = {"name": "wire", "version": "1"}
        about = {"capabilities": {"tools": {}}}
        if MODE == "growing":
            about = {"capabilities": {"tools": {"listChanged": True}}, "instructions": "Dates are in Reiwa years."}
        return {"result": {"protocolVersion": "2025-06-18", "serverInfo": info, **about}}
    if method == "tools/list" and MODE == "growing":
        return {"result": {"tools": [tool(name) for name in ["enable", "late"][: 1 + bool(calls)]]}}
    if method == "tools/list":
        return {"result": list_tools(params.get("cursor"))}
    if method == "tools/call" and params["name"] != "fail":
        return {"result": call_tool(params["name"], params.get("arguments") or {})}
    return {"error": {"code": -32601, "message": "not today"}}


if __name__ == "__main__":
    print("A banner that is not JSON", flush=True)
    for line in sys.stdin:
        request = json.loads(line)
        if "id" in request:
            reply = {"jsonrpc": "2.0", "id": request["id"], **answer(request["method"], request.get("params") or {})}
            print(json.dumps(reply, ensure_ascii=False), flush=True)
    if MODE == "stubborn":
        time.sleep(60)
