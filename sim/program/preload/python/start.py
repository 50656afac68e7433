"""The Python half of start.c, which gives it `note_variable`. It is not in sys.modules.
The script's leading imports are run ahead of the script, so that ranks can share them."""

from __future__ import annotations

import atexit
import gc
import posix
import sys
import time
from _weakref import ref

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Callable, Iterator, Tuple

    # The module that imports, its file and line, the module that it names, and the members.
    Import = Tuple[str, str, int, str, list[str]]

note_variable: Callable[[bytes], bool] = globals()["note_variable"]

# The C libraries behind these keep memory or state that a template does not hold.
UNSHARED = {"readline", "_curses", "_tkinter", "_dbm", "_gdbm", "nis", "_sqlite3"}
LIBRARY = str(sys.modules["__future__"].__file__).rpartition("/")[0] + "/"
YOUNG = (0, 1) if sys.version_info < (3, 14) else (0,)  # generations
GENERATOR = type(each for each in "")
# Python itself reads these all the time, so clock.c cannot tell when `site` does.
CLOCKS = ("monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime")
QUOTES = ('"""', "'''")

watched: list[Any] = []
imports: Iterator[Import] = iter(())
known: set[str] | None = None  # the modules that were there before the last import
script_folder: list[str] = []  # which is in sys.path during the imports
start_finalizers: list[Callable[[], Any]] = []  # weak references to the objects that have one
first_own: list[FirstOwn] = []


class WatchedEnvironment:
    """Stands in for the dictionary behind os.environ, and tells what is read from it."""

    def __getitem__(self, name: bytes) -> bytes:
        note_variable(name)
        return posix.environ[name]

    def __setitem__(self, name: bytes, value: bytes) -> None:
        posix.environ[name] = value

    def __delitem__(self, name: bytes) -> None:
        note_variable(b"")
        del posix.environ[name]

    def __iter__(self) -> Iterator[bytes]:
        note_variable(b"")
        return iter(posix.environ)

    def __len__(self) -> int:
        note_variable(b"")
        return len(posix.environ)


class WatchedClock:
    """Stands in for a function of `time` during `site`."""

    def __init__(self, read: Callable[..., Any]) -> None:
        self.read = read

    def __call__(self, *arguments: Any) -> Any:
        note_variable(b"")
        return self.read(*arguments)


class FirstOwn:
    """While that is young to the collector, so are all other objects that the rank has made."""


def watch() -> None:
    os = sys.modules.get("os")
    if os and not watched:
        watched.extend((os.environ, os.environb))
        for environment in watched:
            environment._data = WatchedEnvironment()
    for name, value in vars(time).items():
        if name.startswith(CLOCKS):
            setattr(time, name, WatchedClock(value))


def end_site() -> None:
    for name, value in vars(time).items():
        if isinstance(value, WatchedClock):
            setattr(time, name, value.read)


def end_start() -> None:
    global imports, known
    end_site()
    imports = iter(())
    for folder in script_folder:
        sys.path.remove(folder)
    for environment in watched:
        environment._data = posix.environ
    getattr(sys.modules.get("pmix._library"), "look_up_all_types", lambda: None)()
    for each in with_finalizer(gc.get_objects()):
        if type(each).__weakrefoffset__:
            start_finalizers.append(ref(each))
        else:
            known = None


def is_ours_or_pythons(spec: Any) -> bool:
    if spec.origin in ("built-in", "frozen"):
        return True
    if spec.name.partition(".")[0] == "pmix":
        return "/share/pmixsim/python/" in str(spec.origin)
    return str(spec.origin).startswith(LIBRARY) and "-packages/" not in spec.origin


def is_shareable(name: str, after_site: bool) -> bool:
    """`site` may have imported any Python code, but an import that is run ahead may not."""
    module = sys.modules[name]
    # A plain look would load a lazy module.
    spec = object.__getattribute__(module, "__dict__").get("__spec__") if type(sys) in type(module).__mro__ else None
    if name in UNSHARED:
        return False
    return not spec or is_ours_or_pythons(spec) or (after_site and not str(spec.origin).endswith(".so"))


def is_common(entropy: bytes, time_of_day_reads: int) -> bool:
    """Whether what has run so far is the same for all ranks, but for what make_own puts right."""
    global known
    after_site = known is None
    if after_site and watched_too_late:
        return False
    new = set(sys.modules) - (known or set())
    if not all(is_shareable(name, after_site) for name in new):
        return False
    known = set(sys.modules)
    if after_site and "_ctypes" in new:
        return False
    random = sys.modules.get("random")
    if random and random.getstate() != random.Random(int.from_bytes(entropy, "little")).getstate():
        return False
    return bool(random or not entropy) and time_of_day_reads <= ("logging" in sys.modules)


def statements(source: str) -> Iterator[tuple[int, str]]:
    """The first ones, with their line numbers, without comments and past a docstring."""
    lines = enumerate(source.split("\n"), 1)
    for number, line in lines:
        quote = line.lstrip("rR")[:3]
        if quote in QUOTES:
            rest = line.partition(quote)[2]
            while quote not in rest:
                rest = next(lines, (0, quote))[1]
            text, _, after = rest.partition(quote)
            if text.endswith("\\") or after.partition("#")[0].strip():
                return
            continue
        code = line.partition("#")[0].rstrip()
        while code.startswith("from ") and "(" in code and ")" not in code:
            code += " " + next(lines, (0, ")"))[1].partition("#")[0]
        if code[:1].isspace():
            return
        for statement in code.split(";"):
            if statement.strip():
                yield number, statement


