"""The matrix page, as a reader meets it in Chromium. `make test-browser` runs this."""

import itertools
import json
import os
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium
from matrix_sample import FILLERS, HOSTILE, MANUAL, NEW, OLD, REPLAY, ROWS

GROUPS, ROW_NAMES = ".failure h3 a", ".grid tbody th a"
VISITS = itertools.count()


class MatrixPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.pages = {}
        for name, runs in {
            "both": [OLD, NEW],
            "old": OLD,
            "new": NEW,
            "twice": [OLD, NEW | {"target": OLD["target"]}],
        }.items():
            results, page = Path(folder.name, name), Path(folder.name, f"{name}.html")
            results.write_text(json.dumps(runs))
            page.write_text(cls.report(results, "html"))
            cls.pages[name] = page
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    @staticmethod
    def report(results, form):
        command = [os.environ["PMIXSIM"], "report", results, "--format", form]
        run = subprocess.run(command, capture_output=True, check=False, text=True)
        assert run.returncode == 1, run.stderr
        return run.stdout

    def show(self, fragment="", page="both", **window):
        # An address that differs only in its fragment would not load the page anew.
        self.url = f"{self.pages[page].as_uri()}?{next(VISITS)}"
        self.browser.open(f"{self.url}#{fragment}", **window)

    def tearDown(self):
        self.assertEqual(self.browser.problems(self.url), [])

    def each(self, selector, expression="e.textContent"):
        return self.browser.each(selector, expression)

    def fragment(self):
        return self.browser.evaluate("location.hash.slice(1)")

    def tick(self, name, value):
        if not self.each(f"#{name}[open]"):
            self.browser.click(f"#{name} summary")
        self.browser.click(f"[name={name}][value={value}]")

    def cells(self, name):
        """What the cells of the row say to a screen reader, without the runs' labels."""
        rows = self.each("tr:has(th a)", "[...e.querySelectorAll('a')].map(a => a.ariaLabel ?? a.textContent)")
        return next([cell.split(": ")[1] for cell in row[1:]] for row in rows if row[0] == name)

    def facts(self):
        return dict(
            self.each(
                ".evidence dt", "[e.textContent, (e.nextSibling.querySelector('pre') ?? e.nextSibling).textContent]"
            )
        )

    def test_it_opens_on_the_failures_from_the_worst(self):
        self.show()
        self.assertEqual(self.each(GROUPS), ["k.crash", "e.hang", "e.relay", "k.status", HOSTILE, "e.relay"])
        self.assertEqual(self.each(".harm > h2")[:2], ["Crashes", "Hangs"])
        self.assertRegex(self.each(".count")[0], "^11 failures .*: 9 against the Standard, 2 against the manual only")
        crash, _, _, status, _, error, surprise = self.each(".failure")
        for words in ("manual only", "A long key is refused.", MANUAL, "crash on: old", "fail on: new"):
            self.assertIn(words, crash)
        self.assertRegex(status, "^k.status Standard.*observed: ERROR.*passes on: new.*and 3 more cases$")
        self.assertIn("error mine no such file", error)
        self.assertIn("unexpected: the file expects fail", surprise)
        self.assertEqual(self.each("[href^=http]", "e.href"), ["https://github.com/openpmix/openpmix/issues/4123"])

    def test_a_target_is_ranked_as_its_own_text_report_is(self):
        text = self.report(self.pages["new"].with_suffix(""), "text")
        self.assertEqual(re.findall(r"^(?:FAIL|HANG) ([\w.]+)", text, re.MULTILINE), ["e.hang", "k.crash"])
        for fragment, page in (("target=new", "both"), ("", "new")):
            self.show(fragment, page)
            self.assertEqual(self.each(GROUPS), ["e.hang", "k.crash", "e.relay"])
            self.assertEqual(self.each(".harm > h2"), ["Hangs", "Wrong statuses", "Other deviations"])

    def test_filters_combine_and_survive_reload_and_back(self):
        self.show("view=matrix")
        self.tick("verdict", "fail")
        self.tick("verdict", "hang")
        self.assertEqual(self.each(ROW_NAMES), ["e.hang", "e.relay", "k.crash", "k.status"])
        self.tick("family", "keyval")
        self.tick("target", "new")
        self.assertEqual(self.fragment(), "view=matrix&verdict=fail&verdict=hang&family=keyval&target=new")
        self.browser.load("Page.reload")
        self.assertEqual(self.each(ROW_NAMES), ["k.crash"])
        self.assertEqual(self.each(".grid thead b"), ["new"])
        self.assertEqual(self.each(":checked", "e.value"), ["new", "keyval", "hang", "fail"])
        self.browser.go(-1)
        self.assertEqual(self.each(ROW_NAMES), ["k.crash", "k.status"])
        self.assertEqual(self.each(":checked", "e.value"), ["keyval", "hang", "fail"])
        self.browser.click("[data-view=failures]")
        self.assertEqual(self.each(GROUPS), ["k.status", "k.crash"])
        self.tick("source", "standard")
        self.assertEqual(self.each(GROUPS), ["k.status"])
        self.browser.press("Escape")
        self.browser.click("[aria-label='Remove family: keyval']")
        self.assertEqual(self.each(GROUPS), ["e.hang", "e.relay", "k.status"])
        self.browser.click(".sections a")
        self.assertEqual(self.each(GROUPS), ["e.hang"])

    def test_a_search_finds_statements_and_evidence_and_is_one_step_back(self):
        self.show()
        self.browser.press("/")
        self.browser.type("NULL key")
        self.assertEqual((self.fragment(), self.each(GROUPS)), ("search=NULL+key", ["k.status"]))
        self.browser.go(-1)
        self.assertEqual((self.fragment(), self.each("[type=search]", "e.value")), ("", [""]))
        for words, found in (
            ("hash_store", ["k.crash"]),
            ("4123", ["k.crash"]),
            ("it+waits", ["e.hang"]),
            ("no+zebra", []),
        ):
            self.browser.evaluate(f"location.hash = 'search={words}'")
            self.browser.settle()
            self.assertEqual(self.each(GROUPS), found)
        self.assertEqual(self.each(".count"), ["Nothing matches"])

    def test_a_cell_has_the_worst_verdict_and_credits_no_library_with_the_hosts_work(self):
        self.show("view=matrix")
        self.assertEqual(self.cells("k.status"), ["fail, 6/7", "pass, 6/6"])
        self.assertEqual(self.cells("e.hang"), ["hang, known", "hang, flaky"])
        self.assertEqual(self.cells("e.host"), ["not judged", "not judged"])
        self.assertEqual(self.cells("e.relay"), ["fail", "not judged, unexpected"])
        self.assertEqual(self.cells("mine"), ["error"])

    def test_a_cell_opens_to_all_of_its_cases(self):
        self.show("view=matrix&verdict=fail")
        self.browser.click("td a[href*='k.status']")
        self.assertEqual(self.fragment(), "requirement=k.status&target=old&profile=manual")
        self.assertEqual(self.each(ROW_NAMES), [*(f"k.status/{n}" for n in range(ROWS)), "k.status/right"])
        self.browser.click("td.pass a")
        self.assertEqual(self.each(".subject h2, .evidence .verdict"), ["k.status/right", "pass"])

    def test_a_case_has_an_address_and_its_evidence(self):
        for page in ("old", "both"):
            self.show(page=page)
            self.browser.click(".failure li a")
            self.browser.load("Page.reload")
            wanted = {
                "signal": "SIGSEGV",
                "promised by": "only the manual",
                "upstream": "openpmix/openpmix#4123",
                "replay": REPLAY,
                "reproduce": "pmixsim reproduce k.crash --output k.crash.c",
                "backtrace": "#0 hash_store\n#1 PMIx_Put " + "x" * 300,
                "output": "one\ttwo\n\\x1b[31m",
                "upcalls": "client_connected a:0",
            }
            facts = self.facts()
            self.assertEqual({label: facts.get(label) for label in wanted}, wanted)
        self.browser.click(".command button")
        self.assertEqual(self.browser.evaluate("String(getSelection())"), wanted["reproduce"])
        self.browser.click(".runs a:last-child")
        self.assertEqual(self.fragment(), "case=k.crash&run=new+%28manual%29")
        self.assertIn("observed: ERROR", self.facts()["result"])

    def test_an_address_of_nothing_says_so(self):
        for fragment in ("case=gone", "requirement=gone", "case=k.crash&run=gone"):
            self.show(fragment)
            self.assertRegex(self.each(".count")[0], "have no .*“gone”")
        self.show("view=constructor&target=%")
        self.assertEqual(self.each(".chosen, .count"), ["target: %", "Nothing matches"])

    def test_back_returns_to_the_same_row_far_down_a_list(self):
        self.show("view=cases&family=query")
        last = f"th a[href$=fill{FILLERS - 1}]"
        while not self.each(last):
            self.browser.evaluate("scrollTo(0, document.body.scrollHeight)")
            self.browser.settle()
        self.assertEqual(len(set(self.each(ROW_NAMES))), FILLERS)
        self.each(last, "e.focus()")
        place = self.browser.evaluate("scrollY")
        self.browser.press("Enter")
        self.browser.settle()
        self.assertEqual(self.each(".subject h2"), [f"q.fill{FILLERS - 1}"])
        self.browser.go(-1)
        self.assertEqual(self.browser.evaluate("scrollY"), place)
        self.assertEqual(self.each(":focus"), [f"q.fill{FILLERS - 1}"])
        self.browser.load("Page.reload")
        self.browser.settle()
        self.assertEqual(self.browser.evaluate("scrollY"), place)

    def test_repeated_runs_of_a_target_can_be_told_apart(self):
        self.show("view=summary", "twice")
        self.browser.click("#summary tr:last-child .fail a")
        self.assertEqual(self.each(ROW_NAMES), ["k.crash"])
        self.assertEqual(self.each("#run :checked", "e.value"), ["old (manual), run 2"])

    def test_the_summary_counts_the_sources_apart_and_links_to_them(self):
        self.show("view=summary")
        self.assertEqual(self.each("[data-name^=against]"), ["8", "1", "1", "1"])
        self.assertEqual(self.each("[data-name$=host]", "e.innerText"), ["1", "2"])
        self.browser.click("#summary tr:last-child .manual a")
        self.assertEqual(self.each(".failure li a, .failure li .verdict"), ["fail", "k.crash"])

    def test_the_keyboard_works_the_filters(self):
        self.show()
        for key in ("/", "Tab", "Enter", "Tab", "Tab", " "):
            self.browser.press(key)
        self.assertEqual(self.fragment(), "target=new")
        self.browser.press("Escape")
        self.assertEqual((self.each("[open]"), self.each(":focus")), ([], ["Target"]))

    def test_users_text_stays_text(self):
        self.show("verdict=warn")
        self.browser.click(GROUPS)
        self.assertEqual(self.each(".statement, .source"), [HOSTILE, HOSTILE])
        self.browser.click(ROW_NAMES)
        self.browser.load("Page.reload")
        self.assertEqual(self.each(".subject h2"), [HOSTILE])
        facts = self.facts()
        self.assertEqual({facts[label] for label in ("result", "known", "replay", "warnings")}, {HOSTILE})
        self.assertEqual(self.each("img, a:not([href^='#'])"), [])
        self.assertIsNone(self.browser.evaluate("window.hacked"))

    def test_every_view_fits_a_phone(self):
        self.show(width=390)
        for fragment in (
            "view=failures",
            "view=matrix",
            "view=cases",
            "view=summary",
            "requirement=k.status",
            "case=k.crash",
        ):
            self.browser.evaluate(f"location.hash = '{fragment}'")
            self.browser.settle()
            self.assertEqual(self.each("html", "e.scrollWidth - e.clientWidth"), [0], fragment)

    def test_headings_stay_in_view(self):
        on_top = "(box => e.contains(document.elementFromPoint(box.x + 5, box.y + 5)))(e.getBoundingClientRect())"
        for width in (390, 1280):
            self.show("view=matrix", width=width)
            self.browser.evaluate("scrollTo(0, 1500)")
            self.browser.settle()
            self.assertEqual(self.each("#view thead, [data-family=query] .family th", on_top), [True, True])

    def test_it_has_a_light_and_a_dark_scheme(self):
        for scheme, lighter in (("light", "backgroundColor"), ("dark", "color")):
            self.show(scheme=scheme)
            style = self.each(
                "body", "(({color, backgroundColor}) => ({color, backgroundColor}))(getComputedStyle(e))"
            )[0]
            reds = {name: int(re.search(r"\d+", colour)[0]) for name, colour in style.items()}
            self.assertGreater(reds[lighter] - min(reds.values()), 150)
