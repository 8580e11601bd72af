"""What a screen reader is sent: each event once, in order, and nothing that it would read again."""
from desktop import DesktopTest, main, pyatspi, wait_for

CLASSIC = (
    ("1", "X played: Top left. O’s turn."),
    ("1", "That square is taken."),
    ("Left Left", "Edge of the board."),
    # The square under the focus tells of its own mark, by its new name.
    ("space", "X’s turn."),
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
    ("ctrl+r", "Move 2 of 5, as O sees it. Move by O: Middle left. The coach’s choice: Center. "
               "The center was safe. Your move gives your opponent a sure way to win. Safe squares: Center. "
               "Losing squares: Top middle, Top right, Middle left, Middle right, Bottom left, Bottom middle, "
               "Bottom right."),
    ("l", "O played: Middle left."),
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

LESSON = (
    ("1", "X played: Top left. Not quite. You needed to block your opponent’s line. O played: Bottom left. "
          "The computer wins. The line: Bottom left, Bottom middle, Bottom right. "
          "The board goes back to how it was. Try again."),
    ("7", "X played: Bottom left. Well done! Here you block your opponent’s line."),
)


class Speech(DesktopTest):
    def setUp(self):
        super().setUp()
        self.heard = []
        for kind in ("object:property-change:accessible-description", "object:announcement"):
            pyatspi.Registry.registerEventListener(self.listen, kind)
            self.addCleanup(pyatspi.Registry.deregisterEventListener, self.listen, kind)
        self.choose(computer="false")
        self.game = self.launch()
        wait_for(lambda: self.heard == ["Classic. New game. X’s turn."], "the introduction")

    def listen(self, event):
        if event.any_data and event.source.name != "Rules":
            self.heard.append(str(event.any_data))

    def converse(self, opening, script):
        wait_for(lambda: self.heard and self.heard[-1].startswith(opening), f"“{opening}”")
        self.heard.clear()
        for count, (keys, _) in enumerate(script, 1):
            self.game.press(keys)
            wait_for(lambda: len(self.heard) >= count, f"an answer to {keys}")
        self.assertEqual(self.heard, [words for _, words in script])
        self.assertEqual(self.game.expect_focus("").description, "")

    def test_a_game_and_its_review(self):
        self.converse("Classic.", CLASSIC)

    def test_ultimate(self):
        self.game.activate("choose-rules", "ultimate")
        self.converse("Ultimate. New game.", ULTIMATE)
        self.game.expect_focus("Top right board, Center, empty. Sends to: Center board.")
        self.assertEqual(wait_for(lambda: [n.description for n in self.game.nodes() if n.name == "Rules"][-1], "it"),
                         "Ultimate")

    def test_a_lesson(self):
        self.game.activate("lesson", "block")
        self.converse("Block. Exercise 1 of 5.", LESSON)


main()
