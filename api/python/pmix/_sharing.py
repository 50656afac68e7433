"""Putting and getting, fences, publishing and queries."""

from __future__ import annotations

from ctypes import byref, c_void_p
from typing import Any, Sequence

from . import _constants as k
from . import _decode as decode
from . import _library as c
from . import _request as r
from ._encode import is_nested
from ._request import Callback, Record, Records, Request, Results


def _get(proc: Record | None, key: str | None, directives: Records) -> Request:
    return Request("PMIx_Get").proc(proc, "proc").text(key, "key").infos(directives)


def _fence(peers: Records, directives: Records) -> Request:
    return Request("PMIx_Fence").procs(peers).infos(directives)


def _publish(data: Records) -> Request:
    return Request("PMIx_Publish").infos(data, "data")


def _unpublish(keys: Sequence[str] | None, directives: Records) -> Request:
    return Request("PMIx_Unpublish").texts(keys, "keys").infos(directives)


def _query(queries: Records) -> Request:
    return Request("PMIx_Query_info").items(k.PMIX_QUERY, queries, "queries")


class Sharing:
    def put(self, scope: int, key: str, value: Record) -> int:
        return (
            Request("PMIx_Put")
            .number(k.PMIX_SCOPE, scope, "scope")
            .text(key, "key")
            .item(k.PMIX_VALUE, value, "value")
            .run()
        )

    def store_internal(self, proc: Record | None, key: str, value: Record) -> int:
        return (
            Request("PMIx_Store_internal").proc(proc, "proc").text(key, "key").item(k.PMIX_VALUE, value, "value").run()
        )

    def commit(self) -> int:
        return Request("PMIx_Commit").run()

    def get(self, proc: Record | None, key: str | None, directives: Records = None) -> tuple[int, Any]:
        value = c_void_p()
        status = _get(proc, key, directives).run(byref(value))
        return status, decode.take_items(k.PMIX_VALUE, value.value, 1)[0] if value else None

    def get_nb(
        self, proc: Record | None, key: str | None, directives: Records, callback: Callback, cbdata: Any = None
    ) -> int:
        return _get(proc, key, directives).start(r.VALUE, callback, cbdata)

    def lookup(self, data: Sequence[Record], directives: Records = None) -> tuple[int, Results]:
        """Each answer has the shape of its question: flat, or with its value nested."""
        request = Request("PMIx_Lookup")
        request.arena.items(k.PMIX_PDATA, data, request.where("data"))
        request.items(k.PMIX_PDATA, [{"key": asked["key"]} for asked in data or []], "data")
        address, count = request.words
        status = request.infos(directives).run()
        size = c.type_of(k.PMIX_PDATA).size
        answers = [decode.take_item(k.PMIX_PDATA, address + index * size) for index in range(count)]
        for index, answer in enumerate(answers):
            if is_nested(data[index]):
                answer["value"] = {"value": answer["value"], "val_type": answer.pop("val_type")}
        return status, answers

    def lookup_nb(self, keys: Sequence[str], directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return Request("PMIx_Lookup").texts(keys, "keys").infos(directives).start(r.FOUND, callback, cbdata)

    def fence(self, peers: Records = None, directives: Records = None) -> int:
        return _fence(peers, directives).run()

    def fence_nb(self, peers: Records, directives: Records, callback: Callback, cbdata: Any = None) -> int:
        return _fence(peers, directives).start(r.DONE, callback, cbdata)

    def publish(self, data: Records) -> int:
        return _publish(data).run()

    def publish_nb(self, data: Records, callback: Callback, cbdata: Any = None) -> int:
        return _publish(data).start(r.DONE, callback, cbdata)

    def unpublish(self, keys: Sequence[str] | None = None, directives: Records = None) -> int:
        return _unpublish(keys, directives).run()

    def unpublish_nb(
        self, keys: Sequence[str] | None, directives: Records, callback: Callback, cbdata: Any = None
    ) -> int:
        return _unpublish(keys, directives).start(r.DONE, callback, cbdata)

    def query(self, queries: Records) -> tuple[int, Results]:
        return _query(queries).run_for_items()

    def query_nb(self, queries: Records, callback: Callback, cbdata: Any = None) -> int:
        return _query(queries).start(r.QUERIED, callback, cbdata)
