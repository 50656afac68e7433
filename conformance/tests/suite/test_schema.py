"""The schema accepts the repository's scenarios, and agrees with the loader about mistakes."""

import json
import re
import subprocess
import sys
import unittest
from pathlib import Path

import jsonschema
import yaml

SCHEMA = json.loads(Path(sys.argv[1]).read_text())
PMIXSIM = sys.argv[2]
VALIDATOR = jsonschema.Draft7Validator(SCHEMA)


class Loader(yaml.CSafeLoader):
    """As in pmixsim, anchors last to the end of the file, and keys are text."""

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


def documents(text):
    """PyYAML forgets anchors between documents, so they are read as the items of one list."""
    events = [yaml.StreamStartEvent(), yaml.DocumentStartEvent(), yaml.SequenceStartEvent(None, None, True)]
    anchors = {}
    for event in yaml.parse(text, Loader):
        if isinstance(event, yaml.AliasEvent):
            event.anchor = anchors[event.anchor]
        elif getattr(event, "anchor", None):  # PyYAML would refuse a name that is used again
            anchors[event.anchor] = event.anchor = f"a{len(events)}"
        if isinstance(event, (yaml.NodeEvent, yaml.CollectionEndEvent)):
            events.append(event)
    events += [yaml.SequenceEndEvent(), yaml.DocumentEndEvent(), yaml.StreamEndEvent()]
    return yaml.load(yaml.emit(events, Dumper=yaml.CDumper), Loader)


def complaints(text):
    return [error.message for each in documents(text) for error in VALIDATOR.iter_errors(each)]


def examples(name):
    """Each document of a file beside this one, without its comments, and the texts of its `#> refused:` lines."""
    for text in Path(__file__).with_name(name).read_text().split("\n---\n"):
        yield re.sub(r"(?m)^#.*\n", "", text), re.findall(r"(?m)^#> refused: (.*)", text)


def run(text):
    command = [PMIXSIM, "run", "/dev/stdin"]
    return subprocess.run(command, input=text, text=True, capture_output=True, timeout=60, check=False)


class Schema(unittest.TestCase):
    def test_it_is_a_schema(self):
        jsonschema.Draft7Validator.check_schema(SCHEMA)

    def test_every_scenario_of_the_repository_is_valid(self):
        for folder in ("scenarios", "conformance/cases", "conformance/tests/simulated", "sim/tests/host"):
            paths = sorted(Path(folder).rglob("*.yaml"))
            self.assertTrue(paths)
            for path in paths:
                with self.subTest(path=path):
                    self.assertEqual(complaints(path.read_text()), [])

    def test_other_spellings_that_load_are_valid(self):
        for text, _ in examples("schema_spellings.yaml"):
            with self.subTest(text=text):
                self.assertEqual(run(text).returncode, 0)
                self.assertEqual(complaints(text), [])

    def test_a_misspelling_is_rejected_as_the_loader_rejects_it(self):
        for text, (word,) in examples("schema_misspellings.yaml"):
            with self.subTest(text=text):
                self.assertIn(f'"{word}"', run(text).stderr)
                self.assertIn(f"'{word}'", " ".join(complaints(text)))


unittest.main(argv=sys.argv[:1])
