"""Runs a file's tests and reports in TAP, from which Meson counts single tests."""
import sys
import unittest


class TapResult(unittest.TestResult):
    def stopTest(self, test):
        traces = [trace for failed, trace in self.failures + self.errors if failed is test]
        skips = [f"# SKIP {reason}" for skipped, reason in self.skipped if skipped is test]
        print("not ok" if traces else "ok", "-", test.id().removeprefix("__main__."), *skips, flush=True)
        print(*traces, file=sys.stderr)


def main():
    suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
    print(f"1..{suite.countTestCases()}", flush=True)
    sys.exit(not suite.run(TapResult()).wasSuccessful())
