"""The steps from each earlier format to the next. They spell out their own SQL, since the tables go on changing."""

from collections.abc import Callable

import sqlalchemy as sa

_TASK = "task_id TEXT NOT NULL REFERENCES teashi_tasks (id) ON DELETE CASCADE"
_TEXT, _NUMBER = "TEXT DEFAULT '' NOT NULL", "INTEGER DEFAULT '0' NOT NULL"
_TO_2 = [
    *(f"ALTER TABLE teashi_tasks ADD COLUMN {name} {_TEXT}" for name in ("caller", "requester", "failure", "holder")),
    *(f"ALTER TABLE teashi_tasks ADD COLUMN {name} {_NUMBER}" for name in ("failure_status", "owed")),
    "ALTER TABLE teashi_tasks ADD COLUMN position BIGINT DEFAULT '0' NOT NULL",
    *(f"ALTER TABLE teashi_turns ADD COLUMN {name} {_TEXT}" for name in ("sender", "newest_files")),
    """CREATE TABLE teashi_links (owner TEXT NOT NULL, context_id TEXT NOT NULL, digest TEXT NOT NULL,
        parent TEXT NOT NULL, lines {bytes} NOT NULL, PRIMARY KEY (owner, context_id, digest))""",
    f"""CREATE TABLE teashi_approvals ({_TASK}, id TEXT NOT NULL, approver TEXT NOT NULL, request TEXT NOT NULL,
        pending {{bytes}} NOT NULL, approved BOOLEAN, decided BIGINT, PRIMARY KEY (task_id, id, approver))""",
    """CREATE TABLE teashi_spending (requester TEXT NOT NULL, day INTEGER NOT NULL, tokens BIGINT NOT NULL,
        PRIMARY KEY (requester, day))""",
    f"""CREATE TABLE teashi_bookmarks ({_TASK}, key TEXT NOT NULL, turn INTEGER NOT NULL, created BIGINT NOT NULL,
        PRIMARY KEY (task_id, key))""",
    "CREATE TABLE teashi_leases (process TEXT NOT NULL, renewed {double} NOT NULL, PRIMARY KEY (process))",
    # Format 1 let a conversation fork. It goes on from its running turn, or else from the latest that has a Result.
    """UPDATE teashi_tasks SET caller = owner, requester = owner,
        owed = CASE WHEN state IN ('submitted', 'working') THEN 1 ELSE 0 END,
        position = CASE WHEN state IN ('submitted', 'working') THEN (SELECT max(updated) + 1 FROM teashi_tasks)
            ELSE coalesce((SELECT finished FROM teashi_turns t
                WHERE t.task_id = teashi_tasks.id AND t.turn = teashi_tasks.turn AND t.result IS NOT NULL), 0) END""",
    "UPDATE teashi_turns SET sender = (SELECT owner FROM teashi_tasks WHERE id = task_id)",
    """UPDATE teashi_turns SET finished = (SELECT updated FROM teashi_tasks WHERE id = task_id)
        WHERE finished IS NULL AND task_id IN (SELECT id FROM teashi_tasks WHERE state = 'canceled')""",
    # An opening message is no longer a resend once its task has been answered or canceled.
    """UPDATE teashi_turns SET digest = task_id
        WHERE turn = 0 AND task_id IN (SELECT id FROM teashi_tasks WHERE turn > 0 OR state = 'canceled')""",
    "CREATE INDEX teashi_tasks_by_position ON teashi_tasks (owner, context_id, position)",
    "CREATE INDEX teashi_tasks_owed ON teashi_tasks (owed)",
    "CREATE INDEX teashi_approvals_by_approver ON teashi_approvals (approver, decided)",
    "CREATE INDEX teashi_bookmarks_by_key ON teashi_bookmarks (key, created)",
]


def _to_2(connection: sa.Connection) -> None:
    types = {"bytes": sa.LargeBinary(), "double": sa.Double()}
    names = {name: kind.compile(connection.dialect) for name, kind in types.items()}
    for statement in _TO_2:
        connection.exec_driver_sql(statement.format(**names))


def add_format_1_views(connection: sa.Connection) -> None:
    """Show this connection the tables of format 1 with the columns added since, and leave the database as it is."""
    home = "main." if connection.dialect.name == "sqlite" else ""
    added = {
        "teashi_tasks": "owner AS caller, owner AS requester, '' AS failure, 0 AS failure_status, 0 AS owed",
        "teashi_turns": "'' AS sender, '' AS newest_files",
    }
    for table, columns in added.items():
        connection.exec_driver_sql(f"CREATE TEMP VIEW {table} AS SELECT *, {columns} FROM {home}{table}")
    connection.commit()


MIGRATIONS: list[Callable[[sa.Connection], None]] = [_to_2]
"""Item n takes version n + 1 to the next. To change a table, append one; never edit one that has been released."""
