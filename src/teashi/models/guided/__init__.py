"""Guided mode, for models too small to call tools: code asks narrow questions, each under a JSON Schema."""

from teashi.models.guided.model import Guided as Guided
