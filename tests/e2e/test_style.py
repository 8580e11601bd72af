"""The window follows a mock settings portal on the private bus."""
from gi.repository import Gio, GLib

from desktop import DesktopTest, main, wait_for

APPEARANCE = "org.freedesktop.appearance"
PATH = "/org/freedesktop/portal/desktop"
INTERFACE = Gio.DBusNodeInfo.new_for_xml("""<node><interface name="org.freedesktop.portal.Settings">
  <method name="ReadAll"><arg type="as"/><arg type="a{sa{sv}}" direction="out"/></method>
</interface></node>""").interfaces[0]


class Portal:
    def __init__(self):
        self.settings = {}
        self.bus = Gio.bus_get_sync(Gio.BusType.SESSION)
        self.bus.register_object(PATH, INTERFACE, self.read_all)
        self.bus.call_sync("org.freedesktop.DBus", "/", "org.freedesktop.DBus", "RequestName",
                           GLib.Variant("(su)", ("org.freedesktop.portal.Desktop", 0)), None, 0, -1)

    def read_all(self, *arguments):
        arguments[-1].return_value(GLib.Variant("(a{sa{sv}})", ({APPEARANCE: self.settings},)))

    def set(self, key, number):
        self.settings[key] = GLib.Variant("u", number)
        self.bus.emit_signal(None, PATH, INTERFACE.name, "SettingChanged",
                             GLib.Variant("(ssv)", (APPEARANCE, key, self.settings[key])))


PORTAL = Portal()


class Style(DesktopTest):
    def setUp(self):
        super().setUp()
        PORTAL.set("color-scheme", 1)
        PORTAL.set("contrast", 0)

    def expect_dark(self, game, dark):
        wait_for(lambda: (game.pixel(10, 300) < 0.5) == dark, "a dark window" if dark else "a light window")

    def test_system_follows_the_desktop_live(self):
        game = self.launch()
        self.expect_dark(game, True)
        PORTAL.set("color-scheme", 2)
        self.expect_dark(game, False)

    def test_an_unknown_scheme_is_no_preference(self):
        (self.home / "gtk-4.0").mkdir()
        (self.home / "gtk-4.0/settings.ini").write_text("[Settings]\ngtk-application-prefer-dark-theme=true\n")
        PORTAL.set("color-scheme", 2)
        game = self.launch()
        self.expect_dark(game, False)
        PORTAL.set("color-scheme", 3)
        self.expect_dark(game, True)

    def test_a_chosen_style_wins_and_contrast_darkens_the_marks(self):
        self.choose(style="'light'")
        game = self.launch()
        game.click("Top left, empty")
        wait_for(lambda: 0.29 < game.darkest("Top left, X") < 0.4, "a mark")
        PORTAL.set("contrast", 1)
        wait_for(lambda: game.darkest("Top left, X") < 0.25, "a dark mark")
        self.expect_dark(game, False)

    def test_contrast_reaches_the_stock_controls_and_leaves_them_again(self):
        self.choose(style="'light'")
        game = self.launch()
        game.click("Top left, empty")
        button = game.area("Hint")
        # Before 4.20, GTK's themes know nothing of contrast.
        has_setting = int(game.root.toolkitVersion.split(".")[1]) >= 20

        def has_strong_edge():
            return game.pixel(button.x + 12, button.y - 8, "1x30") < 0.6

        PORTAL.set("contrast", 1)
        wait_for(lambda: game.darkest("Top left, X") < 0.25 and has_strong_edge() == has_setting, "strong edges")
        PORTAL.set("contrast", 0)
        wait_for(lambda: game.darkest("Top left, X") > 0.29 and not has_strong_edge(), "faint edges")

    def test_scrollbars_have_a_size_under_breeze(self):
        game = self.launch(GTK_THEME="Breeze")
        game.press("F1")
        game.area("Your Coach")
        self.assertEqual(game.stop(), 0)


main()
