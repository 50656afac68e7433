"""The story's page, as a reader meets it in Chromium. `make test-browser` runs this."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

from chromium import Chromium

EXAMPLES = Path("scenarios/examples")
HOSTILE = "</script><script>hacked=1</script><img src=x onerror=hacked=1><!--\"'&amp;"


class StoryPage(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        cls.browser = Chromium()
        cls.addClassCleanup(cls.browser.close)

    def show(self, *scenarios, command="explain", status=0, **window):
        self.page = self.folder / f"{self.id()}.html"
        options = ["--format", "html", "--output", self.page]
        run = subprocess.run(
            [os.environ["PMIXSIM"], command, *scenarios, *options],
            capture_output=True,
            check=False,
        )
        self.assertEqual(run.returncode, status, run.stderr)
        self.browser.open(self.page.as_uri(), **window)

    def tearDown(self):
        """No page asks for anything but itself, or has an error."""
        self.assertEqual(self.browser.problems(self.page.as_uri()), [])

    def scenario(self, steps, ranks=2, **fields):
        path = self.folder / "scenario.yaml"
        cluster = {
            "nodes": [{"name": "node[1-2]"}],
            "jobs": [{"namespace": "app", "ranks": ranks}],
        }
        path.write_text(json.dumps({**cluster, **fields, "steps": steps}))
        return path

    def each(self, selector, expression="e.textContent"):
        return self.browser.each(selector, expression)

    def text(self, selector):
        return "\n".join(self.each(selector))

    def stored(self):
        cells = "[...e.cells].map(c => (c.querySelector('button') ?? c).textContent)"
        return self.each(".tables tbody tr:not(.removed)", cells)

    def choose(self, key):
        self.each(".tables button", f"e.textContent == {json.dumps(key)} && e.focus()")
        self.browser.press("Enter")

    def marked(self, words):
        """By the words on the page, which do not need colour."""
        chips = self.each(".process", "[e.dataset.name, e.innerText]")
        return sorted(name for name, text in chips if words in text)

    def test_keys_and_buttons_step_through_the_story(self):
        self.show(EXAMPLES / "ranges.yaml")
        self.browser.press("ArrowLeft")
        self.assertEqual(self.text(".position"), "Start")
        self.browser.press("ArrowRight", 9)
        self.browser.press("ArrowLeft")
        self.assertEqual(self.text(".position"), "Step 8 of 11")
        self.assertRegex(self.text(".step .action"), "archive:0 .* NOT_FOUND")
        self.assertIn("another session", self.text(".step .reason"))
        self.assertEqual(self.marked("archive:0"), self.each(".acting", "e.dataset.name"))
        self.assertEqual(len(self.each(".rows g:not(.ahead) .call")), 8)
        self.each("[data-go=next]", "e.focus()")
        self.browser.press("Enter")
        self.assertEqual(self.text(".position"), "Step 9 of 11")
        self.browser.press("End")
        self.assertEqual(self.text(".step .verdict"), "pass")
        self.browser.press("Home")
        self.assertEqual(self.text(".position"), "Start")

    def test_the_cluster_and_the_diagram_have_every_party(self):
        self.show(EXAMPLES / "ranges.yaml", command="run")
        self.assertRegex(self.each(".node")[0], "^node1.*guest user “bob”, session 1")
        self.assertRegex(self.each(".node")[1], "archive user “alice”, session 2")
        self.assertEqual(len(self.each(".lifeline")), 7 + 2 + 1)
        # Each of 11 calls goes to the server and the datastore, and back.
        self.assertEqual(len(self.each(".message:not(.unreceived)")), 11 * 4)

    def test_a_published_key_lights_up_its_range(self):
        self.show(EXAMPLES / "ranges.yaml")
        self.browser.press("ArrowRight", 4)
        ocean = [f"ocean:{rank}" for rank in range(4)]
        self.choose("for-node")
        self.assertEqual(self.marked("can see"), ["ocean:0", "ocean:1", "viewer:0"])
        self.choose("for-job")
        self.assertEqual(self.marked("can see"), ocean)
        self.choose("for-all")
        self.assertEqual(self.marked("can see"), [*ocean, "viewer:0"])
        self.assertEqual(self.marked("wider range"), ["archive:0"])
        self.assertEqual(self.marked("cannot see"), ["guest:0"])
        self.browser.press("Escape")
        self.assertEqual(self.marked("see"), [])

    def test_a_put_key_lights_up_its_scope_once_committed(self):
        self.show(EXAMPLES / "scopes.yaml")
        self.browser.press("ArrowRight", 2)
        self.choose("shm")
        self.assertEqual(self.marked("can see"), [])
        self.assertEqual(self.marked("after commit"), ["app:1"])
        self.browser.press("ArrowRight", 5)
        self.assertEqual(self.marked("can see"), ["app:1"])
        self.choose("nic")
        self.assertEqual(self.marked("can see"), ["app:2", "app:3"])
        self.assertEqual(self.marked("its own"), ["app:0"])

    def test_stored_data_follows_the_steps(self):
        once = {"data": {"p": "a"}, "info": {"persistence": "first_read"}}
        steps = [
            {"publish": once},
            {"lookup": {"keys": ["p"]}},
            {"put": {"key": "k", "value": "old"}},
            {"commit": {}},
            {"put": {"key": "k", "value": "new"}},
            {"commit": {}},
        ]
        old, new = (["k", value, "app:0", "GLOBAL"] for value in ('"old"', '"new"'))
        self.show(self.scenario(steps, ranks=1))
        for rows in [
            [],
            [["p", '"a"', "app:0 (user)", "SESSION", "FIRST_READ"]],
            [],
            [[*old, "not yet"]],
            [[*old, "yes"]],
            [[*old, "yes"], [*new, "not yet"]],
            [[*new, "yes"]],
        ]:
            self.assertEqual(self.stored(), rows, self.text(".position"))
            self.browser.press("ArrowRight")

    def test_a_large_run_is_cut_down_with_a_notice(self):
        steps = [{"put": {"key": "k", "value": "v"}}, {"commit": {}}, {"fence": {}}]
        self.show(self.scenario(steps, ranks=1000))
        self.assertIn("first 256 of 1,000 processes", self.text(".notice"))
        self.assertEqual(self.each(".notice", "e.checkVisibility()"), [True])
        self.assertEqual(len(self.each(".process")), 256)
        self.assertEqual(self.each(".rows .call title").count("fence"), 6)

    def test_a_long_run_says_where_its_diagram_stops(self):
        self.show(self.scenario([{"fence": {}}] * 100, ranks=12))
        self.assertIn("stop early", self.text(".notice"))

    def test_hostile_text_is_shown_as_text(self):
        text, shown = HOSTILE + "\x01\x1b\x7f\x9b", HOSTILE + r"\x01\x1b\x7f\x9b"
        steps = [
            {"publish": {"data": {text: text}}, "note": text},
            {"put": {"key": text, "value": text}},
            {"lookup": {"keys": [text]}, "expect": {"values": {text: HOSTILE}}},
        ]
        note = f"{text}\n\n`{text}`\n\n- {text}\n\nExercise. {text}\n\n  {text}"
        self.show(self.scenario(steps, ranks=1, title=text, note=note), status=1)
        self.browser.press("ArrowRight")
        self.assertEqual(self.each("head title, h1, .step .note p"), [shown] * 3)
        self.assertEqual(self.each(".prose :is(p, li)"), [shown] * 4)
        self.browser.press("ArrowRight", 2)
        self.choose(shown)
        self.assertEqual(self.marked("its own"), ["app:0"])
        self.assertEqual([row[0] for row in self.stored()], [shown] * 2)
        for row in self.stored():
            self.assertIn("<script>hacked=1</script>", row[1])
        self.assertEqual(self.browser.evaluate("typeof hacked"), "undefined")
        self.assertEqual(self.each("img, script:not([type])"), [])
        self.assertNotRegex(self.text("main"), "[\x00-\x08\x0b-\x1f\x7f-\x9f]")

    def test_notes_and_a_failed_expectation_are_shown(self):
        note = "One\ntwo `x`.\n\n    as  is\n\n- a\n  b\n- c\n\nExercise. Try.\n"
        steps = [{"lookup": {"keys": ["k"]}, "note": "Look."}]
        self.show(self.scenario(steps, ranks=1, note=note), status=1)
        self.assertEqual(
            self.each(".prose :is(p, pre, li)", "e.innerText"),
            ["One two x.", "    as  is", "a b", "c", "Try."],
        )
        self.assertEqual(self.each(".stepper ~ .exercise p"), ["Try."])
        self.assertEqual(self.text(".facts .verdict"), "fail")
        self.browser.press("ArrowRight")
        self.assertEqual(self.text(".step .note p"), "Look.")
        self.assertIn("expects SUCCESS", self.text(".step .unexpected"))

    def test_each_of_several_stories_steps_alone(self):
        self.show(EXAMPLES / "ranges.yaml", EXAMPLES / "scopes.yaml")
        self.assertEqual(self.each(".contents a", "e.hash"), ["#story-1", "#story-2"])
        self.each("#story-2", "e.scrollIntoView()")
        self.browser.press("ArrowRight")
        self.assertEqual(self.each(".position"), ["Start", "Step 1 of 11"])

    def test_it_fits_a_narrow_window_in_light_and_dark(self):
        for scheme in ("light", "dark"):
            self.show(EXAMPLES / "ranges.yaml", width=360, scheme=scheme)
            self.browser.press("ArrowRight", 5)
            self.assertEqual(self.each("html", "e.scrollWidth - e.clientWidth"), [0])
            green = "+getComputedStyle(e).{}.split(',')[1]".format
            [paper] = self.each("body", green("backgroundColor"))
            [ink] = self.each("body", green("color"))
            self.assertGreater(paper - ink if scheme == "light" else ink - paper, 150)
