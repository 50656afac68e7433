"""The C library: its functions, and its table of types as <pmixsim/types.h> declares it."""

from __future__ import annotations

import ctypes
import os
import sys
from ctypes import POINTER, c_bool, c_char_p, c_int, c_size_t, c_uint16, c_void_p
from functools import cached_property, lru_cache
from typing import Any, Callable

from ._constants import PMIX_PROC_INFO, PMIX_REGATTR, PMIX_TIMEVAL

NONE, BOOL, SIGNED, UNSIGNED, REAL, STRING, CHARS, BYTES, ARGV = range(9)
RECORD, VALUE, ARRAY, BUFFER, REGEX2, CPUSET, TOPOLOGY = range(9, 16)
TYPE_KEY, TYPE_ARGV, TYPE_CHAR = range(76, 79)
WORD = ctypes.sizeof(c_void_p)

# Where the Standard's dictionaries do not use the name of the C member.
_RENAMED = {
    (PMIX_TIMEVAL, "tv_sec"): "sec",
    (PMIX_TIMEVAL, "tv_usec"): "usec",
    (PMIX_PROC_INFO, "executable_name"): "executable",
    (PMIX_PROC_INFO, "exit_code"): "exitcode",
    (PMIX_REGATTR, "string"): "key",
}

_FOLDER = os.path.dirname(__file__)
library = ctypes.CDLL(None)
_SIMULATED = hasattr(library, "pmixsim_python_at")
if not _SIMULATED:
    library = ctypes.CDLL(os.path.join(_FOLDER, "../../../../lib/pmixsim/libpmix.so.2"))


class Field(ctypes.Structure):
    _fields_ = [
        ("name", c_char_p),
        ("type", c_uint16),
        ("offset", c_size_t),
        ("count_offset", c_size_t),
        ("count_name", c_char_p),
    ]


class Type(ctypes.Structure):
    _fields_ = [
        ("form", c_int),
        ("boxed", c_bool),
        ("flags", c_bool),
        ("size", c_size_t),
        ("c_name", c_char_p),
        ("names", c_void_p),
        ("fields", POINTER(Field)),
    ]


class Callback:
    """A Python function as a C one. That is made on first use, since ranks cannot share its code."""

    def __init__(self, function: Callable[..., Any], *parameters: Any) -> None:
        self._function, self._parameters = function, parameters

    @cached_property
    def _as_parameter_(self) -> Any:
        return ctypes.CFUNCTYPE(None, *self._parameters)(self._function)


def invoke(name: str, *words: Any, returns: Any = c_int) -> Any:
    """Calls a function whose arguments are all integers or pointers."""
    function = getattr(library, name)
    function.restype = returns
    return function(*[c_void_p(word) if isinstance(word, int) else word for word in words])


@lru_cache(maxsize=None)
def _file_name(path: str) -> bytes:
    return os.fsencode(os.path.basename(path))


def call(name: str, *words: Any) -> int:
    """The same, and the simulator's reports name the line of the script."""
    if not _SIMULATED:
        return int(invoke(name, *words))
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__package__") == __package__:
        frame = frame.f_back
    library.pmixsim_python_at(b"%s:%d" % (_file_name(frame.f_code.co_filename), frame.f_lineno))
    try:
        return int(invoke(name, *words))
    finally:
        library.pmixsim_python_at(None)


@lru_cache(maxsize=None)
def type_of(code: int) -> Type:
    """Its form is NONE if there is no such type."""
    address = invoke("pmixsim_python_type", code, returns=c_void_p)
    return Type.from_address(address) if address else Type()


@lru_cache(maxsize=None)
def fields_of(code: int) -> dict[str, Field]:
    """A record's fields, by their names in a dictionary."""
    table = type_of(code).fields
    fields: dict[str, Field] = {}
    while table[len(fields)].name:
        field = table[len(fields)]
        fields[_RENAMED.get((code, field.name.decode()), field.name.decode())] = field
    return fields


def release(code: int, address: int) -> None:
    """Frees what an item points to."""
    invoke("pmixsim_python_release", code, address, returns=None)


def free(address: int | None) -> None:
    invoke("free", address, returns=None)


def free_items(code: int, address: int | None, count: int) -> None:
    for index in range(count if address else 0):
        release(code, (address or 0) + index * type_of(code).size)
    free(address)


def look_up_all_types() -> None:
    """The simulator calls this for a start that many ranks will share."""
    for code in range(TYPE_CHAR + 1):
        if type_of(code).form == RECORD:
            fields_of(code)
