"""What is published and listed, with real Avahi. It runs under two-computers, and needs no desktop."""

import os
import signal
import struct
import subprocess
import sys
import threading
import time
import unittest

from gi.repository import Gio, GLib

from tap import main

AVAHI = "org.freedesktop.Avahi"
TYPE = "_tictactoe._tcp"
WATCHER = sys.argv[1]
ANY, IPV4 = -1, 0
PTR, TXT, SRV = 12, 16, 33
PATIENCE_SECONDS = 40


def run(*command):
    return subprocess.run(command, capture_output=True, text=True, timeout=60, check=True).stdout


def pack(*texts):
    return b"".join(bytes([len(text)]) + text.encode() for text in texts)


@unittest.skipIf("NO_COMPUTERS" in os.environ, os.environ.get("NO_COMPUTERS"))
class Discovery(unittest.TestCase):
    """The left computer invites, and the right one looks."""

    def setUp(self):
        flags = Gio.DBusConnectionFlags.AUTHENTICATION_CLIENT | Gio.DBusConnectionFlags.MESSAGE_BUS_CONNECTION
        self.bus = Gio.DBusConnection.new_for_address_sync("unix:path=/run/left/bus", flags)
        self.addCleanup(self.bus.close_sync)

    def start(self, place, *command):
        """Return the process, and a list that grows by each line that it prints."""
        process = self.enterContext(subprocess.Popen(["at", place, *command], text=True,
                                                     stdin=subprocess.PIPE, stdout=subprocess.PIPE))
        lines = []
        reader = threading.Thread(target=lambda: lines.extend(line.rstrip() for line in process.stdout))
        reader.start()
        self.addCleanup(reader.join)
        self.addCleanup(process.kill)
        return process, lines

    def expect(self, probe, expected):
        deadline = time.monotonic() + PATIENCE_SECONDS
        while (found := probe()) != expected and time.monotonic() < deadline:
            time.sleep(0.01)
        self.assertEqual(found, expected)

    def expect_list(self, lines, *invitations):
        self.expect(lambda: lines and sorted(filter(None, lines[-1].split("\t"))), sorted(invitations))

    def call(self, group, method, types="()", *arguments):
        self.bus.call_sync(AVAHI, group, f"{AVAHI}.EntryGroup", method, GLib.Variant(types, arguments), None, 0, -1)

    def new_group(self):
        return self.bus.call_sync(AVAHI, "/", f"{AVAHI}.Server", "EntryGroupNew", None, None, 0, -1)[0]

    def publish(self, name, *texts, host=""):
        group = self.new_group()
        self.call(group, "AddService", "(iiussssqaay)", ANY, IPV4, 0, name, TYPE, "", host, 7711,
                  [text.encode() for text in texts])
        self.call(group, "Commit")
        return group

    def publish_records(self, name, seconds, *texts):
        """The texts go on the wire in this order, and the place is forgotten after so many seconds."""
        group = self.new_group()
        full_name = f"{name}.{TYPE}.local"
        for owner, kind, life, data in [
                (f"{TYPE}.local", PTR, 4500, pack(*full_name.split("."), "")),
                (full_name, TXT, 4500, pack(*texts)),
                (full_name, SRV, seconds, struct.pack(">HHH", 0, 0, 7711) + pack("left", "local", ""))]:
            self.call(group, "AddRecord", "(iiusqquay)", ANY, IPV4, 0, owner, 1, kind, life, data)
        self.call(group, "Commit")

    def publish_address(self, host, address):
        group = self.new_group()
        self.call(group, "AddAddress", "(iiuss)", ANY, IPV4, 0, host, address)
        self.call(group, "Commit")
        return group

    def add_network(self, name, address, has_carrier):
        run("ip", "link", "add", name, "type", "veth", "peer", "name", name, "netns", "left")
        self.addCleanup(run, "ip", "link", "delete", name)
        run("ip", "-n", "left", "address", "add", f"{address}/24", "dev", name)
        run("ip", "-n", "left", "link", "set", name, "up")
        run("ip", "link", "set", name, "up" if has_carrier else "down")

    def list_addresses(self, *options):
        host, lines = self.start("left", "tictactoe-cli", "host", "--port", "7711", *options)
        self.expect(lambda: lines[-1:], ["Waiting for a friend to join…"])
        host.terminate()
        host.wait()
        return [line.strip() for line in lines if line.startswith("  ")]

    def test_only_our_own_kind_is_read_and_changes_show(self):
        _, lines = self.start("right", WATCHER)
        self.publish("Bare")
        self.publish("Gomoku", "name=Gus", "rules=gomoku")
        self.publish_records("Twice", 120, "Name=Owl", "Rules=ultimate", "name=Hen", "rules=classic")
        address = self.publish_address("den.local", "10.9.0.7")
        fox = self.publish("Fox", "name=Fox", "rules=classic", host="den.local")
        self.expect_list(lines, "Owl ultimate 10.9.0.1", "Fox classic 10.9.0.7")
        self.call(fox, "UpdateServiceTxt", "(iiusssaay)", ANY, IPV4, 0, "Fox", TYPE, "", [b"rules=misere", b"name=Vix"])
        self.call(address, "Free")
        self.publish_address("den.local", "10.9.0.8")
        self.expect_list(lines, "Owl ultimate 10.9.0.1", "Vix misere 10.9.0.8")

    def test_a_host_that_is_cut_off_goes_and_comes_back(self):
        _, lines = self.start("right", WATCHER)
        self.publish_records("Brief", 2, "name=Owl", "rules=classic")
        self.expect_list(lines, "Owl classic 10.9.0.1")
        run("cable", "out")
        self.addCleanup(run, "cable", "in")
        self.expect_list(lines)
        run("cable", "in")
        self.expect_list(lines, "Owl classic 10.9.0.1")

    def test_a_crowd_keeps_nobody_out_and_leaves_no_resolver(self):
        _, calls = self.start("right", "dbus-monitor", "--system", "--profile", "type=method_call")
        self.expect(lambda: any("NameLost" in line for line in calls), True)
        _, lines = self.start("right", WATCHER)

        def count_resolvers():
            return sum(line.endswith("ServiceResolverNew") - line.endswith("ServiceResolver\tFree") for line in calls)

        crowd = [self.publish(f"Crowd {number}", "name=Ant", "rules=classic") for number in range(150)]
        self.expect(lambda: lines and lines[-1].count("Ant"), 128)
        self.expect(count_resolvers, 128)
        others = [self.publish(f"Other {number}") for number in range(130)]
        owl = self.publish("Late", "name=Owl", "rules=classic")
        self.expect(lambda: "Late" in run("at", "right", "avahi-browse", "-cp", TYPE), True)
        for group in crowd:
            self.call(group, "Free")
        self.expect_list(lines, "Owl classic 10.9.0.1")
        for group in [*others, owl]:
            self.call(group, "Free")
        self.expect_list(lines)
        self.expect(count_resolvers, 0)

    def test_a_program_never_lists_its_own_invitation(self):
        _, seen = self.start("right", WATCHER)
        inviter, lines = self.start("left", WATCHER, "Own")
        self.publish("Neighbour", "name=Owl", "rules=classic")
        self.expect(lambda: bool(seen and lines) and "Own" in seen[-1] and "Owl" in lines[-1], True)
        inviter.send_signal(signal.SIGUSR1)
        self.expect_list(seen, "Owl classic 10.9.0.1")
        self.assertNotIn("Own", "".join(lines))

    def test_a_name_is_published_only_where_it_listens(self):
        self.add_network("other", "10.8.0.1", True)
        _, lines = self.start("right", WATCHER)
        _, local = self.start("left", WATCHER)
        self.start("left", "tictactoe-cli", "host", "--name", "Ann", "--address", "10.8.0.1", "--port", "7001")
        self.expect_list(local, "Ann classic 10.8.0.1:7001")
        self.start("left", "tictactoe-cli", "host", "--name", "Bob", "--address", "10.9.0.1", "--port", "7002")
        self.expect_list(lines, "Bob classic 10.9.0.1:7002")

    def test_only_addresses_that_work_are_shown(self):
        self.add_network("docker0", "172.17.0.1", False)
        self.assertEqual(self.list_addresses(), ["10.9.0.1"])
        self.assertEqual(self.list_addresses("--address", "172.17.0.1"), [])
        run("ip", "link", "set", "docker0", "up")
        self.expect(self.list_addresses, ["10.9.0.1", "172.17.0.1"])


main()
