"""Compiling with numba. A `jitable` function is still plain Python when Python calls it."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numba.extending

F = TypeVar("F", bound=Callable[..., Any])

_numba: Any = numba


def jitable(function: F) -> F:
    # Nothing here allocates, and counting references to arrays would take most of the time.
    _numba.extending.register_jitable(_nrt=False, error_model="numpy")(function)
    return function


def compiled(function: F) -> F:
    return cast(F, _numba.njit(_nrt=False, error_model="numpy")(function))
