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

    def expect_background(self, game, grey):
        wait_for(lambda: round(255 * game.pixel(10, 300)) == grey, f"a background of {grey:#x}")

    def test_system_follows_the_desktop_live(self):
        game = self.launch()
        self.expect_background(game, 0x24)
        for key, value, grey in (("color-scheme", 2, 0xFA), ("contrast", 1, 0xFF), ("color-scheme", 1, 0)):
            PORTAL.set(key, value)
            self.expect_background(game, grey)

    def test_a_chosen_style_wins(self):
        self.choose(style="'light'")
        PORTAL.set("contrast", 1)
        self.expect_background(self.launch(), 0xFF)


main()
