#!/usr/bin/env python3
"""Counts the single tests in Meson's JUnit report: count-tests.py REPORT STATUS

STATUS is Meson's exit status. If ALLOWED_SKIP is set, a skip for any other reason fails the run.
"""
import os
import sys
from xml.etree import ElementTree


def find_reason(case: ElementTree.Element) -> str:
    """A program that is skipped whole has its TAP line there."""
    return case.findtext("system-out", "").split("# SKIP")[-1].strip() or "no reason given"


def main(report: str, status: int) -> int:
    passed = failed = skipped = 0
    for case in ElementTree.parse(report).iter("testcase"):
        if case.find("failure") is not None or case.find("error") is not None:
            failed += 1
        elif case.find("skipped") is None:
            passed += 1
        elif (reason := find_reason(case)) == os.environ.get("ALLOWED_SKIP", reason):
            skipped += 1
            print(f"Skipped {case.get('name', '').split(' - ')[-1]}: {reason}")
        else:
            failed += 1
            print(f"May not be skipped here, {case.get('name', '').split(' - ')[-1]}: {reason}")
    # A program can also fail outside any of its tests.
    if status != 0:
        failed = max(failed, 1)
    print(f"{passed} passed, {failed} failed, {skipped} skipped")
    return status or min(failed, 1)


sys.exit(main(sys.argv[1], int(sys.argv[2])))
