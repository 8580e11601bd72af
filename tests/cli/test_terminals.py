"""Two people at two terminals, on loopback."""
import os
import pty
import re
import select
import subprocess
import unittest

PATIENCE_SECONDS = 20


class Terminal:
    def __init__(self, test, *arguments):
        self.keyboard, screen = pty.openpty()
        self.process = test.enterContext(subprocess.Popen(["tictactoe-cli", *arguments], stdin=screen, stdout=screen))
        self.unread = b""
        for descriptor in (self.keyboard, screen):
            test.addCleanup(os.close, descriptor)
        test.addCleanup(self.process.kill)

    def expect(self, pattern):
        while not (match := re.search(pattern.encode(), self.unread)):
            if not select.select([self.keyboard], [], [], PATIENCE_SECONDS)[0]:
                raise AssertionError(f"no {pattern!r} in {self.unread.decode()!r}")
            self.unread += os.read(self.keyboard, 4096)
        self.unread = self.unread[match.end():]
        return match[0].decode().strip()

    def type(self, entry):
        os.write(self.keyboard, f"{entry}\n".encode())

    def answer(self, question, entry):
        self.expect(question)
        self.type(entry)


class Terminals(unittest.TestCase):
    def setUp(self):
        self.host = Terminal(self, "host", "--address", "127.0.0.1", "--port", "0")
        self.guest = Terminal(self, "join", self.host.expect(r"127\.0\.0\.1:\d+\s"))
        self.host.answer("Accept", "y")
        self.guest.expect("You play O")

    def play(self, squares):
        for index, square in enumerate(squares):
            (self.guest if index % 2 else self.host).answer("turn>", square)

    def test_enter_from_both_starts_another_game(self):
        self.play("14253")
        self.guest.expect("Play again")
        self.host.answer("Play again", "")
        self.guest.answer("Accept", "")
        self.guest.expect("O’s turn>")

    def test_enter_gives_up_no_game_under_way(self):
        self.play(["1", "new"])
        self.host.answer("Accept", "")
        self.guest.expect("said no")

    def test_a_square_out_of_turn_is_never_played(self):
        self.guest.type("9")
        self.guest.expect("Wait for your friend")
        self.play("14253")
        self.host.expect("X1 O4 X2 O5 X3")

    def test_quit_works_out_of_turn(self):
        self.guest.type("quit")
        self.assertEqual(self.guest.process.wait(PATIENCE_SECONDS), 0)
        self.assertEqual(self.host.process.wait(PATIENCE_SECONDS), 1)


unittest.main()
