"""Event handlers and notification."""

from __future__ import annotations

from ctypes import CFUNCTYPE, c_int, c_size_t, c_void_p
from typing import Any, Sequence

from . import _constants as k
from . import _decode as decode
from . import _library as c
from ._encode import Arena, as_number, refuse
from ._request import Callback, Record, Records, Request

_Handler = CFUNCTYPE(None, c_size_t, c_int, c_void_p, c_void_p, c_size_t, c_void_p, c_size_t, c_void_p, c_void_p)
_Complete = CFUNCTYPE(None, c_int, c_void_p, c_size_t, c_void_p, c_void_p, c_void_p)

# A chain may still hold a handler that has been deregistered, so none is ever freed.
_relays: list[Any] = []
# Handlers' results, until the library has done with them.
_lent: dict[int, Arena] = {}
_release = c.Callback(lambda status, token: _lent.pop(token), c_int, c_void_p)


def _encode_outcome(outcome: Any, arena: Arena) -> tuple[int, int, int]:
    where = "an event handler's"
    if not isinstance(outcome, (tuple, list)) or len(outcome) != 2:
        refuse(f"{where} return value", "must be a status and its results, such as (PMIX_EVENT_ACTION_COMPLETE, None)")
    status = as_number(k.PMIX_STATUS, outcome[0], f"{where} status")
    return (status, *arena.items(k.PMIX_INFO, outcome[1], f"{where} results"))


def _relay_to(handler: Callback) -> Any:
    def relay(
        refid: int, code: int, source: int, info: int, ninfo: int, prior: int, nprior: int, complete: int, cbdata: int
    ) -> None:
        arena, outcome = Arena(), (k.PMIX_EVENT_NO_ACTION_TAKEN, 0, 0)
        infos, results = decode.items(k.PMIX_INFO, info, ninfo), decode.items(k.PMIX_INFO, prior, nprior)
        # The chain goes on past a handler that raises an exception.
        try:
            outcome = _encode_outcome(handler(refid, code, decode.item(k.PMIX_PROC, source), infos, results), arena)
        finally:
            _lent[id(arena)] = arena
            _Complete(complete)(*outcome, _release, id(arena), cbdata)

    _relays.append(_Handler(relay))
    return _relays[-1]


class Events:
    def register_event_handler(
        self, codes: Sequence[int] | None, directives: Records, handler: Callback
    ) -> tuple[int, int]:
        request = Request("PMIx_Register_event_handler").items(k.PMIX_STATUS, codes, "codes").infos(directives)
        if not callable(handler):
            refuse(request.where("handler"), "must be a function")
        refid = request.run(_relay_to(handler), None, None)
        return (refid, -1) if refid < 0 else (k.PMIX_SUCCESS, refid)

    def deregister_event_handler(self, refid: int) -> int:
        return Request("PMIx_Deregister_event_handler").number(k.PMIX_SIZE, refid, "refid").run(None, None)

    def notify_event(self, status: int, source: Record | None, range: int, directives: Records = None) -> int:
        request = Request("PMIx_Notify_event").number(k.PMIX_STATUS, status, "status").proc(source, "source")
        return request.number(k.PMIX_DATA_RANGE, range, "range").infos(directives).run(None, None)
