"""A spare copy of a browser's tokens. Safari clears a page's storage after a week, but not this."""

from collections.abc import Sequence
from http.cookies import SimpleCookie

from aiohttp import web

_NAME = "gamenight"
_LONGEST_ALLOWED = 400 * 86_400


def read_tokens(request: web.Request) -> list[str]:
    return [token for token in request.cookies.get(_NAME, "").split(".") if token.isascii() and token]


def header(request: web.Request, tokens: Sequence[str]) -> dict[str, str]:
    """With no Path, it goes back only to the routes beside this one, whatever prefix a proxy adds."""
    cookie = SimpleCookie({_NAME: ".".join(tokens)})[_NAME]
    cookie["max-age"] = _LONGEST_ALLOWED if tokens else 0
    cookie["httponly"], cookie["samesite"] = True, "Strict"
    cookie["secure"] = request.headers.get("origin", "").startswith("https:")
    return {"set-cookie": cookie.OutputString()}
