"""Lessons and My Games with real clicks and keys, and through a kill."""
import signal

from desktop import DesktopTest, main, wait_for, xdotool


class Learn(DesktopTest):
    def has_saved(self, name, text):
        path = self.state_file.with_name(name)
        return path.exists() and text in path.read_text()

    def test_a_lesson_by_keys_survives_a_kill(self):
        game = self.launch()
        game.press("ctrl+l")
        game.expect_focus("Today’s Puzzle")
        game.assert_all_named()
        for _ in range(8):
            if game.expect_focus("").name.startswith("Finish your line"):
                break
            game.move_focus("Down")
        game.press("Return")
        game.expect_board("XX.OO....")
        game.assert_all_named()
        game.press("3")
        game.expect_focus("Next")
        wait_for(lambda: self.has_saved("progress.ini", "finish-1=solved"), "the save")
        game.stop(signal.SIGKILL)
        game = self.launch()
        game.activate("lesson", "finish")
        game.expect_board("O...OX.OX")
        game.press("Escape")
        game.find("Your turn")

    def test_a_past_game_opens_in_review_after_a_kill(self):
        self.choose(computer="false")
        game = self.launch()
        game.press("1 4 2 5 3 ctrl+n")
        wait_for(lambda: self.has_saved("games.ini", "X1 O4 X2 O5 X3") and self.saved_game()["cursor"] == "0", "saves")
        game.stop(signal.SIGKILL)
        game = self.launch(TZ="Etc/GMT-14")
        game.press("ctrl+g")
        game.expect_focus("Classic\nEasy: no star yet. Wins 0, draws 0, losses 0.")
        game.assert_all_named()
        game.click(next(name for name in game.names() if name.startswith("X won\nClassic · Two players")))
        game.find("O needed to block here")
        game.press("alt+Left")
        game.expect_focus("X won")


class OneGesture(DesktopTest):
    def test_the_right_button_plays_too(self):
        self.choose(computer="false")
        game = self.launch()
        game.click("Top left, empty", button=3)
        game.expect_board("X........")

    """A double click or a held key does one thing."""

    def test_a_double_click_on_next_skips_nothing(self):
        game = self.launch()
        game.activate("lesson", "finish")
        game.press("3")
        game.expect_focus("Next")
        game.click("Next", times=2)
        game.press("b")
        game.find("Top row: O, empty, empty. Middle row: empty, O, X. Bottom row: empty, O, X.")

    def test_a_held_enter_opens_a_lesson_and_plays_nothing(self):
        game = self.launch()
        game.activate("lesson", "fork")
        before = game.board()
        game.press("ctrl+l")
        game.expect_focus("Today’s Puzzle")
        for _ in range(20):
            if game.expect_focus("").name.startswith("Make a fork"):
                break
            game.move_focus("Tab")
        else:
            self.fail("Tab never reaches the lesson")
        # Long enough for the X server to repeat the key.
        xdotool("keydown", "Return", "sleep", 1, "keyup", "Return")
        game.press("s")
        wait_for(lambda: any(name.startswith("You play X. Find the fork.") for name in game.names()), "the task")
        self.assertEqual(game.board(), before)

    def test_a_double_click_on_clear_does_not_answer_its_question(self):
        self.choose(computer="false")
        # However slow the machine is, the second click then belongs to the first.
        (self.home / "gtk-4.0").mkdir()
        (self.home / "gtk-4.0/settings.ini").write_text("[Settings]\ngtk-double-click-time=60000\n")
        game = self.launch()
        game.press("1 4 2 5 3 ctrl+g")
        game.click("Clear")
        dialog = wait_for(lambda: (w := xdotool("getactivewindow")) != game.window and w, "the question")
        size = dict(line.split("=") for line in xdotool("getwindowgeometry", "--shell", dialog).split())
        xdotool("mousemove", "--window", dialog, int(size["WIDTH"]) - 50, int(size["HEIGHT"]) - 35, "click", 1)
        game.press("Escape")
        wait_for(lambda: xdotool("getactivewindow") == game.window, "the question to close")
        self.assertTrue(any(name.startswith("X won") for name in game.names()))


main()
