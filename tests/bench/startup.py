"""Time to first paint and peak memory, in interleaved runs on an X server of its own.

Usage: dbus-run-session python3 startup.py GAME EMPTY_WINDOW FILL_HOUSEHOLD

First paint is when the server's frame buffer first shows more than a flat background.
"""
import mmap
import os
import pathlib
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time

N_ROUNDS = 30
SIDE = 800
ROW_BYTES = 4 * SIDE
RIVALS = ("four-in-a-row", "bovo")


def is_painted(screen: mmap.mmap) -> bool:
    top = len(screen) - SIDE * ROW_BYTES
    return len(set(b"".join(screen[top + y * ROW_BYTES:top + (y + 1) * ROW_BYTES] for y in range(8, 40, 6)))) > 12


def measure(program: str, env: dict[str, str], screen: mmap.mmap) -> tuple[float, float]:
    """Returns milliseconds and mebibytes."""
    while is_painted(screen):
        time.sleep(0.01)
    start = time.monotonic()
    with subprocess.Popen([program], env=env, stderr=subprocess.DEVNULL) as process:
        while not is_painted(screen):
            if process.poll() is not None:
                sys.exit(f"{program} ended before it painted")
            time.sleep(0.001)
        elapsed = time.monotonic() - start
        time.sleep(0.3)  # Work that was put off until after the first frame counts toward memory
        peak = re.findall(r"VmHWM:\s*(\d+)", pathlib.Path(f"/proc/{process.pid}/status").read_text())[0]
        process.kill()
    return 1000 * elapsed, int(peak) / 1024


def compare(entrants: dict[str, tuple[str, dict[str, str]]], screen: mmap.mmap) -> None:
    rounds = [{name: measure(*entrant, screen) for name, entrant in entrants.items()} for _ in range(N_ROUNDS + 1)]
    for name in entrants:
        times, peaks = zip(*(results[name] for results in rounds[1:]))
        print(f"{name}: {statistics.median(times):.0f} ms, {statistics.median(peaks):.1f} MiB")


def main(game: str, empty: str, fill: str, home: str) -> None:
    subprocess.run([fill, f"{home}/full/tictactoe"], check=True)
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{SIDE}x{SIDE}x24", "-noreset", "-fbdir", home]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        env = {"DISPLAY": ":" + server.stdout.readline().strip(), "HOME": home, "XDG_RUNTIME_DIR": home,
               "LANG": "C.UTF-8", "PATH": os.environ["PATH"],
               "DBUS_SESSION_BUS_ADDRESS": os.environ["DBUS_SESSION_BUS_ADDRESS"]}
        entrants = {
            "game, as launched (cairo)": (game, env),
            "game, with the largest household": (game, dict(env, XDG_STATE_HOME=f"{home}/full")),
            "empty window, cairo": (empty, dict(env, GSK_RENDERER="cairo")),
            "game, gl": (game, dict(env, GSK_RENDERER="gl")),
            "empty window, gl": (empty, dict(env, GSK_RENDERER="gl")),
        }
        for rival in RIVALS:
            if path := shutil.which(rival, path=env["PATH"] + ":/usr/games"):
                entrants[rival] = (path, env)
        try:
            with open(f"{home}/Xvfb_screen0", "rb") as file:
                compare(entrants, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ))
        finally:
            server.terminate()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(sys.argv[1], sys.argv[2], sys.argv[3], scratch)
