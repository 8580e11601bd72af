"""What a screen reader is sent: each event once, in order, and nothing that it would read again."""
import re

from desktop import DesktopTest, has_state, main, pyatspi, read, wait_for, walk

OPENING = "Classic. New game. X’s turn. Press B to read the board, or F1 for help."
MISSED_BLOCK = ("Move by O: Center. Your opponent had two in a line, and you left it open. "
                "The coach’s choice: Top right.")
FOURTH_MOVE = "O needed to block here. Move 4 of 5, as O sees it. " + MISSED_BLOCK
SECOND_MOVE = ("O needed a safer square. Move 2 of 5, as O sees it. Move by O: Middle left. The center was safe. "
               "Your move gives your opponent a sure way to win. The coach’s choice: Center. Safe squares: Center. "
               "Losing squares: Top middle, Top right, Middle left, Middle right, Bottom left, Bottom middle, "
               "Bottom right.")

CLASSIC = (
    ("ctrl+z", "You cannot do that now."),
    ("ctrl+b", "You cannot do that now."),
    ("r", "X’s turn."),
    ("1", "X played: Top left. O’s turn."),
    ("1", "That square is taken."),
    ("Left Left", "Edge of the board."),
    # Unless GTK can announce, the square under the focus tells of its own mark, by its new name.
    ("space", "[O played: Middle left. ]X’s turn."),
    ("2", "X played: Top middle. O’s turn."),
    ("t", "Squares where one more X would win: Top right."),
    ("ctrl+z", "Taken back: X, Top middle. X’s turn."),
    ("ctrl+y", "X played: Top middle. O’s turn."),
    ("5", "O played: Center. X’s turn."),
    ("3", "X played: Top right. X wins. The line: Top left, Top middle, Top right. "
          "Score: X 1, O 0, draws 0. X saw the chance and finished a line!"),
    ("9", "The game is already over."),
    ("b", "Top row: X, X, X. Middle row: O, O, empty. Bottom row: empty, empty, empty."),
    ("s", "Score: X 1, O 0, draws 0. X wins. The line: Top left, Top middle, Top right."),
    ("r", "X saw the chance and finished a line!"),
    ("ctrl+r", "Review. " + FOURTH_MOVE),
    ("l", "O played: Center."),
    ("r", FOURTH_MOVE),
    ("s", "Review. Move 4 of 5, as O sees it. O’s turn. " + MISSED_BLOCK),
    ("Page_Up", SECOND_MOVE),
    ("Page_Up", "There are no more mistakes."),
    ("Home", "Move 1 of 5, as O sees it. Move by X: Top left."),
    ("Left", "This is the first move."),
    ("End", "Move 5 of 5, as O sees it. *"),
    ("Right", "This is the last move."),
    ("9", "What if…? Now move for O. X played: Bottom right. * O’s turn."),
    ("s", "What if…? Now move for O. O’s turn."),
    ("ctrl+n", "Classic. New game. X’s turn."),
)

ULTIMATE = (
    ("1", "Top left board"),
    ("Escape", "Play in any open board."),
    ("1", "Top left board"),
    ("3", "X played: Top right in the top left board. O’s turn. Play in the top right board."),
    ("b", "Top right board. Top row: empty, empty, empty. Middle row: empty, empty, empty. "
          "Bottom row: empty, empty, empty."),
    ("shift+b", "The big board. Top row: open, open, open. Middle row: open, open, open. "
                "Bottom row: open, open, open. Play in the top right board."),
)

STAR = (
    ("s", "You play X. Send them to the star. Play in the center board. The star: Top right board."),
    ("r", "Send them to the star. * Pick the square that is in the same place as the star. The star: Top right board."),
    ("1", "X played: Top left in the center board. Not quite. * Try again. The star: Top right board."),
)

LESSON = (
    ("1",
     "X played: Top left. Not quite. Your opponent had two in a line, and you left it open. O played: Bottom left. "
     "The computer wins. The line: Bottom left, Bottom middle, Bottom right. "
     "The board goes back to how it was. Try again."),
    ("7", "X played: Bottom left. Well done! Here you block your opponent’s line."),
    ("r", "Well done! Here you block your opponent’s line."),
)


