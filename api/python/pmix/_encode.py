"""From Python's values to C's. `where` is how the caller would write the value, for its errors."""

from __future__ import annotations

import ctypes
import struct
import sys
from typing import Any, NoReturn

from . import _constants as k
from . import _library as c

# The fields that a dictionary must have. The others are zero unless they are given.
_REQUIRED = {
    k.PMIX_APP: ("cmd",),
    k.PMIX_ENVAR: ("envar", "value"),
    k.PMIX_INFO: ("key",),
    k.PMIX_PDATA: ("key",),
    k.PMIX_PROC: ("nspace", "rank"),
    k.PMIX_QUERY: ("keys",),
    k.PMIX_RESOURCE_UNIT: ("type", "count"),
    k.PMIX_TIMEVAL: ("sec", "usec"),
}
# So an info or a lookup's result can be passed on as a value, or as one another.
_BESIDE_A_VALUE = ("key", "flags", "proc", "value", "val_type")
# Two for each level of the 100 that the library allows.
_DEEPEST = 204
_MOST_CPUS = 1 << 20


class PMIxArgumentError(ValueError, TypeError):
    """An argument is malformed. The message begins with the call and the field."""


def refuse(where: str, problem: str) -> NoReturn:
    raise PMIxArgumentError(f"{where} {problem}")


def expect(value: Any, kinds: type | tuple[type, ...], what: str, where: str) -> None:
    if not isinstance(value, kinds):
        refuse(where, f"must be {what}, not {type(value).__name__}")


def check_fields(value: Any, required: tuple[str, ...], known: tuple[str, ...], where: str) -> None:
    expect(value, dict, "a dictionary", where)
    for name in required:
        if name not in value:
            refuse(f"{where}[{name!r}]", "is missing")
    for name in value:
        if name not in known:
            refuse(f"{where}[{name!r}]", f"is not a field; there are {', '.join(known)}")


def as_bytes(value: Any, where: str) -> bytes:
    expect(value, (str, bytes, bytearray), "a string or bytes", where)
    try:
        return value.encode(errors="surrogateescape") if isinstance(value, str) else bytes(value)
    except UnicodeEncodeError:
        refuse(where, "cannot be written in UTF-8")


def as_text(value: Any, where: str) -> bytes:
    text = as_bytes(value, where)
    if b"\0" in text:
        refuse(where, "holds a NUL character")
    return text


def as_number(code: int, value: Any, where: str) -> int:
    kind = c.type_of(code)
    if kind.flags and isinstance(value, (list, tuple)):
        bits = 0
        for index, bit in enumerate(value):
            bits |= as_number(code, bit, f"{where}[{index}]")
        return bits
    if code in (k.PMIX_BYTE, c.TYPE_CHAR) and isinstance(value, (str, bytes, bytearray)):
        if len(as_bytes(value, where)) > 1:
            refuse(where, "must be one byte long")
        return sum(as_bytes(value, where))
    expect(value, int, "an integer", where)
    span = 1 << 8 * kind.size
    least = -span // 2 if kind.form == c.SIGNED else 0
    if not least <= value < least + span:
        refuse(where, f"must be from {least} to {least + span - 1}, not {value}")
    return int(value)


def as_type(value: Any, where: str) -> int:
    code = as_number(k.PMIX_DATA_TYPE, value, where)
    if code != k.PMIX_UNDEF and (code >= c.TYPE_KEY or c.type_of(code).form == c.NONE):
        refuse(where, f"must be a data type such as PMIX_STRING, not {value}")
    return code


def is_nested(record: dict[str, Any]) -> bool:
    """Whether an info or a pdata has its value in a dictionary of its own."""
    return "val_type" not in record and isinstance(record.get("value"), dict)


def _store(address: int, data: bytes) -> None:
    ctypes.memmove(address, data, len(data))


def _store_words(address: int, *words: int) -> None:
    _store(address, struct.pack(f"{len(words)}P", *words))


