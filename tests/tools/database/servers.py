"""A real MariaDB on loopback, and one small shop in each kind of database."""

import shutil
import subprocess
import tempfile
import time
import uuid
from contextlib import contextmanager
from pathlib import Path

import sqlalchemy as sa

from teashi import Agent
from teashi.testing import ScriptedModel, call
from teashi.tools.database.address import parse_address
from tests.tasks.servers import Missing, free_port, is_root

SHOP = """
CREATE TABLE customers (id INTEGER PRIMARY KEY, name VARCHAR(40), region VARCHAR(10));
CREATE TABLE orders (
    id INTEGER PRIMARY KEY, customer_id INTEGER, day DATE, 数量 INTEGER, price DECIMAL(12, 2), weight DOUBLE PRECISION,
    FOREIGN KEY (customer_id) REFERENCES customers (id)
);
CREATE TABLE salaries (name VARCHAR(40), amount INTEGER);
INSERT INTO customers VALUES (1, '高知商店', '四国'), (2, '南国青果', '四国'), (3, '大阪物産', '関西');
INSERT INTO orders VALUES
    (1, 1, '2026-08-01', 3, 0.10, 0.1), (2, 1, '2026-08-15', 7, 0.29, 0.2), (3, 3, '2026-09-01', 1, 1.01, 2.675);
INSERT INTO salaries VALUES ('社長', 7654321)
"""


class MariaDB:
    def __init__(self, port):
        self.url = f"mysql://root@127.0.0.1:{port}"

    def new_database(self):
        name = f"t{uuid.uuid4().hex}"
        execute(self.url, f"CREATE DATABASE {name} CHARACTER SET utf8mb4")
        return f"{self.url}/{name}"


@contextmanager
def mariadb():
    program, install = shutil.which("mariadbd") or "/usr/sbin/mariadbd", shutil.which("mariadb-install-db")
    if not (install and Path(program).exists()):
        raise Missing("MariaDB is not installed (mariadbd)")
    with tempfile.TemporaryDirectory(prefix="teashi-maria-") as folder:
        options = ["--no-defaults", f"--datadir={folder}/data", "--innodb-log-file-size=4M"]
        options += ["--innodb-flush-log-at-trx-commit=0", *["--user=root"] * is_root()]
        quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
        setup = [install, *options, "--auth-root-authentication-method=normal", "--skip-test-db"]
        subprocess.run(setup, check=True, **quiet)
        server = MariaDB(port := free_port())
        command = [program, *options, f"--port={port}", "--bind-address=127.0.0.1", f"--socket={folder}/socket"]
        with subprocess.Popen(command, **quiet) as process:
            try:
                while not _answers(server.url):
                    assert process.poll() is None, "MariaDB did not start"
                    time.sleep(0.1)
                yield server
            finally:
                process.kill()


def _answers(url):
    try:
        return execute(url, "SELECT 1")
    except sa.exc.OperationalError:
        return False


def execute(url, script):
    """As the database's owner. Returns the last statement's rows."""
    with sa.create_engine(parse_address(url), poolclass=sa.NullPool).begin() as connection:
        for statement in script.split(";\n"):
            result = connection.exec_driver_sql(statement, execution_options={"no_parameters": True})
        return result.all() if result.returns_rows else None


async def ask(database, tool, deps=None, context_tokens=128_000, **arguments):
    """What the model is told, and the table if one was made."""
    model = ScriptedModel(call(f"{database.name}_{tool}", **arguments), "Done.", context_tokens=context_tokens)
    result = await Agent(model=model, tools=[database]).run("?", deps=deps)
    return model.requests[-1].messages[-1].text, next(iter(result.tables), None)


async def rows(database, query, **options):
    told, table = await ask(database, "sql", query=query, **options)
    assert table is not None, told
    return list(table.rows)


async def refusal(database, query, **options):
    told, table = await ask(database, "sql", query=query, **options)
    assert table is None, f"{query} gave {told}"
    return told
