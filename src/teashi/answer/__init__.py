"""From the model's draft to the answer. Nothing here is public, and nothing does I/O."""

from teashi.answer.added import strip_added as strip_added
from teashi.answer.composing import compose as compose
from teashi.answer.composing import invented_numbers as invented_numbers
from teashi.answer.evidence import Answer as Answer
from teashi.answer.evidence import Evidence as Evidence
from teashi.core.spans import Placed as Placed
from teashi.core.spans import Sourced as Sourced
from teashi.core.spans import Span as Span