class Arena:
    """Holds the C form of values for as long as it lives."""

    def __init__(self) -> None:
        self._blocks: list[Any] = []
        self._bitmaps: list[int] = []
        self._depth = 0

    def __del__(self) -> None:
        for bitmap in self._bitmaps:
            c.invoke("hwloc_bitmap_free", bitmap)

    def space(self, size: int) -> int:
        # An array type of ctypes would have to be made for each size.
        self._blocks.append(ctypes.c_char.from_buffer(bytearray(size + c.WORD)))
        return ctypes.addressof(self._blocks[-1])

    def copy(self, data: bytes) -> int:
        """A NUL follows it."""
        address = self.space(len(data))
        _store(address, data)
        return address

    def text(self, value: Any, where: str) -> int:
        return 0 if value is None else self.copy(as_text(value, where))

    def texts(self, values: Any, where: str) -> int:
        if values is None:
            return 0
        expect(values, (list, tuple), "a list of strings", where)
        address = self.space((len(values) + 1) * c.WORD)
        _store_words(address, *(self.copy(as_text(text, f"{where}[{i}]")) for i, text in enumerate(values)))
        return address

    def item(self, code: int, value: Any, where: str) -> int:
        address = self.space(c.type_of(code).size)
        self._write(code, address, value, where)
        return address

    def items(self, code: int, values: Any, where: str) -> tuple[int, int]:
        """The address, which is 0 if there are none, and the count."""
        if values is None:
            return 0, 0
        expect(values, (list, tuple), "a list", where)
        size = c.type_of(code).size
        address = self.space(size * len(values)) if values else 0
        for index, value in enumerate(values):
            self._write(code, address + index * size, value, f"{where}[{index}]")
        return address, len(values)

    def _write(self, code: int, address: int, value: Any, where: str) -> None:
        writer = _WRITERS.get(c.type_of(code).form)
        if not writer:
            refuse(where, "is of a type that has no Python form")
        if self._depth > _DEEPEST:
            refuse(where.partition("[")[0], "is nested too deeply")
        self._depth += 1
        writer(self, code, address, value, where)
        self._depth -= 1

    def _bool(self, code: int, address: int, value: Any, where: str) -> None:
        expect(value, int, "True or False", where)
        _store(address, struct.pack("?", value))

    def _number(self, code: int, address: int, value: Any, where: str) -> None:
        number = as_number(code, value, where)
        _store(address, number.to_bytes(c.type_of(code).size, sys.byteorder, signed=number < 0))

    def _real(self, code: int, address: int, value: Any, where: str) -> None:
        expect(value, (int, float), "a number", where)
        try:
            _store(address, struct.pack("=f" if code == k.PMIX_FLOAT else "=d", float(value)))
        except OverflowError:
            refuse(where, "is too large for its type")

    def _string(self, code: int, address: int, value: Any, where: str) -> None:
        _store_words(address, self.text(value, where))

    def _chars(self, code: int, address: int, value: Any, where: str) -> None:
        text, room = as_text(value, where), c.type_of(code).size - 1
        if len(text) > room:
            refuse(where, f"is longer than {room} bytes")
        _store(address, text)

    def _bytes(self, code: int, address: int, value: Any, where: str) -> None:
        check_fields(value, ("bytes",), ("bytes", "size"), where)
        data = b"" if value["bytes"] is None else as_bytes(value["bytes"], f"{where}['bytes']")
        size = as_number(k.PMIX_SIZE, value.get("size", len(data)), f"{where}['size']")
        if size > len(data):
            refuse(f"{where}['size']", f"is {size}, but there are {len(data)} bytes")
        _store_words(address, self.copy(data) if size else 0, size)

    def _argv(self, code: int, address: int, value: Any, where: str) -> None:
        _store_words(address, self.texts(value, where))

    def _record(self, code: int, address: int, value: Any, where: str) -> None:
        fields = c.fields_of(code)
        valued = code in (k.PMIX_INFO, k.PMIX_PDATA)
        check_fields(value, _REQUIRED.get(code, ()), _BESIDE_A_VALUE if valued else tuple(fields), where)
        if code == k.PMIX_APP:
            value = {"argv": [value["cmd"]], "maxprocs": 1, **value}
        for name, field in fields.items():
            place, inner = address + field.offset, f"{where}[{name!r}]"
            if valued and name == "value" and not is_nested(value):
                if code == k.PMIX_INFO or "val_type" in value:
                    self._value(k.PMIX_VALUE, place, value, where)
            elif field.count_offset:
                items, count = self.items(field.type, value.get(name), inner)
                _store_words(place, items)
                _store_words(address + field.count_offset, count)
            elif name in value:
                self._write(field.type, place, value[name], inner)

    def _value(self, code: int, address: int, value: Any, where: str) -> None:
        check_fields(value, ("value", "val_type"), _BESIDE_A_VALUE, where)
        held = as_type(value["val_type"], f"{where}['val_type']")
        _store(address, struct.pack("H", held))
        if c.type_of(held).boxed:
            _store_words(address + c.WORD, self.item(held, value["value"], f"{where}['value']"))
        elif held != k.PMIX_UNDEF:
            self._write(held, address + c.WORD, value["value"], f"{where}['value']")

    def _array(self, code: int, address: int, value: Any, where: str) -> None:
        check_fields(value, ("type", "array"), ("type", "array", "size"), where)
        held = as_type(value["type"], f"{where}['type']")
        items, count = self.items(held, value["array"], f"{where}['array']")
        _store(address, struct.pack("HNP", held, count, items))

    def _cpuset(self, code: int, address: int, value: Any, where: str) -> None:
        check_fields(value, ("cpus",), ("source", "cpus"), where)
        expect(value["cpus"], (list, tuple), "a list", f"{where}['cpus']")
        bitmap = c.invoke("hwloc_bitmap_alloc", returns=ctypes.c_void_p)
        self._bitmaps.append(bitmap)
        for index, cpus in enumerate(value["cpus"]):
            ends = str(cpus).split("-", 1)
            if not all(end.isdecimal() and int(end) < _MOST_CPUS for end in ends):
                refuse(f"{where}['cpus'][{index}]", "must be a CPU's number, or a range such as '3-5'")
            c.invoke("hwloc_bitmap_set_range", bitmap, int(ends[0]), int(ends[-1]))
        _store_words(address, self.text(value.get("source", "hwloc"), f"{where}['source']"), bitmap)


_WRITERS = {
    c.BOOL: Arena._bool,
    c.SIGNED: Arena._number,
    c.UNSIGNED: Arena._number,
    c.REAL: Arena._real,
    c.STRING: Arena._string,
    c.CHARS: Arena._chars,
    c.BYTES: Arena._bytes,
    c.ARGV: Arena._argv,
    c.RECORD: Arena._record,
    c.VALUE: Arena._value,
    c.ARRAY: Arena._array,
    c.CPUSET: Arena._cpuset,
}
