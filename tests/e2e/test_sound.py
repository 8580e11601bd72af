"""Listens to the game through a PulseAudio server of the test's own."""
import pathlib
import shutil
import signal
import subprocess
import unittest
import wave

from desktop import PROGRAM, DesktopTest, main, wait_for

SOUNDS = pathlib.Path(PROGRAM).parents[1] / "data"
FORMAT = {"format": "s16le", "rate": 44100, "channels": 1}


def read_excerpt(path):
    with wave.open(str(path)) as sound:
        return sound.readframes(2000)[-400:]


EXCERPTS = {path.stem: read_excerpt(path) for path in SOUNDS.glob("*.wav")}


@unittest.skipUnless(all(map(shutil.which, ("pulseaudio", "pactl", "parec"))), "PulseAudio is not installed")
class Sound(DesktopTest):
    def setUp(self):
        super().setUp()
        self.env["PULSE_SERVER"] = f"unix:{self.home}/socket"
        sink = " ".join(f"{name}={value}" for name, value in FORMAT.items())
        self.server = self.run_beside(
            "pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
            "-L", f"module-native-protocol-unix socket={self.home}/socket",
            "-L", f"module-null-sink sink_name=ear norewinds=1 {sink}")
        wait_for(lambda: "ear" in self.list("sinks"), "the sound server")
        self.recording = self.home / "recording"
        with self.recording.open("wb") as file:
            self.run_beside("parec", "-d", "ear.monitor", "--raw", "--latency-msec=20",
                            *(f"--{name}={value}" for name, value in FORMAT.items()), stdout=file)
        wait_for(lambda: self.recording.stat().st_size, "the recording")

    def run_beside(self, *command, stdout=subprocess.DEVNULL):
        process = subprocess.Popen(command, env=self.env, stdout=stdout, stderr=subprocess.DEVNULL)
        self.addCleanup(lambda: process.kill() or process.wait())
        return process

    def list(self, kind):
        return subprocess.run(["pactl", "list", "short", kind], env=self.env, capture_output=True, text=True).stdout

    def heard(self, start=0):
        recorded = self.recording.read_bytes()[start:]
        return {name for name, excerpt in EXCERPTS.items() if excerpt in recorded}

    def listen(self, game, keys):
        """The one sound that these keys make."""
        wait_for(lambda: not self.list("sink-inputs"), "silence")
        start = self.recording.stat().st_size
        game.press(keys)
        (name,) = wait_for(lambda: self.heard(start), f"a sound after {keys}")
        return name

    def test_each_event_has_its_own_sound(self):
        self.choose(computer="false")
        game = self.launch()
        self.assertEqual([self.listen(game, key) for key in "114253"],
                         ["move-x", "refusal", "move-o", "move-x", "move-o", "win"])
        self.assertEqual([self.listen(game, key) for key in ["ctrl+n 1", *"23546879"]][-1], "draw")
        game.activate("rules", "ultimate")
        self.assertEqual([self.listen(game, key) for key in ["5 5", *"15352"]][-1], "board")

    def test_a_loss_has_a_sound_of_its_own(self):
        self.choose(level="'perfect'")
        game = self.launch()
        for key in "12":
            game.press(key)
            wait_for(lambda: game.board().count("O") == int(key), "the reply")
        game.press("9")
        wait_for(lambda: "loss" in self.heard(), "the loss")
        self.assertNotIn("win", self.heard())

    def test_the_menu_turns_it_off_and_on(self):
        self.choose(computer="false", sound="false")
        game = self.launch()
        game.press("1 F10")
        game.expect_focus("This Game")
        game.press("s")
        game.expect_focus("Center")
        self.listen(game, "2")
        self.assertEqual(self.heard(), {"move-o"})

    def test_a_hung_server_holds_up_neither_play_nor_quitting(self):
        self.choose(computer="false")
        game = self.launch()
        self.listen(game, "1")
        self.server.send_signal(signal.SIGSTOP)
        game.press("4 2 5 3")
        game.find("X wins")
        game.press("ctrl+q")
        self.assertEqual(game.process.wait(60), 0)

    def test_sound_returns_when_the_server_is_restarted(self):
        self.choose(computer="false")
        game = self.launch()
        self.listen(game, "1")
        self.restart_server()
        self.assertEqual(self.listen(game, "2"), "move-o")

    def restart_server(self):
        self.server.kill()
        self.server.wait()
        self.server = self.run_beside(*self.server.args)
        wait_for(lambda: "ear" in self.list("sinks"), "the new sound server")
        with self.recording.open("wb") as file:
            self.run_beside("parec", "-d", "ear.monitor", "--raw", "--latency-msec=20",
                            *(f"--{name}={value}" for name, value in FORMAT.items()), stdout=file)
        wait_for(lambda: self.recording.stat().st_size, "the new recording")


main()
