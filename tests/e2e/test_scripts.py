"""The scripts in build-aux. Packages go through the real apt, into a system of the test's own."""
import os
import pathlib
import re
import shutil
import subprocess
import sys
import tempfile
import unittest

from tap import main

SOURCE = pathlib.Path(__file__).resolve().parents[2]


class ScriptTest(unittest.TestCase):
    def setUp(self):
        self.root = pathlib.Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.env = {"PATH": f"{self.root}/bin:/usr/bin:/bin:/usr/sbin:/sbin", "TMPDIR": str(self.root)}

    def write(self, name, text, mode=0o644):
        path = self.root / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        path.chmod(mode)

    def run_command(self, *command, **options):
        return subprocess.run(command, env=self.env, cwd=self.root, text=True, stdout=subprocess.PIPE,
                              stderr=subprocess.STDOUT, **options)


@unittest.skipUnless(shutil.which("apt-get"), "there is no apt")
class Packages(ScriptTest):
    def setUp(self):
        super().setUp()
        for folder in ("var/lib/dpkg/updates", "var/lib/apt/lists/partial", "var/cache/apt/archives/partial",
                       "var/log/apt", "etc/apt/preferences.d", "etc/apt/apt.conf.d", "archive"):
            (self.root / folder).mkdir(parents=True)
        self.write("var/lib/dpkg/status", "")
        self.write("bin/sudo", '#!/bin/sh\nexec "$@"\n', 0o755)
        self.write("etc/apt/sources.list", f"deb [trusted=yes] copy:{self.root}/archive ./\n")
        self.write("apt.conf", f'''Dir "{self.root}"; APT::Sandbox::User "root";
            DPkg::Options {{ "--root={self.root}"; "--log=/dev/null";
                             "--force-not-root"; "--force-script-chrootless"; }};''')
        self.env.update(APT_CONFIG=f"{self.root}/apt.conf", DPKG_ADMINDIR=f"{self.root}/var/lib/dpkg")

    def offer(self, name, relations="", postinst="true"):
        control = (f"Package: {name}\nVersion: 1\nArchitecture: all\nMaintainer: none\nDescription: none\n"
                   f"Installed-Size: 2000\n{relations}").strip() + "\n"
        self.write(f"{name}/DEBIAN/control", control)
        self.write(f"{name}/DEBIAN/postinst", f"#!/bin/sh\n{postinst}\n", 0o755)
        (self.root / name / "DEBIAN").chmod(0o755)
        self.run_command("dpkg-deb", "--build", name, "archive", check=True)
        package = self.root / f"archive/{name}_1_all.deb"
        digest = self.run_command("sha256sum", package).stdout.split()[0]
        with (self.root / "archive/Packages").open("a") as index:
            index.write(f"{control}Filename: ./{package.name}\nSize: {package.stat().st_size}\nSHA256: {digest}\n\n")

    def need(self, names):
        return self.run_command("sh", "-euc", '. "$0"; need "$1"', SOURCE / "build-aux/packages.sh", names)

    def list_installed(self):
        return self.run_command("dpkg-query", "-W", "-f", "${Package} ").stdout.split()

    def test_it_says_the_size_and_shows_progress_in_place_of_the_log(self):
        self.offer("tool", "Depends: library")
        self.offer("library")
        result = self.need("tool")
        self.assertEqual(result.returncode, 0, result.stdout)
        self.assertRegex(result.stdout, r"\ASome packages are missing.*\n"
                         r"Installing tool and what they need: 2 new packages and 0 upgrades, "
                         r"\d+ B to download, 4096 kB on disk\.\n(Downloading:.* )?Installing:( \d+%){3,} done\n\Z")
        self.assertEqual(self.list_installed(), ["library", "tool"])
        self.assertEqual(self.need("tool").stdout, "")

    def test_nothing_is_removed(self):
        self.offer("desktop")
        self.offer("rival", "Conflicts: desktop")
        self.need("desktop")
        result = self.need("rival")
        self.assertEqual(self.list_installed(), ["desktop"])
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stdout, r"(?s)REMOVED:\s+desktop.*Nothing was changed")

    def test_a_failure_shows_its_cause(self):
        self.offer("tool", postinst="echo The disk is full; exit 1")
        result = self.need("tool")
        self.assertEqual(result.returncode, 1)
        self.assertIn("The disk is full", result.stdout)

    def test_the_sound_driver_comes_only_where_there_is_a_server(self):
        self.offer("libcanberra-pulse", "Depends: pulseaudio | pipewire-pulse")
        self.offer("pulseaudio")
        self.offer("pipewire-pulse")
        self.need("libcanberra-pulse")
        self.assertEqual(self.list_installed(), [])
        self.need("pipewire-pulse")
        self.need("libcanberra-pulse")
        self.assertEqual(self.list_installed(), ["libcanberra-pulse", "pipewire-pulse"])

    def test_a_session_bus_is_added_only_where_there_is_none(self):
        self.offer("dbus-user-session")
        self.offer("dbus-x11")
        self.need("dbus-user-session")
        self.need("dbus-x11")
        self.assertEqual(self.list_installed(), ["dbus-user-session"])

    def test_debians_own_packages_bring_no_server_to_a_bare_system(self):
        """It only simulates, from this machine's lists."""
        del self.env["APT_CONFIG"]
        plan = self.run_command(
            "sh", "-euc", '. "$0"; apt-get install --simulate --no-install-recommends -o Dir::Cache=cache '
            '-o Dir::State::status="$DPKG_ADMINDIR/status" $(list_missing "$TEST_PACKAGES")',
            SOURCE / "build-aux/packages.sh").stdout
        if "Unable to locate package gcc" in plan:
            self.skipTest("apt has no lists")
        added = set(re.findall(r"^Inst (\S+)", plan, re.MULTILINE))
        self.assertIn("libgtk-4-dev", added, plan)
        self.assertEqual(added & {"avahi-daemon", "dbus", "pipewire", "pulseaudio", "systemd"}, set())


