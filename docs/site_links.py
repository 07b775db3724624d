"""A MkDocs hook. The site holds only this folder, so a link to the source code becomes its words and its path."""

import re


def on_page_markdown(markdown, **_):
    return re.sub(r"\[([^\]]+)\]\(\.\./([^)]+)\)", _as_text, markdown)


def _as_text(link):
    words, path = link.groups()
    return f"`{path}`" if path.endswith(words.strip("`")) else f"{words} (`{path}`)"
