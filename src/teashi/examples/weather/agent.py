"""Three API tools and no preprocessing: the tree becomes a value, which a capable model explores step by step.

teashi run teashi.examples.weather.agent:agent "南国市の気温を教えて" --model gemini:MODEL
"""

from teashi import Agent
from teashi.examples.weather.api import get_assets, get_data, get_models

agent = Agent(
    name="weather_explorer",
    description="Looks up readings of farm sensors in Shikoku. The service is a stand-in with made-up readings.",
    instructions="Find the sensor that the user asks about and fetch its latest reading. Answer with the place, value, "
    "unit and time, in the user's language. If the place or the property is not there, say so.",
    tools=[get_models, get_assets, get_data],
    max_steps=50,
)
