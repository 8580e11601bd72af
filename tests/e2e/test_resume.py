"""Nothing is lost, however the program ends. KILLS sets how many times it is killed at random."""
import os
import random
import signal
import sys
import threading
import time

from gi.repository import GLib

from desktop import DesktopTest, main, wait_for, xdotool

# Vanishing never ends on this round of squares, so every position has a length of its own.
ENDLESS_SQUARES = [0, 1, 2, 3, 7, 6, 5, 8]


class Resume(DesktopTest):
    def setUp(self):
        super().setUp()
        self.choose(computer="false")

    def test_the_game_its_redo_moves_and_the_score_come_back(self):
        # Under nohup the game would inherit an ignored SIGHUP, and rightly go on ignoring it.
        signal.signal(signal.SIGHUP, signal.SIG_DFL)
        for ending in (signal.SIGTERM, signal.SIGHUP, signal.SIGKILL):
            game = self.launch()
            game.press("ctrl+n 1 4 2 5 3 ctrl+n 9 8 7 ctrl+z")
            game.expect_board(".......OX")
            wait_for(lambda: {("moves", "X9 O8 X7"), ("cursor", "2")} <= self.saved_game().items(), "the save")
            game.stop(ending)
            game = self.launch()
            game.expect_board(".......OX")
            game.press("ctrl+shift+z")
            game.expect_board("......XOX")
            game.stop()
        self.launch().find("3")

    def test_a_finished_game_comes_back_with_the_focus_on_new_game(self):
        game = self.launch()
        game.press("1 4 2 5 3")
        game.expect_focus("New Game")
        game.stop()
        self.launch().expect_focus("New Game")

    def test_choices_and_the_window_size_come_back(self):
        game = self.launch()
        game.click("Computer")
        game.find("You")
        xdotool("windowsize", "--sync", game.window, 700, 500)
        wait_for(lambda: game.root[0].queryComponent().getSize()[0] > 650, "the new size")
        game.press("ctrl+w")
        game.process.wait()
        game = self.launch()
        game.find("You")
        self.assertIn("700x500", xdotool("getwindowgeometry", game.window))

    def test_a_damaged_file_is_set_aside_and_the_game_starts(self):
        self.state_file.parent.mkdir()
        self.state_file.write_text("[Format]\nversion=99\n")
        game = self.launch()
        game.find("Your games and scores were saved by a newer version, so they cannot be opened. "
                  f"The old file is kept as {self.state_file}.set-aside-1.")
        game.press("5")
        wait_for(lambda: self.saved_game().get("moves") == "X5", "the save")
        self.assertEqual(self.state_file.with_suffix(".ini.set-aside-1").read_text(), "[Format]\nversion=99\n")

    def test_play_goes_on_when_nothing_can_be_saved(self):
        self.state_file.parent.touch()
        game = self.launch()
        game.press("5")
        game.find("What you just did is not saved yet. You can keep playing.")
        game.assert_all_named()
        game.press("Escape 1")
        game.expect_board("O...X....")

    def play_until_killed(self, game, n_moves, rand):
        """Returns how many moves are known to have been played. One more may have been under way."""
        try:
            while True:
                game.activate("play", ENDLESS_SQUARES[n_moves % 8])
                n_moves += 1
                time.sleep(rand.uniform(0.03, 0.08))  # The pace of a very quick player
        except GLib.Error:
            return n_moves

    def test_a_kill_loses_one_move_at_most(self):
        rand = random.Random(1)
        game = self.launch()
        game.activate("rules", "vanishing")
        wait_for(self.saved_game, "the first save")
        n_saved = n_behind = 0
        for _ in range(int(os.environ.get("KILLS", 5))):
            threading.Timer(rand.uniform(0, 0.3), os.kill, (game.pid, signal.SIGKILL)).start()
            n_played = self.play_until_killed(game, n_saved, rand)
            game.stop(signal.SIGKILL)
            n_saved = int(self.saved_game()["cursor"])
            self.assertIn(n_saved - n_played, (-1, 0, 1))
            n_behind += n_saved < n_played

            board = ["."] * 9
            for number in range(max(n_saved - 6, 0), n_saved):
                board[ENDLESS_SQUARES[number % 8]] = "XO"[number % 2]
            game = self.launch()
            game.expect_board("".join(board))
        print(f"{n_saved} moves were played; {n_behind} kills lost a move", file=sys.stderr)


main()
