"""The match script, refereeing the real engine."""
import pathlib
import subprocess
import sys
import unittest

MATCH = pathlib.Path(__file__).parents[2] / "build-aux/match.py"
HARD = "tictactoe-cli analyze --time 1 --seed 1 --computer hard"
EASY = "tictactoe-cli analyze --time 1 --seed 1 --computer easy"
ALWAYS_CENTER = r"""sh -c 'while read -r game; do printf "x-to-move\t55\t-\n"; done'"""


def match(first, second, games=4):
    return subprocess.run([sys.executable, MATCH, first, second, f"--games={games}"], capture_output=True, text=True)


class Match(unittest.TestCase):
    def test_the_result_is_the_first_programs(self):
        self.assertEqual(match(HARD, EASY).stdout.splitlines()[0], "+4 =0 -0, 100.0% ± 0.0")
        self.assertEqual(match(EASY, HARD).stdout.splitlines()[0], "+0 =0 -4, 0.0% ± 0.0")

    def test_a_match_that_cannot_be_played_says_why(self):
        for arguments, cause in (((ALWAYS_CENTER, EASY), "did not accept"),
                                 (("no-such-engine", EASY), "Could not run an engine"),
                                 ((HARD, EASY, 5), "--games takes an even number")):
            result = match(*arguments)
            self.assertNotEqual(result.returncode, 0)
            self.assertIn(cause, result.stderr)
            self.assertEqual(result.stdout, "")


unittest.main()
