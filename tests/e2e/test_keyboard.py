"""Playing with no mouse, and with no sight."""
import subprocess

from desktop import DesktopTest, main, read, wait_for, xdotool


class Keyboard(DesktopTest):
    def setUp(self):
        super().setUp()
        self.choose(computer="false")
        self.game = self.launch()

    def test_arrows_stay_on_the_board_and_cross_taken_squares(self):
        self.game.press("space Left Left Left Return")
        self.game.expect_focus("Middle left, O")
        self.game.press("Right space Down Down KP_Right")
        self.game.expect_focus("Bottom right, empty")
        self.game.expect_board("...OX....")

    def test_the_board_is_one_tab_stop(self):
        self.game.press("Up space Tab")
        self.game.expect_focus("Undo")
        self.game.press("shift+Tab")
        self.game.expect_focus("Top middle")

    def test_a_message_over_the_cards_does_not_change_the_order_of_tab(self):
        board = "Top row: empty, empty, empty. Middle row: empty, empty, empty. Bottom row: empty, empty, empty."
        self.game.press("b")
        self.game.find(board)
        self.game.press("shift+Tab")
        self.game.expect_focus("Who plays O?")
        self.assertNotIn(board, self.game.names())

    def test_digits_undo_redo_and_new_game(self):
        for keys, board in (("1 KP_1", "X.....O.."), ("ctrl+z", "X........"), ("ctrl+shift+z", "X.....O.."),
                            ("ctrl+n", "........."), ("ctrl+z", "X.....O..")):
            self.game.press(keys)
            self.game.expect_board(board)
            self.game.expect_focus("Center")

    def go_down_the_menu_to(self, name):
        for _ in range(20):
            if self.game.expect_focus("").name == name:
                return
            self.game.move_focus("Down")
        self.fail(f"the menu has no “{name}”")

    def win_survives_extra_presses(self):
        self.game.press("ctrl+n 1 4 2 5 Up Right Return Return Return F10")
        self.game.expect_focus("This Game")  # Every key before F10 has been handled by now.
        self.game.press("Escape")
        return self.game.board()[:3] in ("XXX", "OOO")

    def test_a_key_pressed_twice_on_the_last_move_starts_nothing(self):
        # A busy machine can delay a press until it counts as deliberate, so a game may need another try.
        # If the extra presses were not ignored, no try would succeed.
        self.assertTrue(any(self.win_survives_extra_presses() for _ in range(5)))
        self.game.press("ctrl+r")
        self.game.expect_focus("Next Move")
        self.game.press("Escape")
        self.game.expect_focus("New Game")
        wait_for(lambda: self.game.press("Return") or self.game.board().count(".") > 4, "a deliberate new game")

    def test_the_menu_works_by_keys(self):
        self.game.press("F10")
        self.game.expect_focus("This Game")
        self.game.press("Return")
        self.game.find("Play As")
        self.go_down_the_menu_to("First Move")
        self.game.press("Return")
        self.game.find("Take Turns")
        self.go_down_the_menu_to("O")
        self.game.press("Return")
        self.game.find("O’s turn")
        self.game.expect_focus("Center")
        self.game.press("space")
        self.game.expect_board("....O....")

    def test_the_menu_has_access_keys(self):
        self.game.press("F10")
        self.game.expect_focus("This Game")
        self.game.press("h")
        self.game.find("Your Coach")

    def test_the_menu_has_redo_while_there_is_a_move_to_redo(self):
        self.game.press("1 ctrl+z F10")
        self.game.expect_focus("This Game")
        self.game.press("Return")
        self.game.find("Redo")
        self.go_down_the_menu_to("Redo")
        self.game.press("Return")
        self.game.expect_board("X........")
        self.game.expect_focus("Center")

    def test_leaving_a_submenu_gives_the_focus_back(self):
        self.game.press("Left F10")
        self.game.expect_focus("This Game")
        self.game.press("Return Escape")
        self.game.expect_focus("Middle left")

    def test_the_rules_and_the_level_are_chosen_by_keys(self):
        self.game.press("Tab Tab space")
        self.game.find("Your turn")
        self.game.press("Tab")
        self.game.expect_focus("Level")
        self.game.press("Return")
        self.game.expect_focus("Medium")
        self.game.press("Down Return")
        wait_for(lambda: "Hard" in read(self.game.expect_focus("Level")), "the new level")
        for name in ("New Game", "Learn", "My Games", "Rules"):
            self.game.press("Tab")
            self.game.expect_focus(name)
        self.game.press("Return")
        self.game.expect_focus("Classic")
        self.game.press("Down Down Down Return")
        self.game.expect_focus("Center board, Center, empty. Sends to: Center board.")
        self.game.press("5 1")
        self.game.find("Center board, Top left, X")

    def test_every_control_has_a_name(self):
        for name in ("Computer", "Rules", "New Game", "Undo", "Learn", "My Games", "Hint", "Main Menu"):
            self.game.find(name)
        for keys, sign in (("F10", "This Game"), ("F1", "Your Coach"), ("ctrl+question", "Play this square"),
                           ("1 4 2 5 3 ctrl+r", "The moves of the game")):
            self.game.press(keys)
            self.game.find(sign)
            self.game.assert_all_named()
            self.game.press("Escape")
            wait_for(lambda: xdotool("getactivewindow") == self.game.window and self.game.focus(), "the focus")

    def test_quit(self):
        self.game.press("ctrl+q")
        self.assertEqual(self.game.process.wait(), 0)

    def test_quit_from_a_dialog(self):
        self.game.press("F1")
        self.game.find("Your Coach")
        wait_for(lambda: xdotool("getactivewindow") != self.game.window, "the dialog to be active")
        self.game.press("ctrl+q")
        self.assertEqual(self.game.process.wait(60), 0)

    def test_the_top_row_plays_on_a_french_keyboard(self):
        self.game.press("Up")  # The layout belongs to a keyboard, and xdotool's comes with its first key.
        subprocess.run(["setxkbmap", "fr"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])
        self.game.press("parenleft")
        self.game.expect_board("....X....")

    def test_the_keys_that_speak_work_on_a_russian_keyboard(self):
        self.game.press("5")
        subprocess.run(["setxkbmap", "ru"], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])
        self.game.press("Cyrillic_de")
        self.game.find("X played: Center.")

    def use_layout(self, *arguments):
        self.game.press("Shift_L")  # The layout belongs to a keyboard, and xdotool's comes with its first key.
        subprocess.run(["setxkbmap", *arguments], check=True)
        self.addCleanup(subprocess.run, ["setxkbmap", "us"])

    def test_the_top_row_goes_by_place_on_every_layout(self):
        for layout in ("th", "lt"):
            self.use_layout(layout)
            self.game.press("11 14 18")  # The codes of the keys 2, 5 and 9.
            self.game.expect_board(".X..O...X")
            self.game.activate("rules", "misere")
            self.game.activate("rules", "classic")
            self.game.expect_board(".........")

    def test_shortcuts_go_by_place_where_there_are_no_latin_letters(self):
        self.game.press("5 1")
        for layout in ("ru", "ru,us", "gr", "il", "ara", "th"):
            self.use_layout(layout)
            self.game.press("ctrl+52")  # The code of a US keyboard's Z.
            self.game.expect_board("....X....")
            self.game.press("ctrl+shift+52")
            self.game.expect_board("O...X....")

    def test_shortcuts_go_by_place_in_a_dialog(self):
        self.use_layout("ru")
        self.game.press("F1")
        self.game.find("Your Coach")
        wait_for(lambda: xdotool("getactivewindow") != self.game.window, "the dialog to be active")
        self.game.press("ctrl+25")  # The code of a US keyboard's W; Q is 24.
        wait_for(lambda: xdotool("getactivewindow") == self.game.window, "the dialog to close")
        self.game.press("ctrl+24")
        self.assertEqual(self.game.process.wait(60), 0)

    def test_shortcuts_go_by_letter_on_a_latin_layout(self):
        self.use_layout("us(dvorak)")
        self.game.press("5 1 2 ctrl+52 ctrl+z 9")  # Dvorak has a semicolon in the place of Z.
        self.game.expect_board("O...X...X")

    def test_logging_out_with_a_menu_open(self):
        self.game.press("F10")
        self.game.expect_focus("This Game")
        self.assertEqual(self.game.stop(), 0)


