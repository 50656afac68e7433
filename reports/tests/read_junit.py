"""Prints what a real parser finds in a JUnit file."""
import sys

from junitparser import JUnitXml

for suite in JUnitXml.fromfile(sys.argv[1]):
    print(suite.name, suite.tests, suite.failures, suite.errors, suite.skipped)
    for case in suite:
        print(ascii(case.name), case.time, *(type(one).__name__ for one in case.result))
