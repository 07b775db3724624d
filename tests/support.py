"""A scripted Chat Completions server, for tests that cross real sockets or processes."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import NamedTuple

from teashi.core.messages import ToolCall

FIXTURES = Path(__file__).parent / "fixtures"


class Refusal(NamedTuple):
    status: int
    code: str


class ChatServer:
    """`with ChatServer(*steps) as server:` answers on `server.url`, streamed or not, and keeps `server.requests`.

    A step is text, a `teashi.testing.call`, a list of calls, a Refusal, or a function of the request body that
    returns one. The last step is used for every later request.
    """

    def __init__(self, *steps):
        self.requests = []
        owner = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["content-length"])))
                owner.requests.append(body)
                step = steps[min(len(owner.requests), len(steps)) - 1]
                move = step(body) if callable(step) else step
                kind, data = _render(move, body)
                self.send_response(move.status if isinstance(move, Refusal) else 200)
                self.send_header("content-type", kind)
                self.send_header("content-length", str(len(data)))
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *args):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}/v1"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exc):
        self._server.shutdown()
        self._server.server_close()


def _render(move, body):
    if isinstance(move, Refusal):
        return "application/json", json.dumps({"error": {"message": move.code, "code": move.code}}).encode()
    message, finish = {"role": "assistant", "content": move}, "stop"
    if not isinstance(move, str):
        calls = [
            {
                "index": index,
                "id": f"call_{len(body['messages'])}_{index}",
                "type": "function",
                "function": {"name": call.name, "arguments": json.dumps(call.arguments, ensure_ascii=False)},
            }
            for index, call in enumerate([move] if isinstance(move, ToolCall) else move)
        ]
        message, finish = {"role": "assistant", "content": None, "tool_calls": calls}, "tool_calls"
    choice = {"index": 0, "delta" if body.get("stream") else "message": message, "finish_reason": finish}
    usage = {"prompt_tokens": 10, "completion_tokens": 5, "total_tokens": 15}
    reply = json.dumps({"model": body["model"], "choices": [choice], "usage": usage})
    if body.get("stream"):
        return "text/event-stream", f"data: {reply}\n\ndata: [DONE]\n\n".encode()
    return "application/json", reply.encode()
