"""Which model runs when none is named."""

from pathlib import Path

DEFAULT = "HuggingFaceTB/SmolLM3-3B"
EARLIER = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
"""The default of earlier releases, which users may still have in their cache."""
ADAPTER = Path(__file__).with_name("tables.gguf")
"""A LoRA adapter that teaches the default model to write the statement for a question about tables."""
