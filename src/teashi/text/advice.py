"""The advice in a table's notes and faults, reworded for whoever reads it.

It is written for Python code: "pass header=0" for an option, and "Save it as UTF-8" for a change to the file. One note
goes to the model and to a person, so each rewording happens where the note is shown.
"""

import json
import re

_SAY = {
    "sheet": "which sheet you mean",
    "cells": "which cells you mean",
    "header": "where the header is",
    "separator": "what separates the cells",
    "decimal": "which decimal mark the file uses",
    "date_order": "in which order dates are written",
    "encoding": "which encoding the file has",
    "types": "how to read that column",
}
_QUOTED = r'"[^"\n]{0,90}"'
_OPTION = rf'(?:{"|".join(_SAY)})=(?:\{{".{{0,90}}?": "\w+"\}}|{_QUOTED}|\d*)'
_ADVICE = re.compile(
    rf"\b(?P<verb>[Pp]ass) (?P<options>{_OPTION}(?:{_OPTION}|[^.\n]){{0,200}})"
    r"|(?<=\. )(?P<edit>Add|Close|Correct|Delete|Give|Put|Save|Split|Use) "
    rf"|{_QUOTED}"  # a cell's own words are left as they are
)


def for_model(text: str, ref: str) -> str:
    """The model has the `read` tool for options, and cannot change the file."""

    def reworded(match: re.Match[str]) -> str:
        if match["edit"]:
            return f"Ask the user to {match['edit'].lower()} "
        if match["verb"]:
            call = f"read(ref={json.dumps(ref, ensure_ascii=False)})"
            return f"{'Call' if match['verb'] == 'Pass' else 'call'} {call} with {match['options']}"
        return match[0]

    return _ADVICE.sub(reworded, text)


def for_person(text: str) -> str:
    """A person can change the file, or tell the agent what the file leaves open."""

    def reworded(match: re.Match[str]) -> str:
        if not match["verb"]:
            return match[0]
        return f"{'Tell' if match['verb'] == 'Pass' else 'tell'} the agent {_SAY[match['options'].partition('=')[0]]}"

    return _ADVICE.sub(reworded, text)
