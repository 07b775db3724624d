"""Which model runs when none is named."""

DEFAULT = "HuggingFaceTB/SmolLM3-3B"
EARLIER = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
"""The default of earlier releases, which users may still have in their cache."""
