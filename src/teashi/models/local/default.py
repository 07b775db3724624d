"""Which model runs when none is named."""

DEFAULT = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
