"""A MkDocs hook that adapts the pages, which are written to be read in the repository, to the site."""

import re


def on_page_markdown(markdown, **_):
    # `no-run` is a mark for the tests, and MkDocs does not recognise a code block that has it.
    markdown = markdown.replace("```python no-run", "```python")
    # The site holds only this folder, so a link to the source code becomes its words and its path.
    return re.sub(r"\[([^\]]+)\]\(\.\./([^)]+)\)", _as_text, markdown)


def _as_text(link):
    words, path = link.groups()
    return f"`{path}`" if path.endswith(words.strip("`")) else f"{words} (`{path}`)"
