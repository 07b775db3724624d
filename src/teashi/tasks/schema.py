"""The tables, and how a database is brought up to them."""

import uuid

import sqlalchemy as sa

from teashi.errors import ConfigError
from teashi.tasks.migrations import MIGRATIONS


class _Text(sa.TypeDecorator[str]):
    """Text that any database takes: Postgres refuses NUL, and no driver encodes a lone surrogate."""

    impl = sa.Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and value.replace("\0", "\ufffd").encode(errors="replace").decode()


def _key(name: str, kind: type[_Text | sa.Integer] = _Text) -> sa.Column[object]:
    return sa.Column(name, kind, primary_key=True, autoincrement=False)


def _added(name: str, kind: type[_Text | sa.Integer]) -> sa.Column[object]:
    """A column that a migration added, and so needs a value for the rows that were there."""
    return sa.Column(name, kind, nullable=False, server_default="" if kind is _Text else "0")


def _task_key() -> sa.Column[str]:
    return sa.Column("task_id", _Text, sa.ForeignKey("teashi_tasks.id", ondelete="CASCADE"), primary_key=True)


metadata = sa.MetaData()

about = sa.Table(
    "teashi_about",
    metadata,
    _key("id"),
    sa.Column("version", sa.Integer, nullable=False),
    sa.Column("agent", _Text, nullable=False),
)

# Times are microseconds since 1970.
tasks = sa.Table(
    "teashi_tasks",
    metadata,
    _key("id"),
    sa.Column("owner", _Text, nullable=False),
    sa.Column("context_id", _Text, nullable=False),
    sa.Column("agent", _Text, nullable=False),
    sa.Column("state", _Text, nullable=False),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("title", _Text, nullable=False),
    sa.Column("summary", _Text, nullable=False),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Column("updated", sa.BigInteger, nullable=False),
    # Rises whenever the task changes hands. A worker writes only while it holds the latest.
    sa.Column("epoch", sa.Integer, nullable=False),
    # Starts of the current turn since it last finished a step.
    sa.Column("attempts", sa.Integer, nullable=False),
    _added("caller", _Text),
    _added("requester", _Text),
    _added("failure", _Text),
    _added("failure_status", sa.Integer),
    # 1 until the latest turn has been given its Result, which a canceled turn gets too.
    _added("owed", sa.Integer),
    # The process that took the latest turn and has not let go of it.
    _added("holder", _Text),
    # The place of the latest turn in its conversation.
    _added("position", sa.BigInteger),
    sa.Index("teashi_tasks_by_position", "owner", "context_id", "position"),
    sa.Index("teashi_tasks_owed", "owed"),
    sa.Index("teashi_tasks_by_time", "owner", "updated"),
    sa.Index("teashi_tasks_by_context", "owner", "context_id", "updated"),
    sa.Index("teashi_tasks_by_state", "state", "owner"),
)

turns = sa.Table(
    "teashi_turns",
    metadata,
    _task_key(),
    _key("turn", sa.Integer),
    # A digest of the owner and the message, so that a resent message is recognised.
    sa.Column("digest", _Text, nullable=False, unique=True),
    sa.Column("envelope", sa.LargeBinary, nullable=False),
    sa.Column("submission", sa.LargeBinary, nullable=False),
    # The conversation's turn before this one. Fixed on arrival, so that a replay sees the same conversation.
    sa.Column("after_task", _Text),
    sa.Column("after_turn", sa.Integer),
    sa.Column("result", sa.LargeBinary),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Column("finished", sa.BigInteger),
    _added("sender", _Text),
    # The names of the conversation's newest files, when a late answer's Result names the older ones of its request.
    _added("newest_files", _Text),
)

steps = sa.Table(
    "teashi_steps",
    metadata,
    _task_key(),
    _key("key"),
    sa.Column("about", _Text, nullable=False),
    # NULL for a step that has begun and is unsafe to repeat.
    sa.Column("output", sa.LargeBinary),
)

events = sa.Table(
    "teashi_events",
    metadata,
    _task_key(),
    _key("turn", sa.Integer),
    _key("position", sa.Integer),
    sa.Column("lines", sa.LargeBinary, nullable=False),
)

blobs = sa.Table(
    "teashi_blobs",
    metadata,
    _key("owner"),
    _key("context_id"),
    _key("digest"),
    sa.Column("data", sa.LargeBinary, nullable=False),
)

# A list that grows, such as a conversation's messages. A link holds the items that follow its parent's.
links = sa.Table(
    "teashi_links",
    metadata,
    _key("owner"),
    _key("context_id"),
    _key("digest"),
    sa.Column("parent", _Text, nullable=False),
    sa.Column("lines", sa.LargeBinary, nullable=False),
)

# A row for each approver that a waiting call names. The row of the one who decides is kept.
approvals = sa.Table(
    "teashi_approvals",
    metadata,
    _task_key(),
    _key("id"),
    _key("approver"),
    sa.Column("request", _Text, nullable=False),
    sa.Column("pending", sa.LargeBinary, nullable=False),
    sa.Column("approved", sa.Boolean),
    sa.Column("decided", sa.BigInteger),
    sa.Index("teashi_approvals_by_approver", "approver", "decided"),
)

# How a client that sends no task's id finds a task again. A key is a digest of what that client has seen.
bookmarks = sa.Table(
    "teashi_bookmarks",
    metadata,
    _task_key(),
    _key("key"),
    sa.Column("turn", sa.Integer, nullable=False),
    sa.Column("created", sa.BigInteger, nullable=False),
    sa.Index("teashi_bookmarks_by_key", "key", "created"),
)

# Days since 1970, in UTC. It is apart from the tasks, so that erasing them gives no tokens back.
spending = sa.Table(
    "teashi_spending",
    metadata,
    _key("requester"),
    _key("day", sa.Integer),
    sa.Column("tokens", sa.BigInteger, nullable=False),
)

# When each replica last showed that it is alive, in seconds by the database's clock.
leases = sa.Table("teashi_leases", metadata, _key("process"), sa.Column("renewed", sa.Double, nullable=False))

webhooks = sa.Table(
    "teashi_webhooks",
    metadata,
    _task_key(),
    _key("id"),
    sa.Column("config", sa.LargeBinary, nullable=False),
    # The task's `updated` when this webhook was last told.
    sa.Column("told", sa.BigInteger, nullable=False),
)


def latest_version() -> int:
    return len(MIGRATIONS) + 1


def stored_version(connection: sa.Connection) -> int:
    """0 for a database that teashi has not used."""
    if not sa.inspect(connection).has_table(about.name):
        return 0
    version: int = connection.execute(sa.select(about.c.version)).scalar_one()
    if version > latest_version():
        raise ConfigError(
            f"The database has format {version}, and this teashi reads up to {latest_version()}. Upgrade teashi."
        )
    return version


def migrate(connection: sa.Connection) -> None:
    """Create or upgrade the tables. The caller holds a transaction that keeps other processes out."""
    version, latest = stored_version(connection), latest_version()
    if version == 0:
        metadata.create_all(connection)
        connection.execute(about.insert().values(id=uuid.uuid4().hex, version=latest, agent=""))
    elif version < latest:
        for migration in MIGRATIONS[version - 1 :]:
            migration(connection)
        connection.execute(about.update().values(version=latest))
