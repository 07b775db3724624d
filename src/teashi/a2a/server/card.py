"""The Agent Card, derived from the agent."""

from collections.abc import Mapping
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

from a2a.types import a2a_pb2 as pb
from google.protobuf.json_format import ParseDict, ParseError

from teashi.a2a.parts import INPUT_MODES, OUTPUT_MODES
from teashi.agent import Agent
from teashi.errors import ConfigError
from teashi.tools.tool import Tool

BEARER = {"httpAuthSecurityScheme": {"scheme": "Bearer"}}
_BORROWED_EXAMPLES = 8


class Cards:
    def __init__(self, agent: Agent, schemes: Mapping[str, Mapping[str, Any]]) -> None:
        """Any one of the security `schemes` admits a caller."""
        self.grpc_port: int | None = None
        self._tools = [tool for tool in agent.members if isinstance(tool, Tool)]
        description = agent.description or agent.name
        borrowed = [example for tool in self._tools for example in tool.examples][:_BORROWED_EXAMPLES]
        self._card = pb.AgentCard(
            name=agent.name,
            description=description,
            version=version("teashi"),
            capabilities=pb.AgentCapabilities(streaming=True, push_notifications=True, extended_agent_card=True),
            default_input_modes=INPUT_MODES,
            default_output_modes=OUTPUT_MODES,
            skills=[_skill(agent.name, description, list(agent.examples) or borrowed, "agent")],
        )
        for name, scheme in schemes.items():
            try:
                ParseDict(dict(scheme), self._card.security_schemes[name])
            except ParseError as error:
                raise ConfigError(f"security_scheme is not an A2A SecurityScheme: {error}") from None
            self._card.security_requirements.add().schemes[name].SetInParent()

    def public(self, url: str) -> pb.AgentCard:
        """The card of the server at `url`."""
        card = pb.AgentCard()
        card.CopyFrom(self._card)
        # HTTP+JSON clients append their paths to this URL. A mounted app redirects JSON-RPC that lacks the slash.
        places = {"JSONRPC": f"{url}/", "HTTP+JSON": url}
        if self.grpc_port:
            host = urlsplit(url).hostname or ""
            places["GRPC"] = f"[{host}]:{self.grpc_port}" if ":" in host else f"{host}:{self.grpc_port}"
        for protocol in ("1.0", "0.3"):
            for binding, place in places.items():
                card.supported_interfaces.add(url=place, protocol_binding=binding, protocol_version=protocol)
        return card

    def extended(self, url: str) -> pb.AgentCard:
        """For callers who have been admitted: it also lists the agent's tools."""
        card = self.public(url)
        for tool in self._tools:
            if tool.name != card.name:
                card.skills.append(_skill(tool.name, tool.description or tool.name, list(tool.examples), "tool"))
        return card


def _skill(name: str, description: str, examples: list[str], tag: str) -> pb.AgentSkill:
    return pb.AgentSkill(id=name, name=name, description=description, examples=examples, tags=[tag])
