"""From the model's draft to the answer. Nothing here is public, and nothing does I/O.

`composing` is the way in. `placing` puts real values where the draft names or retypes them. `scanning` finds the
numbers in a text: a *claim* is one in the draft, and a *fact* one that the model was shown. `judging` then gives each
claim a verdict, from two questions. Was the model shown this number (`sources`), by a result that did not merely repeat
the model's own invention (`audit`)? And is it the cell that its sentence speaks of (`cells`)?
"""

from teashi.answer.added import strip_added as strip_added
from teashi.answer.composing import compose as compose
from teashi.answer.composing import invented_numbers as invented_numbers
from teashi.answer.evidence import Answer as Answer
from teashi.answer.evidence import Evidence as Evidence
from teashi.core.spans import Placed as Placed
from teashi.core.spans import Sourced as Sourced
from teashi.core.spans import Span as Span
