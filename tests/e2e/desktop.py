"""Drives the real program as a player does: xdotool for input, AT-SPI for reading."""
import configparser
import fnmatch
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest

import pyatspi
from gi.repository import Gio, GLib

from tap import main  # noqa: F401, for the tests

APP_ID = "org.tictactoe.TicTacToe"
PROGRAM = shutil.which("tictactoe")
PLACES = ["Top left", "Top middle", "Top right", "Middle left", "Center", "Middle right",
          "Bottom left", "Bottom middle", "Bottom right"]
PATIENCE_SECONDS = 20
CONTROL_ROLES = {"button", "push button", "toggle button", "check box", "menu item", "radio menu item",
                 "list item", "dialog", "menu", "label"}


def wait_for(probe, what):
    """Return the first true value of probe(). Widgets may vanish while it looks."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        while GLib.MainContext.default().iteration(False):
            pass
        try:
            if found := probe():
                return found
        except GLib.Error:
            pass
        time.sleep(0.01)
    raise AssertionError(f"gave up after {PATIENCE_SECONDS} s of waiting for {what}")


def xdotool(*arguments):
    command = ["xdotool", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE_SECONDS).stdout.strip()


def list_windows():
    return set(xdotool("search", "--onlyvisible", "--class", "tictactoe").split())


def walk(node):
    yield node
    # Iterating over the node would ask the program for the count again before each child.
    for index in range(node.childCount):
        if (child := node.getChildAtIndex(index)) is not None:
            yield from walk(child)


def has_state(node, state):
    return node.getState().contains(state)


def read(node):
    """The name and then the description. Which of them has a menu button's value depends on GTK."""
    return f"{node.name}\n{node.description}".strip()


class Game:
    """One running copy of the program."""

    def __init__(self, command, env):
        self.other_windows = list_windows()
        self.process = subprocess.Popen(command, env=env, cwd="/", stdout=sys.stderr)
        self.window = wait_for(self.find_window, "the window")
        self.pid = int(xdotool("getwindowpid", self.window))
        wait_for(lambda: xdotool("getactivewindow") == self.window, "the window to be active")
        self.root = wait_for(self.find_root, "the accessibility tree")
        self.root.set_cache_mask(pyatspi.cache.NONE)

    def find_window(self):
        assert not self.process.poll(), "the program failed to start"
        return "".join(list_windows() - self.other_windows)

    def raise_window(self):
        xdotool("windowactivate", "--sync", self.window)

    def heading(self):
        """The turn or the result. It comes before the board, so the walk is short."""
        names = (node.name for node in walk(self.root))
        return next((name for name in names if re.fullmatch(".*(turn|wins?!?)|Draw", name)), None)

    def find_root(self):
        for app in pyatspi.Registry.getDesktop(0):
            if app is not None and app.get_process_id() == self.pid and app.childCount:
                return app
        return None

    def nodes(self):
        return list(walk(self.root))

    def names(self):
        return [node.name for node in self.nodes()]

    def find(self, name):
        return wait_for(lambda: [n for n in self.nodes() if n.name == name], f"“{name}”")[0]

    def focus(self):
        return [node for node in self.nodes() if has_state(node, pyatspi.STATE_FOCUSED)]

    def expect_focus(self, name):
        return wait_for(lambda: [n for n in self.focus() if n.name.startswith(name)], f"focus on “{name}”")[0]

    def move_focus(self, key):
        before = self.focus()
        self.press(key)
        wait_for(lambda: self.focus() != before, "the focus to move")

    def assert_all_named(self):
        for node in self.nodes():
            if node.getRoleName() in CONTROL_ROLES or has_state(node, pyatspi.STATE_FOCUSED):
                assert re.match(r"(?!Gtk|Ttt).", node.name), f"a {node.getRoleName()} in {node.parent.name} has no name"

    def board(self):
        """The marks as nine characters."""
        contents = dict(name.split(", ")[:2] for name in self.names() if name.split(", ")[0] in PLACES and ", " in name)
        return "".join(contents[place].replace("empty", ".") for place in PLACES)

    def expect_board(self, marks):
        wait_for(lambda: self.board() == marks, f"the board {marks}")

    def area(self, name):
        node = self.find(name)
        wait_for(lambda: node.queryComponent().getExtents(pyatspi.WINDOW_COORDS).width, f"“{name}” to be laid out")
        return node.queryComponent().getExtents(pyatspi.WINDOW_COORDS)

    def click(self, name, times=1, button=1):
        area = self.area(name)
        xdotool("mousemove", "--window", self.window, area.x + area.width // 2, area.y + area.height // 2,
                "click", "--repeat", times, "--delay", 60, button)

    def push(self, name):
        """As a screen reader does. GTK 4.18 leaves padding out of a position, so a click can miss a small button."""
        self.find(name).queryAction().doAction(0)

    def activate(self, action, parameter):
        """Returns once the program has carried the action out."""
        value = GLib.Variant("i" if isinstance(parameter, int) else "s", parameter)
        Gio.bus_get_sync(Gio.BusType.SESSION).call_sync(
            APP_ID, "/" + APP_ID.replace(".", "/") + "/window/1", "org.gtk.Actions", "Activate",
            GLib.Variant("(sava{sv})", (action, [value], {})), None, Gio.DBusCallFlags.NO_AUTO_START, -1)

    def press(self, keys):
        xdotool("key", "--delay", 30, *keys.split())

    def pixel(self, x, y, size="1x1"):
        """The least brightness in an area of the window, from 0 to 1."""
        command = ["import", "-window", self.window, "-crop", f"{size}+{x}+{y}", "-format", "%[fx:minima.g]", "info:"]
        return float(subprocess.check_output(command, timeout=PATIENCE_SECONDS))

    def darkest(self, name):
        area = self.area(name)
        return self.pixel(area.x, area.y, f"{area.width}x{area.height}")

    def memory(self, field):
        """In MiB."""
        status = pathlib.Path(f"/proc/{self.pid}/status").read_text()
        return int(status.split(field + ":")[1].split()[0]) / 1024

    def stop(self, signal=15):
        if os.path.exists(f"/proc/{self.pid}"):
            os.kill(self.pid, signal)
        wait_for(lambda: self.process.poll() is not None, "the program to end")
        wait_for(lambda: self.window not in list_windows(), "the window to close")
        return self.process.returncode


