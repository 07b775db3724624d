"""The calls to vl-convert. They run in a child process, since they hold the GIL and load a JavaScript engine."""

import vl_convert


def to_svg(spec: str) -> str:
    return vl_convert.vegalite_to_svg(spec, allowed_base_urls=[])


def to_png(svg: str) -> bytes:
    return vl_convert.svg_to_png(svg, scale=2)


def has_glyphs(characters: str) -> bool:
    """Whether this machine's fonts draw each character as something other than the box for a missing one."""

    def drawn(character: str) -> bytes:
        text = f'<text y="12" font-family="sans-serif">&#{ord(character)};</text>'
        return vl_convert.svg_to_png(f'<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16">{text}</svg>')

    return drawn("\U0010fffd") not in map(drawn, characters)
