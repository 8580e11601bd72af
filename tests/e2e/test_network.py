"""Real windows and terminals on two computers with Avahi. It runs under two-computers."""

import os
import shutil
import signal
import subprocess
import time
import unittest

from gi.repository import Gio, GLib

from desktop import APP_ID, PROGRAM, DesktopTest, main, wait_for, xdotool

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


class Notifications:
    """A desktop's notification server, which has one notification on show or none."""

    NAME = "org.freedesktop.Notifications"
    PATH = "/org/freedesktop/Notifications"
    METHODS = {"Notify": "s u s s s as a{sv} i", "CloseNotification": "u"}

    def __init__(self, address):
        self.shown = None
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.bus = Gio.DBusConnection.new_for_address_sync(address, flags)
        methods = "".join(f"<method name='{name}'>" + "".join(f"<arg type='{kind}'/>" for kind in kinds.split())
                          + "<arg type='u' direction='out'/></method>" for name, kinds in self.METHODS.items())
        node = Gio.DBusNodeInfo.new_for_xml(f"<node><interface name='{self.NAME}'>{methods}</interface></node>")
        self.bus.register_object(self.PATH, node.interfaces[0], self.on_call)
        self.bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                           GLib.Variant("(su)", (self.NAME, 0)), None, 0, -1)

    def on_call(self, bus, sender, path, interface, method, parameters, invocation):
        self.sender = sender
        self.shown = parameters.unpack()[3:5] if method == "Notify" else None
        invocation.return_value(GLib.Variant("(u)", (1,)))

    def expect(self, *shown):
        wait_for(lambda: self.shown == (shown or None), f"the notification {shown}")
        # GLib cannot withdraw a notification until it has read the reply, which comes before this call.
        self.bus.call_sync(self.sender, "/" + APP_ID.replace(".", "/"), "org.gtk.Actions", "List", None, None, 0, -1)

    def click(self):
        self.bus.emit_signal(None, self.PATH, self.NAME, "ActionInvoked", GLib.Variant("(us)", (1, "default")))


@unittest.skipIf("NO_COMPUTERS" in os.environ, os.environ.get("NO_COMPUTERS"))
class Network(DesktopTest):
    def open_window(self, place, name, picture):
        folder = self.home / place / "tictactoe"
        if not folder.exists():
            folder.mkdir(parents=True)
            (folder / "player.ini").write_text(f"[Player]\nname={name}\npicture={picture}\n")
        # With a session bus in common, the second would only raise the first.
        bus = subprocess.Popen(["dbus-daemon", "--session", "--print-address", f"--address=unix:path={folder}/../bus"],
                               stdout=subprocess.PIPE, text=True)
        self.addCleanup(bus.kill)
        address = bus.stdout.readline().strip()
        notifications = Notifications(address)
        game = self.launch(("at", place, PROGRAM), XDG_STATE_HOME=str(folder.parent),
                           DBUS_SESSION_BUS_ADDRESS=address, AT_SPI_BUS_ADDRESS=get_accessibility_bus())
        game.notifications = notifications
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
        wait_for(lambda: "would like a new game of" in str(other.notifications.shown), "the notification")
        other.raise_window()
        other.push("Accept")

    def test_two_windows_find_each_other_and_play_the_small_rule_sets(self):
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

        for starter, other, moves in [(owl, fox, "14253"), (fox, owl, "259178365")]:
            self.change_rules(starter, other, 1)
            self.play(starter, other, moves)
            owl.find("Fox wins!")
        owl.raise_window()
        self.expect_answer(owl, "s", "Score: you 0, Fox 1, draws 0. *")
        fox.stop()
        owl.find("Fox is away. Your score is saved for when you next meet.")
        self.assertEqual((self.home / "right/tictactoe/games.ini").read_text().count("name=Fox"), 3)

    def join_and_accept(self, guest, host, name):
        guest.raise_window()
        guest.push(wait_for(lambda: [each for each in guest.names() if each.startswith("Join\n")], "the invitation")[0])
        host.notifications.expect(f"{name} would like to play with you.", "")
        host.raise_window()
        host.notifications.expect()
        host.push("Accept")

    def test_one_game_lasts_through_a_closed_window_a_kill_a_sleep_and_a_swap_of_roles(self):
        keys = list_ultimate_keys()
        fox = self.open_window("left", "Fox", "fox")
        fox.click("Rules")
        wait_for(lambda: "\n" in fox.focus()[0].name, "the list of rules")
        fox.press("Down Down Down Return")
        fox.find("Your friend will see that “Fox” wants to play Ultimate.")
        fox.push("Invite a Friend")
        owl = self.open_window("right", "Owl", "owl")
        self.join_and_accept(owl, fox, "Owl")
        self.play(fox, owl, keys[:3])
        owl.raise_window()
        owl.press("ctrl+l")
        owl.find("It is your turn.")
        owl.press("Escape")
        self.move(owl, keys[3])
        owl.press("ctrl+l")
        self.move(fox, keys[4])
        owl.notifications.expect("Fox made a move", "It is your turn.")
        owl.notifications.click()
        self.move(owl, keys[5])

        owl.stop()
        fox.find("Owl is away")
        fox.push("Invite Again")
        owl = self.open_window("right", "Owl", "owl")
        self.join_and_accept(owl, fox, "Owl")
        self.play(fox, owl, keys[6:12])

        owl.stop(signal.SIGKILL)
        self.move(fox, keys[12])
        owl = self.open_window("right", "Owl", "owl")
        self.join_and_accept(owl, fox, "Owl")
        self.play(owl, fox, keys[13:19])

        os.kill(fox.pid, signal.SIGSTOP)
        run("cable", "out")
        self.move(owl, keys[19])
        owl.find(DROPPED)
        # Nothing marks the end of a sleep. After two minutes the other side gives up.
        time.sleep(int(os.environ.get("SLEEP_SECONDS", 0)))
        owl.push("Leave")
        os.kill(fox.pid, signal.SIGCONT)
        run("cable", "in")
        fox.find(DROPPED)
        fox.push("Leave")
        for game in (fox, owl):
            game.raise_window()
            game.press("F10")
            game.find("Players")
            game.push("Players")
            game.push(wait_for(lambda: [name for name in game.names() if name.endswith("game waiting")], "the row")[0])
        owl.push("Invite a Friend")
        self.join_and_accept(fox, owl, "Fox")
        self.play(fox, owl, keys[20:])
        self.expect_answer(fox, "s", "Score: you 1, Owl 0, draws 0. *")
        owl.raise_window()
        self.expect_answer(owl, "s", "Score: you 0, Fox 1, draws 0. *")

    def test_the_page_follows_its_addresses_and_tells_namesakes_apart(self):
        fox = self.open_window("left", "Fox", "fox")
        run("at", "left", "ip", "link", "set", "wire", "down", check=True)
        fox.push("Invite a Friend")
        fox.find("This computer is not on a network.")
        run("at", "left", "ip", "link", "set", "wire", "up", check=True)
        fox.find("10.9.0.1")
        for port in ("7001", "7002"):
            self.open_terminal("right", "host", "--name", "Ann", "--address", "10.9.0.2", "--port", port)
        fox.find("Classic\n10.9.0.2:7001")
        fox.find("Classic\n10.9.0.2:7002")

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
