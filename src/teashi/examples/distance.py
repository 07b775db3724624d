"""One strictly typed function: its signature is the schema, and the model's arguments are validated against it.

teashi run teashi.examples.distance "時速60kmで2.5時間走ると何km進みますか？"
"""

from teashi import Agent, tool


@tool(
    examples={
        "時速40kmで3時間の距離は？": {"speed": 40, "hours": 3},
        "1.5時間、時速80キロで走ったら？": {"speed": 80, "hours": 1.5},
        "How far in 4 hours at 12 km/h?": {"speed": 12, "hours": 4},
        "Distance at 95 km/h for 0.5 hours": {"speed": 95, "hours": 0.5},
    }
)
def calculate_distance(speed: float, hours: float) -> float:
    """Distance in km.

    Args:
        speed: Speed in km/h.
        hours: Time in hours.
    """
    return round(speed * hours, 9)


agent = Agent(
    name="distance",
    description="Calculates the distance travelled from a speed and a time.",
    instructions="Use the tool, then answer in one sentence in the user's language.",
    tools=[calculate_distance],
    tool_choice="required",
)
