project(
  'tictactoe',
  'c',
  version: '1.3.0',
  meson_version: '>= 1.0',
  default_options: ['buildtype=debugoptimized', 'c_std=gnu11', 'warning_level=2'],
)

app_id = 'org.tictactoe.TicTacToe'
app_path = '/' + app_id.replace('.', '/')
prefix = get_option('prefix')
datadir = get_option('datadir')
sound_dir = datadir / meson.project_name() / 'sounds'

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')

glib = dependency('glib-2.0', version: '>= 2.74')
gio = dependency('gio-2.0', version: '>= 2.74')
gmodule = dependency('gmodule-no-export-2.0', version: '>= 2.74')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
# Sound is the only optional feature, so Meson's own switch serves: -Dauto_features=enabled|disabled.
gsound = dependency('gsound', required: get_option('auto_features'), include_type: 'system')
libm = cc.find_library('m')

add_project_arguments(
  cc.get_supported_arguments(
    '-Wduplicated-branches',
    '-Wduplicated-cond',
    '-Wformat=2',
    '-Wlogical-op',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wundef',
    '-Wvla',
    '-Wwrite-strings',
    # Translated formats are checked by msgfmt, and GLib fixes the shape of callbacks and tables.
    '-Wno-format-nonliteral',
    '-Wno-missing-field-initializers',
    '-Wno-unused-parameter',
  ),
  '-DGLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_74',
  '-DGLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_74',
  '-DGDK_VERSION_MIN_REQUIRED=GDK_VERSION_4_8',
  '-DGDK_VERSION_MAX_ALLOWED=GDK_VERSION_4_8',
  language: 'c',
)

config_data = configuration_data()
config_data.set_quoted('APP_ID', app_id)
config_data.set_quoted('APP_PATH', app_path)
config_data.set_quoted('GETTEXT_PACKAGE', meson.project_name())
config_data.set_quoted('LOCALE_DIR', prefix / get_option('localedir'))
config_data.set_quoted('SCHEMA_DIR', prefix / datadir / 'glib-2.0/schemas')
config_data.set_quoted('SOUND_DIR', prefix / sound_dir)
config_data.set10('HAVE_GSOUND', gsound.found())
config_data.set_quoted('VERSION', meson.project_version())
config = declare_dependency(
  sources: configure_file(output: 'config.h', configuration: config_data),
  include_directories: '.',
)

# The desktop file gives the whole path, because a menu may not have the prefix on its PATH.
names = {
  'APP_ID': app_id,
  'APP_PATH': app_path,
  'PROGRAM': prefix / get_option('bindir') / 'tictactoe',
}

subdir('src')
subdir('build-aux')
subdir('data')
subdir('po')
subdir('tests')

gnome.post_install(glib_compile_schemas: true, gtk_update_icon_cache: true)