class Review(DesktopTest):
    def test_a_click_on_the_graph_goes_to_that_move(self):
        self.choose(computer="false")
        game = self.launch()
        game.press("1 5 9 2 8 7 3 6 4 ctrl+r")
        game.find("Move 1 of 9, as X sees it")
        area = game.area("The moves of the game")
        xdotool("mousemove", "--window", game.window, area.x + area.width - 12, area.y + 20, "click", 1)
        game.find("Move 9 of 9, as X sees it")


class Clipboard(DesktopTest):
    def test_copy_and_paste_reach_other_programs(self):
        self.choose(computer="false")
        # GTK 4.8 leaks the stream through which it reads another program's clipboard, in functions that have
        # no name to suppress. The window tests check our own copying and pasting for leaks.
        game = self.launch(ASAN_OPTIONS="detect_leaks=0")
        subprocess.run(["xclip", "-selection", "clipboard"], input=b"o5,\r\n1\r\n",
                       stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        wait_for(lambda: game.press("ctrl+v") or game.board() == "X...O....", "the paste")
        self.expect_answer(game, "ctrl+c", "Game copied.")
        self.assertEqual(subprocess.check_output(["xclip", "-selection", "clipboard", "-o"]), b"O5 X1")

    def test_reading_stops_just_past_the_limit(self):
        # The sanitizer's quarantine would count as memory in use.
        game = self.launch(ASAN_OPTIONS="detect_leaks=0:quarantine_size_mb=1")
        with subprocess.Popen(["xclip", "-quiet", "-selection", "clipboard"], stdin=subprocess.PIPE,
                              stderr=subprocess.PIPE) as owner:
            try:
                owner.stdin.write(b"5 " * (100 << 20))
                owner.stdin.close()
                owner.stderr.readline()
                before = game.memory("VmRSS")
                game.press("ctrl+v")
                game.find("Nothing was pasted. The text is too long: the limit is 1 MiB.")
                game.press("Escape 5")
                wait_for(lambda: "O" in game.board(), "the computer's reply")
                self.assertLess(game.memory("VmRSS") - before, 50)
            finally:
                owner.kill()


main()