class Count(ScriptTest):
    def count(self, *outputs):
        """Has Meson run a program for each TAP output."""
        project = "project('trial')\n"
        for index, output in enumerate(outputs):
            self.write(f"t{index}", output)
            project += f"test('t{index}', find_program('cat'), args: files('t{index}'), protocol: 'tap')\n"
        self.write("meson.build", project)
        self.env["PATH"] = os.environ["PATH"]
        self.run_command("meson", "setup", "build", check=True)
        status = self.run_command("meson", "test", "-C", "build").returncode
        result = self.run_command(sys.executable, SOURCE / "build-aux/count-tests.py",
                                  "build/meson-logs/testlog.junit.xml", str(status))
        return result.returncode, sorted(result.stdout.splitlines())

    def test_skips_are_counted_apart_with_their_reasons(self):
        self.assertEqual(self.count("1..2\nok - a\nok - b # SKIP no ears\n", "1..0 # SKIP no eyes\n"),
                         (0, ["1 passed, 0 failed, 2 skipped", "Skipped b: no ears", "Skipped t1: no eyes"]))

    def test_a_failure_fails(self):
        self.assertEqual(self.count("1..2\nok - a\nnot ok - b\n"), (1, ["1 passed, 1 failed, 0 skipped"]))

    def test_only_the_allowed_skip_passes(self):
        self.env["ALLOWED_SKIP"] = "no root"
        self.assertEqual(self.count("1..2\nok - a # SKIP no root\nok - b # SKIP no ears\n"),
                         (1, ["0 passed, 1 failed, 1 skipped", "May not be skipped here, b: no ears",
                              "Skipped a: no root"]))


class Translations(ScriptTest):
    def check(self, source, template, german):
        def list_entries(sentences):
            entries = {"": r"Content-Type: text/plain; charset=UTF-8\n", **sentences}
            return "".join(f'msgid "{english}"\nmsgstr "{other}"\n' for english, other in entries.items())

        shutil.copytree(SOURCE / "build-aux", self.root / "build-aux", dirs_exist_ok=True)
        self.write("src/main.c", "".join(f'_ ("{sentence}");\n' for sentence in source))
        self.write("po/POTFILES", "src/main.c\n")
        self.write("po/LINGUAS", "de\n")
        self.write("po/tictactoe.pot", list_entries(dict.fromkeys(template, "")))
        self.write("po/de.po", list_entries(german))
        result = self.run_command("build-aux/check-translations")
        return result.returncode, result.stdout.splitlines()[-1][:24]

    def test_a_release_needs_every_sentence_in_every_language(self):
        stale = (1, "The template is out of d")
        self.assertEqual(self.check(["Yes"], ["Yes"], {"Yes": "Ja"}), (0, "Every translation is com"))
        self.assertEqual(self.check(["Yes", "No"], ["Yes"], {"Yes": "Ja"}), stale)
        self.assertEqual(self.check(["Yes"], ["Yes", "No"], {"Yes": "Ja"}), stale)
        self.assertEqual(self.check(["Yes", "No"], ["Yes", "No"], {"Yes": "Ja", "No": ""}),
                         (1, "Unfinished translations:"))
        self.write("src/new.c", '_ ("Maybe");\n')
        self.assertEqual(self.check(["Yes"], ["Yes"], {"Yes": "Ja"}), (1, "po/POTFILES should list "))


@unittest.skipUnless(shutil.which("dpkg-parsechangelog"), "there is no dpkg-dev")
class ReleaseNotes(ScriptTest):
    def test_appstream_and_dpkg_read_the_same_notes_up_to_this_version(self):
        def list_words(text, heading):
            parts = re.split(heading, text.replace("* ", "").replace("\n .\n", "\n"))[1:]
            return [(version, notes.split()) for version, notes in zip(parts[::2], parts[1::2])]

        self.env["LC_ALL"] = "C.UTF-8"
        metainfo = SOURCE / "data/app.metainfo.xml.in"
        maintainer = "R&D / Tests <tests@localhost>"
        news = self.run_command("appstreamcli", "metainfo-to-news", "--format=text", metainfo, "-", check=True).stdout
        self.write("changelog", self.run_command(SOURCE / "build-aux/make-changelog.py", metainfo, maintainer).stdout)
        changes = self.run_command("dpkg-parsechangelog", "-l", "changelog", "--all", check=True).stdout

        releases = list_words(news, r"Version (\S+)\n~+\nReleased: \S+")
        self.assertEqual(list_words(changes, r"tictactoe \((\S+)\) unstable; urgency=medium"), releases)
        self.assertTrue(changes.startswith("Source: tictactoe\n"), changes)
        self.assertIn(f"Maintainer: {maintainer}\n", changes)
        self.assertIn(f"  version: '{releases[0][0]}',", (SOURCE / "meson.build").read_text())
        self.assertEqual([version for version, words in releases if "Upgrading:" not in words], ["1.0.0"])


main()
