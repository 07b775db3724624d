"""Real processes: teashi serve, Postgres and Temporal. Each is ended through its own handle."""

import asyncio
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
import uuid
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path

from tests.a2a.server.helper import Caller, session

SHOP = str(Path(__file__).with_name("shop.py"))


class Missing(Exception):
    """A program that these tests need is not installed."""


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


async def launch(shop, *options, **environment):
    """Start `teashi serve` on the shop. Its log goes to a file in the shop's folder."""
    with (shop.folder / "stderr").open("ab") as log:
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "teashi", "serve", SHOP, "--port", "0", *map(str, options)),
            stdout=subprocess.PIPE,
            stderr=log,
            cwd=shop.folder,
            env={**os.environ, "SHOP": str(shop.folder), **environment},
        )


@asynccontextmanager
async def served(shop, *options, **environment):
    """A Caller, with the server's `process`, which is killed on exit."""
    process = await launch(shop, *options, **environment)
    try:
        line = (await process.stdout.readline()).decode()
        assert line, (shop.folder / "stderr").read_text()
        async with session() as http:
            caller = Caller(line.split()[-1], http)
            caller.process = process
            yield caller
    finally:
        if process.returncode is None:
            process.kill()
        await process.wait()


class Postgres:
    def __init__(self, programs, folder):
        self.programs, self.folder, self.port = programs, folder, free_port()

    def run(self, program, *arguments):
        # Postgres refuses to run as root.
        user = {"user": "nobody"} if is_root() else {}
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, check=True, cwd=self.folder, stdout=subprocess.DEVNULL, **user)

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self.run("pg_ctl", "start", "-w", "-l", self.folder / "log", "-o", options)

    def crash(self):
        self.run("pg_ctl", "stop", "-w", "-m", "immediate")

    @contextmanager
    def frozen(self):
        import psycopg

        with psycopg.connect(f"postgresql://teashi@127.0.0.1:{self.port}/postgres") as connection:
            backends = connection.execute("SELECT pid FROM pg_stat_activity WHERE pid != pg_backend_pid()").fetchall()
        pids = [int((self.folder / "data/postmaster.pid").read_text().split()[0]), *(pid for (pid,) in backends)]

        def tell(number):
            for pid in pids:
                with suppress(ProcessLookupError):
                    os.kill(pid, number)

        tell(signal.SIGSTOP)
        try:
            yield
        finally:
            tell(signal.SIGCONT)

    def new_database(self):
        import psycopg

        server, name = f"postgresql://teashi@127.0.0.1:{self.port}", f"t{uuid.uuid4().hex}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{server}/{name}"


def is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0


@contextmanager
def postgres():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    if found is None:
        raise Missing("Postgres is not installed (initdb)")
    # Not pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory(prefix="teashi-pg-") as folder:
        if is_root():
            shutil.chown(folder, "nobody")
        server = Postgres(Path(found).resolve().parent, Path(folder))
        server.run("initdb", "-U", "teashi", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync")
        server.start()
        try:
            yield server
        finally:
            server.crash()


class Temporal(str):
    """The address of a development server."""

    def start(self):
        program, port = shutil.which("temporal"), self.rpartition(":")[2]
        command = [program, "server", "start-dev", "--headless", "--ip", "127.0.0.1", "--port", port]
        command += ["--log-level", "never", "--dynamic-config-value", "frontend.enableServerVersionCheck=false"]
        environment = {**os.environ, "TEMPORAL_VERSION_CHECK_DISABLED": "1"}
        self.process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment)
        describe = [program, "operator", "namespace", "describe", "-n", "default", "--address", self]
        while subprocess.run(describe, capture_output=True).returncode:
            assert self.process.poll() is None, "Temporal did not start"
            time.sleep(0.3)

    def crash(self):
        self.process.kill()
        self.process.wait()


@contextmanager
def temporal():
    if shutil.which("temporal") is None:
        raise Missing("Temporal's CLI is not on PATH (temporal)")
    server = Temporal(f"127.0.0.1:{free_port()}")
    try:
        server.start()
        yield server
    finally:
        server.crash()