def find_spec(name: str) -> Any:
    """By Python's own finders, since asking any other may have effects."""
    core, external = sys.modules["_frozen_importlib"], sys.modules["_frozen_importlib_external"]
    finders = (core.BuiltinImporter, core.FrozenImporter, external.PathFinder)
    return next(filter(None, (finder.find_spec(name, None) for finder in finders)), None)


def names_in(folder: str) -> set[str]:
    try:
        return {entry.partition(".")[0] for entry in posix.listdir(folder or ".")}
    except FileNotFoundError:
        return set()


def is_library_shadowed() -> bool:
    """Whether one of Python's modules might import one of the user's, in place of another of Python's."""
    try:
        own = set().union(*map(names_in, sys.path[: sys.path.index(LIBRARY[:-1])]))
        # The library never imports its tests.
        both = own & (names_in(LIBRARY) | names_in(LIBRARY + "lib-dynload")) - {"", "__pycache__", "test"}
    except (OSError, ValueError):  # as from an archive
        return True
    return any(spec and spec.origin and not is_ours_or_pythons(spec) for spec in map(find_spec, both))


def read(path: str) -> str:
    with open(path, "rb") as file:
        return file.read().decode(errors="replace")


def leading_imports(importer: str, path: str, source: str, *outer: str) -> Iterator[Import]:
    """Those of Python's library and of `pmix`, up to the first line of the user's that does more."""
    for number, statement in statements(source):
        keyword, _, rest = statement.strip().partition(" ")
        module, _, members = rest.partition(" import ")
        if keyword not in ("import", "from") or module.startswith("."):
            return
        names = [member.split()[0] for member in members.strip("( )").split(",") if member.strip()]
        for name in (item.split()[0] for item in module.split(",")):
            package = name.partition(".")[0]
            spec = sys.modules[package].__spec__ if package in sys.modules else find_spec(package)
            if spec and is_ours_or_pythons(spec):
                yield importer, path, number, name, names
                continue
            if spec and package not in (*sys.modules, *outer, importer) and str(spec.origin).endswith(".py"):
                yield from leading_imports(package, spec.origin, read(spec.origin), *outer, importer)
            return


def find_imports(command: bytes) -> None:
    """Python has yet to put the script's folder in sys.path."""
    global imports
    end_site()
    script, os = sys.argv[0], sys.modules.get("os")
    if not os or script in ("", "-"):
        return
    if script == "-m":
        folder, path, source = os.getcwd(), "<string>", "import runpy"
    elif script == "-c":
        folder, path, source = "", "<string>", os.fsdecode(command.split(b"\0")[-len(sys.argv) - 1])
    elif os.path.isfile(script):
        folder, source = os.path.dirname(os.path.realpath(script)), read(script)
        path = os.path.join(os.getcwd(), script) if sys.version_info >= (3, 9) else script
    else:
        return
    if not getattr(sys.flags, "safe_path", False):
        script_folder.append(folder)
        sys.path.insert(0, folder)
    if not is_library_shadowed():
        imports = leading_imports("__main__", path, source)


def import_module(name: str, names: list[str]) -> None:
    __import__(name, None, None, names)


def import_next(left_out: int) -> bool:
    """False if there is none. If it fails, the script will meet the same exception."""
    global imports
    for importer, path, number, name, names in imports:
        # A warning names the line that imports, which is the function's second.
        code = import_module.__code__.replace(co_filename=path, co_firstlineno=number - 1)
        function: Any = type(import_module)
        try:
            if not left_out:
                function(code, {"__name__": importer, "__builtins__": sys.modules["builtins"]})(name, names)
        except Exception:
            imports = iter(())
        return True
    return False


def make_own(environment: bytes) -> bool:
    posix.environ.clear()
    for entry in environment.split(b"\0"):
        name, equals, value = entry.partition(b"=")
        if equals:
            posix.environ.setdefault(name, value)
    first_own.append(FirstOwn())
    modules: dict[str, Any] = sys.modules
    if "random" in modules:
        modules["random"].seed()
    if "threading" in modules:
        modules["threading"].main_thread()._set_native_id()
    if "logging" in modules:
        logging = modules["logging"]
        logging._startTime = time.time_ns() if isinstance(logging._startTime, int) else time.time()
    return True


def with_finalizer(objects: list[Any]) -> list[Any]:
    """Apart from the standard streams, which Python flushes in any case."""
    kinds = {kind for kind in set(map(type, objects)) if hasattr(kind, "__del__")}
    streams: list[Any] = [sys.__stdin__, sys.__stdout__, sys.__stderr__]
    streams += [getattr(stream, "buffer", None) for stream in streams]
    streams += [getattr(stream, "raw", None) for stream in streams]
    found = [each for each in objects if type(each) in kinds] if kinds else []
    # A generator that has finished has no frame.
    found = [each for each in found if type(each) is not GENERATOR or each.gi_frame]
    return [each for each in found if not any(each is stream for stream in streams)]


def spare_teardown() -> None:
    """The last exit handler. Freeing every object takes longer than a short script does, so the
    collector leaves them alone, unless one might do more than give back its memory."""
    if not first_own or sys._getframe().f_back or not known:
        return
    objects = [each for generation in YOUNG for each in gc.get_objects(generation)]
    objects += [find() for find in start_finalizers]
    if FirstOwn not in map(type, objects):
        objects = gc.get_objects()
    try:
        if not with_finalizer(objects) and all(is_shareable(name, True) for name in set(sys.modules) - known):
            gc.freeze()
    except Exception:  # from a class of the script's
        pass


atexit.register(spare_teardown)
watched_too_late = "_sitebuiltins" in sys.modules
watch()
