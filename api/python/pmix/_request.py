"""The arguments of one call, which can then be made in its blocking or its non-blocking form."""

from __future__ import annotations

from ctypes import CFUNCTYPE, byref, c_int, c_size_t, c_void_p
from typing import Any, Callable, Dict, List, Optional, Sequence

from . import _constants as k
from . import _decode as decode
from . import _library as c
from ._encode import Arena, as_number, refuse

Record = Dict[str, Any]
Records = Optional[Sequence[Record]]
Results = List[Record]
Callback = Callable[..., Any]

# The calls that have yet to call back, by their `cbdata` in C.
_pending: dict[int, tuple[Request, Callback, Any]] = {}


def _answer(token: int, *results: Any) -> None:
    _, callback, cbdata = _pending.pop(token)
    callback(*results, cbdata)


def _lent_array(code: int, ours_without_release: bool = False) -> Any:
    def relay(status: int, address: int, count: int, token: int, release: int, data: int) -> None:
        results = decode.items(code, address, count)
        if release:
            CFUNCTYPE(None, c_void_p)(release)(data)
        elif ours_without_release:
            c.free_items(code, address, count)
        _answer(token, status, results)

    return c.Callback(relay, c_int, c_void_p, c_size_t, c_void_p, c_void_p, c_void_p)


def _plain_array(code: int) -> Any:
    def relay(status: int, address: int, count: int, token: int) -> None:
        _answer(token, status, decode.items(code, address, count))

    return c.Callback(relay, c_int, c_void_p, c_size_t, c_void_p)


def _relay_value(status: int, value: int, token: int) -> None:
    _answer(token, status, None if status else decode.item(k.PMIX_VALUE, value))


def _relay_namespace(status: int, nspace: int, token: int) -> None:
    _answer(token, status, None if status else decode.text(nspace))


def _relay_credential(status: int, credential: int, info: int, count: int, token: int) -> None:
    held = None if status else decode.item(k.PMIX_BYTE_OBJECT, credential)
    _answer(token, status, held, decode.items(k.PMIX_INFO, info, count))


# What each kind of callback is in C.
DONE = c.Callback(lambda status, token: _answer(token, status), c_int, c_void_p)
INFOS = _lent_array(k.PMIX_INFO)
QUERIED = _lent_array(k.PMIX_INFO, ours_without_release=True)
DISTANCES = _lent_array(k.PMIX_DEVICE_DIST)
FOUND = _plain_array(k.PMIX_PDATA)
VALIDATED = _plain_array(k.PMIX_INFO)
VALUE = c.Callback(_relay_value, c_int, c_void_p, c_void_p)
SPAWNED = c.Callback(_relay_namespace, c_int, c_void_p, c_void_p)
CREDENTIAL = c.Callback(_relay_credential, c_int, c_void_p, c_void_p, c_size_t, c_void_p)


class Request:
    """Each method that takes a `name` appends that argument, or raises PMIxArgumentError."""

    def __init__(self, function: str) -> None:
        self.function = function
        self.arena = Arena()
        self.words: list[Any] = []

    def where(self, name: str) -> str:
        return f"{self.function}: {name}"

    def raw(self, *words: Any) -> Request:
        self.words += words
        return self

    def number(self, code: int, value: Any, name: str) -> Request:
        return self.raw(as_number(code, value, self.where(name)))

    def text(self, value: Any, name: str) -> Request:
        return self.raw(self.arena.text(value, self.where(name)))

    def texts(self, values: Any, name: str) -> Request:
        return self.raw(self.arena.texts(values, self.where(name)))

    def item(self, code: int, value: Any, name: str) -> Request:
        return self.raw(self.arena.item(code, value, self.where(name)))

    def items(self, code: int, values: Any, name: str) -> Request:
        return self.raw(*self.arena.items(code, values, self.where(name)))

    def proc(self, value: Any, name: str) -> Request:
        return self.raw(0) if value is None else self.item(k.PMIX_PROC, value, name)

    def procs(self, values: Any, name: str = "peers") -> Request:
        return self.items(k.PMIX_PROC, values, name)

    def infos(self, values: Any, name: str = "directives") -> Request:
        return self.items(k.PMIX_INFO, values, name)

    def run(self, *more: Any) -> int:
        return c.call(self.function, *self.words, *more)

    def run_for_item(self, code: int) -> tuple[int, Any]:
        """For a function that fills in a structure of the caller's."""
        address = self.arena.space(c.type_of(code).size)
        status = self.run(address)
        result = decode.take_item(code, address)
        return status, None if status else result

    def run_for_items(self, code: int = k.PMIX_INFO) -> tuple[int, Results]:
        address, count = c_void_p(), c_size_t()
        status = self.run(byref(address), byref(count))
        return status, decode.take_items(code, address.value, count.value)

    def start(self, relay: Any, callback: Callback, cbdata: Any) -> int:
        """The callback runs if and only if this returns PMIX_SUCCESS."""
        self.function += "_nb"
        if not callable(callback):
            refuse(self.where("callback"), "must be a function")
        _pending[id(self)] = (self, callback, cbdata)
        status = self.run(relay, id(self))
        if status != k.PMIX_SUCCESS:
            del _pending[id(self)]
        return status
