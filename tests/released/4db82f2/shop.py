"""A user's program, as it stood when the files beside it were written. Recordings depend on every word of it."""

from datetime import date
from decimal import Decimal

from teashi import Agent, Table, tool
from teashi.tools import ask_user


def costs() -> Table:
    """What each product costs the shop."""
    return Table(["商品", "原価"], [("ノート", 120), ("ボールペン", 40), ("マグカップ", 700)])


def ledger() -> Table:
    """The unpaid invoices."""
    rows = [("高知", 9007199254740993, Decimal("0.10"), date(2026, 8, 1)), ("南国", 7, None, date(2026, 8, 2))]
    return Table(["店", "円", "率", "日付"], rows, notes=["税込"])


def depots() -> dict:
    """Every depot and its stock."""
    found = [{"name": f"depot-{n}", "stock": {"boxes": n * 3, "shelf": f"S{n}"}} for n in range(2000)]
    found[1234]["name"] = "南国倉庫"
    return {"depots": found}


def distance(speed: float, hours: float) -> float:
    """How far a van goes, in km."""
    return speed * hours


@tool(approval=True)
def pay(invoices: Table, fee: int) -> str:
    """Pay the invoices."""
    return f"paid {sum(row[1] for row in invoices.rows) + fee}"


def shop(model=None, driver_model=None):
    driver = Agent(name="driver", description="Plans deliveries.", model=driver_model or model, tools=[distance])
    tools = [costs, ledger, depots, pay, ask_user, driver]
    return Agent(name="shop", instructions="Answer briefly.", model=model, tools=tools)


agent = shop()