class DesktopTest(unittest.TestCase):
    """Gives each test settings and a state folder of its own, and makes GTK's warnings fatal."""

    def setUp(self):
        self.home = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = dict(os.environ, XDG_CONFIG_HOME=str(self.home), XDG_STATE_HOME=str(self.home),
                        G_DEBUG="fatal-warnings")
        self.state_file = self.home / "tictactoe/state.ini"
        xdotool("mousemove", 0, 0)

    def choose(self, **settings):
        path = self.home / "glib-2.0/settings/keyfile"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(f"[{APP_ID.replace('.', '/')}]\n" + "".join(f"{k}={v}\n" for k, v in settings.items()))

    def launch(self, command=(PROGRAM,), **env):
        game = Game(command, dict(self.env, **env))
        self.addCleanup(lambda: game.process.returncode or self.assertEqual(game.stop(), 0))
        return game

    def listen_for_speech(self, listener):
        for kind in ("object:property-change:accessible-description", "object:announcement"):
            pyatspi.Registry.registerEventListener(listener, kind)
            self.addCleanup(pyatspi.Registry.deregisterEventListener, listener, kind)

    def expect_answer(self, game, keys, answer):
        """Hears a notice, because on a busy machine it can go away before a walk has reached it.

        In the answer, * stands for any words. Just after launch it follows the window's introduction.
        """
        heard = []
        self.listen_for_speech(lambda event: heard.append(str(event.any_data)))
        game.press(keys)
        try:
            wait_for(lambda: fnmatch.filter(heard, "*" + answer), f"“{answer}”")
        except AssertionError as error:
            raise AssertionError(f"{error}; heard {heard}") from None

    def saved_game(self):
        """The first player's, in the rules on screen."""
        state = configparser.ConfigParser()
        state.read(self.state_file)
        group = "Game first " + state.get("Table first", "rules", fallback="")
        return dict(state[group]) if state.has_section(group) else {}
