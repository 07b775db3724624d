"""A loopback HTTP service that records requests and answers as told."""

import json
import threading
from dataclasses import dataclass
from email.message import Message
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from teashi import Agent
from teashi.testing import ScriptedModel, call


@dataclass
class Seen:
    method: str
    target: str
    headers: Message
    body: bytes


class Service:
    """Each reply is (status, headers, body), used in order. After them it answers {"ok": true}."""

    def __init__(self, *replies):
        self.replies = list(replies)
        self.seen = []
        service = self

        class Handler(BaseHTTPRequestHandler):
            def answer(self):
                body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
                service.seen.append(Seen(self.command, self.path, self.headers, body))
                status, headers, content = service.replies.pop(0) if service.replies else (200, {}, {"ok": True})
                data = content if isinstance(content, bytes) else json.dumps(content).encode()
                self.send_response(status)
                for name, value in {"Content-Type": "application/json", "Content-Length": len(data), **headers}.items():
                    self.send_header(name, str(value))
                self.end_headers()
                self.wfile.write(data)

            do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = answer

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.01,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()


async def use(tools, name, /, **arguments):
    """Run an agent whose model makes one call. Returns the Result and what the model was told."""
    model = ScriptedModel(call(name, **arguments), "Done.")
    result = await Agent(name="user", model=model, tools=tools).run("Go.")
    return result, model.requests[-1].messages[-1].text
