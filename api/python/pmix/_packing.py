"""The PMIx_Data functions. A buffer is a dictionary, which a call updates in place."""

from __future__ import annotations

import ctypes
from ctypes import byref, c_bool, c_int32, c_size_t, c_void_p
from typing import Any

from . import _constants as k
from . import _decode as decode
from . import _library as c
from ._encode import as_bytes, as_number, as_type, check_fields, refuse
from ._request import Record, Request


def _allocated(data: bytes) -> int:
    """A copy that the library may grow or free."""
    address = c.invoke("malloc", len(data), returns=c_void_p) if data else 0
    ctypes.memmove(address, data, len(data))
    return int(address)


class _Buffer(ctypes.Structure):
    _fields_ = [(name, c_size_t) for name in ("base", "pack", "unpack", "allocated", "used")]

    def __init__(self, record: Record | None, where: str) -> None:
        self.record = {} if record is None else record
        check_fields(self.record, (), ("bytes", "bytes_used", "bytes_unpacked"), where)
        data = as_bytes(self.record.get("bytes") or b"", f"{where}['bytes']")
        used = self._count("bytes_used", len(data), len(data), where)
        unpacked = self._count("bytes_unpacked", 0, used, where)
        base = _allocated(data[:used])
        super().__init__(base, base + used, base + unpacked, used, used)

    def __del__(self) -> None:
        c.free(self.base)

    def _count(self, name: str, default: int, most: int, where: str) -> int:
        count = as_number(k.PMIX_SIZE, self.record.get(name, default), f"{where}[{name!r}]")
        if count > most:
            refuse(f"{where}[{name!r}]", f"is {count}, but there are {most} bytes")
        return count

    def updated(self) -> Record:
        data = ctypes.string_at(self.base, self.used) if self.base else b""
        self.record.update(bytes=data, bytes_used=self.used, bytes_unpacked=self.unpack - self.base)
        return self.record


def _on_buffer(function: str, buffer: Record | None, *before: Any) -> tuple[Request, _Buffer]:
    request = Request(function)
    held = _Buffer(buffer, request.where("buffer"))
    return request.raw(*before, byref(held)), held


def _type_in(source: Any) -> int:
    return k.PMIX_INFO if isinstance(source, dict) and "key" in source else k.PMIX_VALUE


def _transform(function: str, data: bytes) -> tuple[int, bytes | None]:
    data = as_bytes(data, f"{function}: data")
    address, size = c_void_p(), c_size_t()
    if not c.invoke(function, data, len(data), byref(address), byref(size), returns=c_bool):
        return k.PMIX_ERR_NOT_AVAILABLE, None
    result = ctypes.string_at(address, size.value)
    c.free(address.value)
    return k.PMIX_SUCCESS, result


class Packing:
    def data_pack(self, buffer: Record | None, source: Record) -> tuple[int, Record]:
        request, held = _on_buffer("PMIx_Data_pack", buffer, None)
        return request.item(_type_in(source), source, "source").run(1, _type_in(source)), held.updated()

    def data_unpack(self, buffer: Record, data_type: int) -> tuple[int, Any]:
        request, held = _on_buffer("PMIx_Data_unpack", buffer, None)
        code = as_type(data_type, request.where("data_type"))
        address = request.arena.space(c.type_of(code).size)
        status = request.run(address, byref(c_int32(1)), code)
        held.updated()
        return status, None if status else decode.take_item(code, address)

    def data_copy(self, source: Record) -> tuple[int, Record | None]:
        copy, code = c_void_p(), _type_in(source)
        status = Request("PMIx_Data_copy").raw(byref(copy)).item(code, source, "source").run(code)
        return status, None if status else decode.take_items(code, copy.value, 1)[0]

    def data_print(self, prefix: str | None, source: Record) -> tuple[int, str | None]:
        text, code = c_void_p(), _type_in(source)
        status = (
            Request("PMIx_Data_print").raw(byref(text)).text(prefix, "prefix").item(code, source, "source").run(code)
        )
        return status, decode.take_text(text.value)

    def data_copy_payload(self, buffer: Record | None, source: Record) -> tuple[int, Record]:
        request, held = _on_buffer("PMIx_Data_copy_payload", buffer)
        return request.run(byref(_Buffer(source, request.where("source")))), held.updated()

    def data_embed(self, buffer: Record | None, payload: Record) -> tuple[int, Record]:
        request, held = _on_buffer("PMIx_Data_embed", buffer)
        return request.item(k.PMIX_BYTE_OBJECT, payload, "payload").run(), held.updated()

    # They differ only in who owns the payload, and Python keeps its own.
    data_load = data_embed

    def data_unload(self, buffer: Record) -> tuple[int, Record | None]:
        request, held = _on_buffer("PMIx_Data_unload", buffer)
        result = request.run_for_item(k.PMIX_BYTE_OBJECT)
        held.updated()
        return result

    def data_compress(self, data: bytes) -> tuple[int, bytes | None]:
        return _transform("PMIx_Data_compress", data)

    def data_decompress(self, data: bytes) -> tuple[int, bytes | None]:
        return _transform("PMIx_Data_decompress", data)
