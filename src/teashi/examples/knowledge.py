"""A worker that is only a model. Served over A2A, its answers report the model and the tokens used.

teashi serve teashi.examples.knowledge --port 3002
"""

from teashi import Agent

agent = Agent(
    name="knowledge",
    description="Answers general questions, explains terms and returns greetings.",
    instructions="Answer in two or three sentences, in the user's language. "
    "For reference: A2A (Agent2Agent) is an open protocol by which AI agents find each other and delegate tasks.",
    examples=["量子計算とは？", "江戸時代について教えて", "おはよう", "Why is the sky blue?", "Explain what DNS does"],
)
