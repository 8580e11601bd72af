"""Three players share the game by keyboard and pointer, across kills, and each finds their own."""

import configparser
import signal

from desktop import DesktopTest, main, wait_for, xdotool

NAMES = ["Fox", "Zoë", "Frog"]


def read(path):
    file = configparser.ConfigParser(interpolation=None)
    file.read(path)
    return file


class Players(DesktopTest):
    def entry(self, name):
        return next((group for group in read(self.state_file).values() if group.get("name") == name), {})

    def saved(self, name, file):
        return read(self.state_file.parent / "players" / self.entry(name).get("owner", "") / file)

    def count_games(self, name):
        return sum(group.startswith("Game") for group in self.saved(name, "games.ini"))

    def kill(self, game):
        game.stop(signal.SIGKILL)
        return self.launch()

    def play_computer(self, game, name):
        game.press("ctrl+n")
        game.expect_board(".........")
        while wait_for(lambda: {"Your turn", "You win!", "The computer wins", "Draw"} & set(game.names()),
                       "the reply") == {"Your turn"}:
            game.activate("play", game.board().index("."))
        wait_for(lambda: self.count_games(name) == 1, "the save")

    def test_each_finds_their_own_things(self):
        game = self.launch()
        for name, lesson, answer in zip(NAMES, ["finish", "block", "openings"], "375"):
            game.activate("add-player", name)
            self.play_computer(game, name)
            game.activate("lesson", lesson)
            game.press(answer)
            wait_for(lambda: self.saved(name, "progress.ini").has_section("Progress"), "the save")
            game = self.kill(game)
            game.find(name)

        for winner, loser in zip(NAMES, NAMES[1:] + NAMES[:1]):
            n_games = [self.count_games(winner), self.count_games(loser)]
            game.activate("choose-opponent", "")
            game.activate("choose-player", winner)
            game.click("Who plays O?")
            game.expect_focus("")
            while not game.focus()[0].name.startswith(loser):
                game.move_focus("Tab")
            game.assert_all_named()
            game.press("Return")
            game.find(f"{winner}’s turn")
            game.press("1 4 2 5 3")
            game.find(f"{winner} wins!")
            wait_for(lambda: [self.count_games(winner) - 1, self.count_games(loser) - 1] == n_games, "the save")
            game = self.kill(game)
            game.find(f"{winner} wins!")

        for index, (name, solved) in enumerate(zip(NAMES, ["finish-1", "block-1", "openings-1"])):
            game.activate("choose-player", name)
            game.press("ctrl+g")
            game.find(f"You won\nClassic · With {NAMES[(index + 1) % 3]} · Today")
            game.find(f"{NAMES[index - 1]} won\nClassic · With {NAMES[index - 1]} · Today")
            self.assertEqual(self.count_games(name), 3)
            self.assertEqual(list(self.saved(name, "progress.ini")["Progress"]), [solved])
        self.assertFalse(self.state_file.with_name("games.ini").exists())

    def test_a_player_is_added_by_keyboard_alone(self):
        game = self.launch()
        game.expect_focus("")
        while not game.focus()[0].name.startswith("Who plays X?"):
            game.move_focus("shift+Tab")
        game.press("Return")
        game.expect_focus("You")
        game.press("Down Return")
        wait_for(lambda: xdotool("getactivewindow") != game.window, "the dialog")
        game.find("Koala")
        game.assert_all_named()
        game.press("B o b b y 5 ctrl+a ctrl+c End ctrl+v Tab Right Return")
        game.find("Bobby5Bobby5")
        wait_for(lambda: self.entry("Bobby5Bobby5").get("picture") == "owl", "Owl")
        game.expect_board(".........")

    def test_a_removed_players_menu_keeps_the_focus(self):
        game = self.launch()
        game.activate("add-player", "Ann")
        game.press("F10")
        game.expect_focus("This Game")
        game.press("Down Return")
        game.expect_focus("Ann")
        game.press("Tab Return")
        wait_for(lambda: xdotool("getactivewindow") != game.window, "the dialog")
        game.push("Remove")
        game.find("More for Ann")
        wait_for(lambda: xdotool("getactivewindow") == game.window and game.focus(), "the focus")
        for _ in range(10):
            if game.expect_focus("").name == "More for Ann":
                break
            game.move_focus("Tab")
        for key, name in (("Return", "Bring Back"), ("Down", "Delete for Good…"), ("Down", "Bring Back")):
            game.press(key)
            wait_for(lambda: [node for node in game.focus() if node.name == name], f"focus on “{name}”")
        self.expect_answer(game, "Return", "Ann is back.")


main()
