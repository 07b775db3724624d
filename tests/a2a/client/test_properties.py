from a2a.types import a2a_pb2 as pb
from hypothesis import given, settings
from hypothesis import strategies as st
from yarl import URL

from teashi.a2a import parts
from teashi.a2a.client.card import read_card

quick = settings(max_examples=150, derandomize=True, deadline=None, database=None)
leaves = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False, allow_infinity=False) | st.text()
CARD_KEYS = "name description url skills examples capabilities supportedInterfaces protocolBinding securitySchemes"
addresses = st.sampled_from(["/", "GRPC", "http://[::]:1", "http://a:b", "//", "file:///x", "x" * 5000, "\ud800"])


def documents(keys, leaves):
    return st.recursive(leaves, lambda inner: st.lists(inner) | st.dictionaries(keys, inner), max_leaves=20)


@quick
@given(documents(st.text(), leaves))
def test_any_json_crosses_unchanged(data):
    assert parts.read_part(pb.Part.FromString(parts.data_part(data).SerializeToString())) == data


@quick
@given(st.dictionaries(keys := st.sampled_from(CARD_KEYS.split()), documents(keys, leaves | addresses)))
def test_any_card_gives_bounded_text_and_web_addresses(raw):
    card = read_card(raw, URL("https://a.example/.well-known/agent-card.json"))
    assert len(card.description.encode()) <= 6000
    assert card.routes
    assert all(route.url.startswith(("http://", "https://")) for route in card.routes)
