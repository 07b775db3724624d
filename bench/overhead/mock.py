"""Stateless mock of POST /v1/chat/completions on 127.0.0.1.  Usage: mock.py [port]  (prints the port)

Model "mock-N" calls add(a=k, b=1) until the conversation holds N tool results, then answers
"result=<last tool result>". So a correct client ends with "result=N" after N+1 model steps.
"""

import asyncio
import re
import sys

import httptools
import orjson
import uvloop

USAGE = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}


def complete(req):
    names = {t["function"]["name"] for t in req["tools"]}
    assert len(names - {"final_answer"}) == 10, f"expected 10 tools, got {names}"
    smol = "final_answer" in names  # smolagents: results come back as user text, the answer is a tool call
    results = [
        m["content"]
        for m in req["messages"]
        if m["role"] == "tool" or (smol and m["role"] == "user" and "Observation:" in str(m["content"]))
    ]
    k, name = len(results), "add"
    args = {"a": k, "b": 1}
    if k >= int(req["model"].rsplit("-", 1)[1]):
        text = "result=" + (re.findall(r"\d+", str(results[-1]))[-1] if results else "0")
        if not smol:
            return {"role": "assistant", "content": text}, "stop"
        name, args = "final_answer", {"answer": text}
    call = {"id": f"call_{k}", "type": "function", "function": {"name": name, "arguments": orjson.dumps(args).decode()}}
    return {"role": "assistant", "content": None, "tool_calls": [call]}, "tool_calls"


def render(req, msg, finish):
    """-> (content type, body). A streamed reply is 4-6 SSE events, sent in one write."""
    base = {"id": f"chatcmpl-{len(req['messages'])}", "created": 1, "model": req["model"]}
    if not req.get("stream"):
        choice = {"index": 0, "message": msg, "finish_reason": finish}
        return b"application/json", orjson.dumps(
            {**base, "object": "chat.completion", "choices": [choice], "usage": USAGE}
        )
    deltas, text = [{"role": "assistant", "content": ""}], msg["content"]
    if text:
        deltas += [{"content": text[:4]}, {"content": text[4:]}]
    for i, c in enumerate(msg.get("tool_calls", ())):
        f = c["function"]
        deltas += [
            {"tool_calls": [{**c, "index": i, "function": {**f, "arguments": ""}}]},
            {"tool_calls": [{"index": i, "function": {"arguments": f["arguments"]}}]},
        ]
    events = [{"choices": [{"index": 0, "delta": d, "finish_reason": None}]} for d in deltas]
    events += [{"choices": [{"index": 0, "delta": {}, "finish_reason": finish}]}, {"choices": [], "usage": USAGE}]
    body = b"".join(b"data: %s\n\n" % orjson.dumps({**base, "object": "chat.completion.chunk", **e}) for e in events)
    return b"text/event-stream", body + b"data: [DONE]\n\n"


class Conn(asyncio.Protocol):
    complete = staticmethod(complete)  # subclass and override to script other behaviour

    def connection_made(self, transport):
        self.transport, self.parser, self.body = transport, httptools.HttpRequestParser(self), []

    def data_received(self, data):
        self.parser.feed_data(data)

    def on_body(self, chunk):
        self.body.append(chunk)

    def on_message_complete(self):
        raw, self.body = b"".join(self.body), []
        try:
            req = orjson.loads(raw)
            status, (ctype, body) = b"200 OK", render(req, *self.complete(req))
        except Exception as e:
            status, ctype, body = b"400 Bad Request", b"application/json", orjson.dumps({"error": {"message": repr(e)}})
        self.transport.write(
            b"HTTP/1.1 %s\r\ncontent-type: %s\r\ncontent-length: %d\r\n\r\n%s" % (status, ctype, len(body), body)
        )


async def serve(conn=Conn, port=0, lifetime=3600):
    server = await asyncio.get_running_loop().create_server(conn, "127.0.0.1", port, backlog=1024)
    print(server.sockets[0].getsockname()[1], flush=True)
    await asyncio.sleep(lifetime)


if __name__ == "__main__":
    uvloop.run(serve(port=int(sys.argv[1]) if sys.argv[1:] else 0))
