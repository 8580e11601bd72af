"""Starting the program: installed, uninstalled, twice, and with no display."""
import json
import os
import pathlib
import shutil
import signal
import subprocess

from desktop import APP_ID, PLACES, PROGRAM, DesktopTest, has_state, main, pyatspi, wait_for, xdotool

SOURCE = pathlib.Path(__file__).resolve().parents[2]


class Launch(DesktopTest):
    def install(self):
        """build-aux/test gives its build a prefix inside it. Any other prefix is not ours to write in."""
        build = pathlib.Path(PROGRAM).parents[1]
        options = json.loads((build / "meson-info/intro-buildoptions.json").read_text())
        prefix = pathlib.Path(next(option["value"] for option in options if option["name"] == "prefix"))
        command = ["meson", "install", "--no-rebuild"]
        if not prefix.is_relative_to(build):
            build, prefix, command = self.home / "build", self.home / "a prefix", ["meson", "install"]
            subprocess.run(["meson", "setup", f"--prefix={prefix}", build, SOURCE],
                           check=True, stdout=subprocess.DEVNULL)
        subprocess.run([*command, "-C", build], check=True, stdout=subprocess.DEVNULL)
        self.addCleanup(shutil.rmtree, prefix)
        return prefix

    def test_a_game_by_pointer_on_an_installed_copy(self):
        share = self.install() / "share"
        for path in (f"icons/hicolor/scalable/apps/{APP_ID}.svg", f"icons/hicolor/symbolic/apps/{APP_ID}-symbolic.svg",
                     f"metainfo/{APP_ID}.metainfo.xml", "man/man6/tictactoe.6", "locale/ar/LC_MESSAGES/tictactoe.mo",
                     "tictactoe/sounds/win.wav"):
            self.assertTrue((share / path).exists(), path)
        game = self.launch(["gio", "launch", share / f"applications/{APP_ID}.desktop"])

        def find_turn_or_result():
            return [n for n in game.names() if n in ("You win!", "The computer wins", "Draw", "Your turn")]

        for n_moves in range(1, 6):
            game.click(PLACES[game.board().index(".")] + ", empty")
            wait_for(lambda: game.board().count("X") == n_moves, "the mark")
            if wait_for(find_turn_or_result, "the reply") != ["Your turn"]:
                break
        squares = [node for node in game.nodes() if node.name.startswith(tuple(p + ", " for p in PLACES))]
        self.assertEqual([has_state(square, pyatspi.STATE_SENSITIVE) for square in squares], [False] * 9)
        game.click("New Game")
        game.expect_board(".........")

    def test_a_second_launch_raises_the_first(self):
        game = self.launch()
        xdotool("windowminimize", "--sync", game.window)
        self.assertEqual(subprocess.run([PROGRAM], env=self.env).returncode, 0)
        self.assertEqual(wait_for(game.find_window, "the window to come back"), game.window)

    def test_it_goes_on_after_a_hangup_under_nohup(self):
        game = self.launch(["nohup", PROGRAM])
        os.kill(game.pid, signal.SIGHUP)
        game.press("5")
        wait_for(lambda: "O" in game.board(), "the computer's reply")

    def run_without_display(self, *arguments):
        env = {name: value for name, value in self.env.items() if name != "DISPLAY"}
        return subprocess.run([PROGRAM, *arguments], env=env, capture_output=True, text=True)

    def test_help_and_version_need_no_display(self):
        self.assertIn("--version", self.run_without_display("--help").stdout)
        self.assertRegex(self.run_without_display("--version").stdout, r"^tictactoe \d+\.\d+\.\d+\n$")

    def test_no_display_gives_one_message(self):
        result = self.run_without_display()
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, r"^[^\n]*no display[^\n]*tictactoe-cli\.\n$")

    def test_the_terminal_program_does_not_link_gtk(self):
        libraries = subprocess.check_output(["ldd", os.path.join(os.path.dirname(PROGRAM), "tictactoe-cli")], text=True)
        self.assertIn("libglib", libraries)
        self.assertNotIn("libgtk", libraries)


main()
