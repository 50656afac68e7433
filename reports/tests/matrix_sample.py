"""Two runs of a made-up library, for the tests of the matrix page."""

HOSTILE = "</script><script>hacked=1</script><img src=x onerror=hacked=1><!--\"'&amp;#%20+é"
REPLAY = "pmixsim check --case k.crash 'two  spaces' '' '<é&>' --library old.so"
STANDARD, MANUAL = "Standard 5.0, Sharing: PMIx_Put", "manual PMIx_Put: DESCRIPTION"
FILLERS = 150  # more rows than the page shows at first
ROWS = 6  # more cases than a failure's entry names


def requirement(family, source, statement, binds="library"):
    return {"family": family, "level": "must", "binds": binds, "source": source, "statement": statement}


REQUIREMENTS = {
    "k.status": requirement("keyval", STANDARD, "A null key gives BAD_PARAM."),
    "k.crash": requirement("keyval", MANUAL, "A long key is refused."),
    "e.hang": requirement("event", STANDARD, "A handler is called."),
    "e.host": requirement("event", STANDARD, "The host relays events.", "host"),
    "e.relay": requirement("event", STANDARD, "The host is told.", "host"),
    HOSTILE: requirement(HOSTILE, HOSTILE, HOSTILE),
    **{f"q.fill{n}": requirement("query", STANDARD, "It answers.") for n in range(FILLERS)},
}


def case(name, verdict="pass", **members):
    return {"id": name, "title": "A title", "verdict": verdict, "requirements": [name.split("/")[0]], **members}


def wrong_status(name, **members):
    message = "a.yaml:1:1: a:0: put\n  expected: BAD_PARAM\n  observed: ERROR"
    return case(name, "fail", message=message, **members)


def run(name, cases):
    target = {"kind": "library", "name": name, "version": "1", "judged": ["library"]}
    cases = [*cases, *(case(f"q.fill{n}") for n in range(FILLERS))]
    return {"schema": 2, "target": target, "profile": "manual", "seed": 1, "requirements": REQUIREMENTS, "cases": cases}


CRASH = case(
    "k.crash",
    "crash",
    message="a:0 died of SIGSEGV",
    replay=REPLAY,
    reproduce="pmixsim reproduce k.crash --output k.crash.c",
    upstream=["openpmix/openpmix#4123"],
    signal="SIGSEGV",
    backtrace=["#0 hash_store", "#1 PMIx_Put " + "x" * 300],
    output="one\ttwo\n\x1b[31m\n",
    upcalls=["client_connected a:0"],
)
TEXTS = dict.fromkeys(["title", "message", "known", "replay", "output", "warnings"], HOSTILE)

OLD = run(
    "old",
    [
        *(wrong_status(f"k.status/{n}") for n in range(ROWS)),
        case("k.status/right"),
        case("e.hang", "hang", message="no answer", expected=True, known="It waits."),
        CRASH,
        case("e.host"),
        wrong_status("e.relay"),
        case(HOSTILE, "warn", requirements=[HOSTILE], upstream=["javascript:hacked=1"], **TEXTS),
        case("mine", "error", requirements=[], message="no such file"),
    ],
)
NEW = run(
    "new",
    [
        *(case(f"k.status/{n}") for n in range(ROWS)),
        case("e.hang", "hang", message="no answer", flaky={"pass": 1, "hang": 2}),
        wrong_status("k.crash"),
        case("e.host"),
        case("e.relay", expected=False, unexpected="the file expects fail"),
    ],
)
