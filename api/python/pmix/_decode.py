"""From C's values to Python's. Infos and pdatas come out flat, as the released binding has them."""

from __future__ import annotations

import ctypes
import struct
import sys
from typing import Any

from . import _constants as k
from . import _library as c


def _unpack(layout: str, address: int) -> tuple[Any, ...]:
    return struct.unpack(layout, ctypes.string_at(address, struct.calcsize(layout)))


def word(address: int) -> int:
    return int(_unpack("P", address)[0])


def text(address: int | None) -> str | None:
    return ctypes.string_at(address).decode(errors="surrogateescape") if address else None


def item(code: int, address: int | None) -> Any:
    """None for a null pointer, and for a type that has no Python form."""
    reader = _READERS.get(c.type_of(code).form)
    return reader(code, address) if reader and address else None


def items(code: int, address: int | None, count: int) -> list[Any]:
    size = c.type_of(code).size
    return [item(code, address + index * size) for index in range(count)] if address else []


def take_text(address: int | None) -> str | None:
    """Frees it too."""
    taken = text(address)
    c.free(address)
    return taken


def take_item(code: int, address: int) -> Any:
    """Frees what it points to."""
    taken = item(code, address)
    c.release(code, address)
    return taken


def take_items(code: int, address: int | None, count: int) -> list[Any]:
    """Frees the array too."""
    taken = items(code, address, count)
    c.free_items(code, address, count)
    return taken


def _number(code: int, address: int) -> int | str:
    kind = c.type_of(code)
    data = ctypes.string_at(address, kind.size)
    if code == c.TYPE_CHAR:
        return data.rstrip(b"\0").decode(errors="surrogateescape")
    return int.from_bytes(data, sys.byteorder, signed=kind.form == c.SIGNED)


def _bytes(code: int, address: int) -> dict[str, Any]:
    data, size = _unpack("PN", address)
    return {"bytes": ctypes.string_at(data, size) if data else b"", "size": size}


def _argv(code: int, address: int) -> list[Any]:
    return items(k.PMIX_STRING, word(address), c.invoke("PMIx_Argv_count", word(address)))


def _record(code: int, address: int) -> dict[str, Any]:
    record: dict[str, Any] = {}
    for name, field in c.fields_of(code).items():
        place = address + field.offset
        if field.count_offset:
            record[name] = items(field.type, word(place), word(address + field.count_offset))
        elif field.type == k.PMIX_VALUE:
            record.update(_value(field.type, place))
        else:
            record[name] = item(field.type, place)
    return {"key": record["key"], **record} if code == k.PMIX_PDATA else record


def _value(code: int, address: int) -> dict[str, Any]:
    held, box = _unpack("HP", address)
    return {"value": item(held, box if c.type_of(held).boxed else address + c.WORD), "val_type": held}


def _array(code: int, address: int) -> dict[str, Any]:
    held, count, first = _unpack("HNP", address)
    return {"type": held, "array": items(held, first, count)}


def _cpuset(code: int, address: int) -> dict[str, Any]:
    source, bitmap = _unpack("PP", address)
    last = c.invoke("hwloc_bitmap_last", bitmap) if bitmap else -1
    cpus = [cpu for cpu in range(last + 1) if c.invoke("hwloc_bitmap_isset", bitmap, cpu)]
    return {"source": text(source), "cpus": cpus}


_READERS: dict[int, Any] = {
    c.BOOL: lambda code, address: _unpack("?", address)[0],
    c.SIGNED: _number,
    c.UNSIGNED: _number,
    c.REAL: lambda code, address: _unpack("f" if code == k.PMIX_FLOAT else "d", address)[0],
    c.STRING: lambda code, address: text(word(address)),
    c.CHARS: lambda code, address: text(address),
    c.BYTES: _bytes,
    c.ARGV: _argv,
    c.RECORD: _record,
    c.VALUE: _value,
    c.ARRAY: _array,
    c.CPUSET: _cpuset,
}