class Speech(DesktopTest):
    def setUp(self):
        super().setUp()
        self.heard = []
        self.announces = False
        self.listen_for_speech(self.listen)
        self.choose(computer="false")
        self.game = self.launch()
        wait_for(lambda: self.heard == [OPENING], "the introduction")

    def listen(self, event):
        self.announces |= event.type == "object:announcement"
        if event.any_data and event.source.name not in ("Rules", "Level", "Who plays X?", "Who plays O?"):
            self.heard.append(str(event.any_data))

    def expand(self, words):
        """* stands for any words. Those in brackets are only part of an announcement."""
        return re.sub(r"\[(.*?)\]", r"\1" if self.announces else "", words)

    def converse(self, opening, script):
        wait_for(lambda: self.heard and self.heard[-1].startswith(opening), f"“{opening}”")
        self.heard.clear()
        for count, (keys, _) in enumerate(script, 1):
            self.game.press(keys)
            wait_for(lambda: len(self.heard) >= count, f"an answer to {keys}")
        self.assertEqual(len(self.heard), len(script), self.heard)
        for heard, (_, words) in zip(self.heard, script):
            self.assertRegex(heard, "^" + ".+".join(map(re.escape, self.expand(words).split("*"))) + "$")
        self.assertEqual(self.game.expect_focus("").description, "")

    def test_a_game_and_its_review(self):
        self.converse("Classic.", CLASSIC)

    def test_ultimate(self):
        self.game.activate("choose-rules", "ultimate")
        self.converse("Ultimate. New game.", ULTIMATE)
        self.game.expect_focus("Top right board, Center, empty. Sends to: Center board.")
        self.assertEqual([read(n) for n in self.game.nodes() if n.name.startswith("Rules")][-1], "Rules\nUltimate")
        self.game.press("Left Left")
        self.converse("", (("b", "Top middle board. *"),))

    def test_ultimates_news_comes_before_the_new_focus(self):
        def note_focus(event):
            if event.detail1:
                self.heard.append("focus")

        self.game.activate("choose-rules", "ultimate")
        self.converse("Ultimate. New game.", (("1", "Top left board"),))
        pyatspi.Registry.registerEventListener(note_focus, "object:state-changed:focused")
        self.addCleanup(pyatspi.Registry.deregisterEventListener, note_focus, "object:state-changed:focused")
        self.game.press("3")
        wait_for(lambda: "focus" in self.heard, "the focus to follow")
        self.assertRegex(self.heard[self.heard.index("focus") - 1], "^X played: Top right")

    def test_a_chooser_has_nothing_to_repeat_and_is_not_left_expanded(self):
        self.game.press("shift+Tab shift+Tab shift+Tab shift+Tab")
        button = self.game.expect_focus("Rules").parent
        self.game.press("space")
        self.game.expect_focus("Classic")
        states = []
        pyatspi.Registry.registerEventListener(states.append, "object:state-changed:expanded")
        self.addCleanup(pyatspi.Registry.deregisterEventListener, states.append, "object:state-changed:expanded")
        self.game.press("Escape")
        wait_for(lambda: states and not states[-1].detail1, "word that it has closed")
        self.assertFalse(has_state(button, pyatspi.STATE_EXPANDABLE))
        self.heard.clear()
        # One key at a time, since the answers to keys that arrive together are joined.
        self.game.press("1")
        wait_for(lambda: self.heard, "the move")
        self.game.press("l")
        wait_for(lambda: self.heard[-1] == "X played: Top left.", "the last move")
        self.assertEqual(self.heard, ["X played: Top left. O’s turn.", "X played: Top left."])

    def test_help_tells_of_the_keys(self):
        self.game.press("F1")
        wait_for(lambda: self.heard[-1].startswith("Press B to read the board, L for"), "the keys")
        self.game.find("Playing by Ear")

    def test_lists_name_their_sections(self):
        star = "Ultimate\nMaster: no star yet. Wins 0, draws 0, losses 0."
        for keys, names in (
                ("ctrl+l", ("Never lose at Classic\nLessons done: 0 of 7",
                            "Finish your line\nLook for a win first\nStart")),
                ("Escape 1 4 2 5 3 ctrl+g", (star, "Clear Recent Games"))):
            self.game.press(keys)
            for name in names:
                self.game.find(name)
        self.assertEqual(self.game.find("Clear Recent Games").parent.parent.name, "Recent games")
        self.assertEqual(self.game.find(star).description, "")

    def test_an_entry_does_not_silence_the_news_and_names_get_their_marks(self):
        self.game.activate("add-player", "Ann")
        self.game.press("shift+Tab")
        self.game.expect_focus("Who plays O?")
        self.game.press("Return")
        self.game.expect_focus("Guest")
        self.game.press("Down Down Return")
        self.converse("Type a name", (("A n n Return", "Another player has that name. *"),
                                      ("B o Return Return", "Classic. Ann plays X. Bo plays O. New game. Ann’s turn.")))

    def test_the_final_board_is_read_square_by_square(self):
        self.game.press("1 4 2 5 3")
        wait_for(lambda: self.heard[-1].endswith("finished a line!"), "the result")
        self.game.press("shift+Tab shift+Tab shift+Tab shift+Tab")
        self.game.expect_focus("Board")
        self.converse("Center, O", (("Up", "Top middle, X"), ("Up", "Edge of the board."), ("Right", "Top right, X"),
                                    ("Down", "Middle right, empty")))
        self.assertFalse(has_state(self.game.find("Middle right, empty"), pyatspi.STATE_SENSITIVE))
        self.game.press("Tab")
        self.game.expect_focus("Undo")
        self.game.press("shift+Tab ctrl+n")
        self.game.expect_focus("Middle right, empty")

    def test_a_game_that_is_begun_on_another_page_is_told_once(self):
        self.converse("Classic.", (("1", "X played: Top left. O’s turn."), ("ctrl+l", "Learn."),
                                   ("ctrl+n", "Classic. New game. X’s turn."), ("ctrl+g", "My Games.")))
        self.game.activate("choose-rules", "misere")
        self.converse("Misère. New game. X’s turn.", ())

    def test_orca_finds_no_label_in_a_dialog_to_read_a_second_time(self):
        for keys, title in (("shift+Tab shift+Tab Return Down Return", "New Player"),
                            ("1 4 2 5 3 F10 g e", "Reset Score?")):
            self.game.press(keys)
            dialog = self.game.find(title)
            labels = wait_for(lambda: [node for node in walk(dialog) if node.getRoleName() == "label"
                                       and len(node.name.split()) > 2], "the dialog's sentences")
            self.assertEqual([label.name for label in labels if not label.getRelationSet()], [])
            self.game.press("Escape")
            self.game.expect_focus("Center" if title == "New Player" else "New Game")

    def test_the_first_new_player_is_greeted(self):
        self.game.press("shift+Tab shift+Tab Return")
        self.game.expect_focus("You")
        self.game.press("Down Return")
        self.converse("Type a name", (("A n n Return Return", "Ann is playing now."),))

    def test_the_stars_place_is_told(self):
        self.game.activate("lesson", "ultimate-sending")
        self.converse("Where a move sends them.", STAR)

    def test_a_lesson(self):
        self.game.activate("lesson", "block")
        self.converse("Block. Exercise 1 of 5.", LESSON)


main()
