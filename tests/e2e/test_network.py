"""Real windows and terminals on two computers with Avahi. It runs under two-computers."""

import os
import shutil
import subprocess
import unittest

from gi.repository import Gio

from desktop import PROGRAM, DesktopTest, main, wait_for, xdotool

DROPPED = "The connection dropped. Reconnecting…"
ULTIMATE = ("39 98 81 17 73 32 28 88 87 72 22 24 48 84 49 92 25 51 11 18 85 54 46 68 83 "
            "33 37 71 19 94 44 41 15 57 74 47 77 76 64 42 38").split()


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, timeout=60, **options)


def list_ultimate_keys():
    """The board is typed only where there is a choice of boards."""
    games = "".join(f"ultimate: {' '.join(ULTIMATE[:index])}\n" for index in range(len(ULTIMATE)))
    lines = run("tictactoe-cli", "analyze", "--time", "1", input=games).stdout.splitlines()
    boards = [{rating[0] for rating in line.split("\t")[2].split()} for line in lines]
    return [move if len(choice) > 1 else move[1] for move, choice in zip(ULTIMATE, boards)]


def get_accessibility_bus():
    return Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
        "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus", "GetAddress", None, None, 0, -1)[0]


def count_listeners(place):
    return len(run("at", place, "ss", "-Htln").stdout.splitlines())


def count_invitations():
    return run("at", "right", "avahi-browse", "-tp", "_tictactoe._tcp").stdout.count("Tic-Tac-Toe")


@unittest.skipIf("NO_COMPUTERS" in os.environ, os.environ.get("NO_COMPUTERS"))
class Network(DesktopTest):
    def open_window(self, place, name, picture):
        folder = self.home / place / "tictactoe"
        folder.mkdir(parents=True)
        (folder / "player.ini").write_text(f"[Player]\nname={name}\npicture={picture}\n")
        # With a session bus in common, the second would only raise the first.
        bus = subprocess.Popen(["dbus-daemon", "--session", "--print-address", f"--address=unix:path={folder}/../bus"],
                               stdout=subprocess.PIPE, text=True)
        self.addCleanup(bus.kill)
        game = self.launch(("at", place, PROGRAM), XDG_STATE_HOME=str(folder.parent),
                           DBUS_SESSION_BUS_ADDRESS=bus.stdout.readline().strip(),
                           AT_SPI_BUS_ADDRESS=get_accessibility_bus())
        xdotool("windowmove", "--sync", game.window, 100 if place == "left" else 1200, 100)
        self.addCleanup(run, "cable", "in")
        game.press("F10")
        game.find("On Another Computer…")
        game.press("o")
        game.find("Invite a Friend")
        return game

    def open_terminal(self, place, *arguments):
        terminal = subprocess.Popen(["at", place, shutil.which("tictactoe-cli"), *arguments], text=True, bufsize=1,
                                    stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.addCleanup(terminal.kill)
        return terminal

    def move(self, game, digits):
        wait_for(lambda: game.heading() == "Your turn", "the turn")
        game.raise_window()
        game.press(" ".join(digits))
        wait_for(lambda: game.heading() != "Your turn", "the move")

    def play(self, starter, other, moves):
        for index, digits in enumerate(moves):
            self.move(other if index % 2 else starter, digits)

    def change_rules(self, asker, other, steps_down):
        asker.raise_window()
        asker.click("Rules")
        wait_for(lambda: "\n" in asker.focus()[0].name, "the list of rules")
        asker.press("Down " * steps_down + "Return")
        other.raise_window()
        other.push("Accept")

    def test_two_windows_find_each_other_and_play_every_rule_set(self):
        fox = self.open_window("left", "Fox", "fox")
        owl = self.open_window("right", "Owl", "owl")
        owl.find("Nobody on this network is inviting yet.")
        self.assertEqual(count_listeners("left"), 0)
        fox.raise_window()
        fox.push("Invite a Friend")
        fox.find("10.9.0.1")
        owl.find("Fox")
        self.assertEqual(owl.names().count("Fox"), 1)
        fox.find("Nobody on this network is inviting yet.")
        owl.push(wait_for(lambda: [name for name in owl.names() if name.startswith("Join\n")], "the invitation")[0])
        fox.find("Owl would like to play with you.")
        fox.push("Accept")
        wait_for(lambda: count_listeners("left") + count_invitations() == 0, "the invitation to close")

        self.play(fox, owl, "14")
        run("cable", "out")
        self.move(fox, "2")
        fox.find(DROPPED)
        owl.find(DROPPED)
        owl.expect_board("X..O.....")
        run("cable", "in")
        self.play(owl, fox, "53")
        owl.find("Fox wins!")

        for starter, other, moves, loser, result in [(owl, fox, "14253", owl, "Fox wins!"),
                                                     (fox, owl, "259178365", owl, "Fox wins!"),
                                                     (owl, fox, list_ultimate_keys(), fox, "Owl wins!")]:
            self.change_rules(starter, other, 1)
            self.play(starter, other, moves)
            loser.find(result)
        owl.raise_window()
        self.expect_answer(owl, "s", "Score: you 1, Fox 3, draws 0. *")
        fox.stop()
        owl.find("Fox has closed Tic-Tac-Toe.")
        self.assertEqual((self.home / "right/tictactoe/games.ini").read_text().count("name=Fox"), 4)

    def test_a_terminal_finds_a_window_and_survives_a_pulled_cable(self):
        self.assertEqual(run("at", "right", "tictactoe-cli", "join").returncode, 1)
        fox = self.open_window("left", "Fox", "fox")
        fox.push("Invite a Friend")
        terminal = self.open_terminal("right", "join", "--name", "Tess")
        fox.find("Tess would like to play with you.")
        fox.push("Accept")
        terminal.stdin.write("4\n")
        fox.find("Your turn")
        fox.press("1")
        fox.expect_board("X..O.....")
        run("cable", "out")
        self.move(fox, "2")
        fox.find(DROPPED)
        run("cable", "in")
        terminal.stdin.write("5\n")
        self.move(fox, "3")
        output = terminal.communicate(timeout=60)[0]
        self.assertTrue(output.endswith("X wins\nX1 O4 X2 O5 X3\n"), output)
        self.assertEqual(terminal.returncode, 0)

    def test_a_terminal_asks_which_of_several_and_a_blocked_port_is_explained(self):
        for name in ("Ann", "Bob"):
            self.open_terminal("left", "host", "--name", name).stdin.write("n\n")
        wait_for(lambda: count_invitations() >= 2, "both invitations")
        declined = run("at", "right", "tictactoe-cli", "join", input="3\n2\n")
        self.assertRegex(declined.stdout, r"(?s)1  (Ann|Bob) · Classic.*2  (Ann|Bob).*Which friend.*Which friend")
        self.assertEqual((declined.returncode, declined.stderr), (1, "tictactoe-cli: Your friend said no this time.\n"))

        for family in ("-4", "-6"):
            run("at", "right", "ip", family, "rule", "add", "ipproto", "tcp", "prohibit", "priority", "1", check=True)
            self.addCleanup(run, "at", "right", "ip", family, "rule", "delete", "priority", "1")
        self.assertIn("Try it the other way round", run("at", "right", "tictactoe-cli", "join", input="1\n").stderr)


main()
