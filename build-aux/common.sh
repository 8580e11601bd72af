# shellcheck shell=sh
# What the scripts in this folder share. It leaves the shell at the top of the project.

cd "$(dirname "$0")/.." || exit

BUILD_PACKAGES="gcc libc6-dev meson pkg-config gettext libgtk-4-dev libgtk-4-bin
  libgsound-dev libcanberra-pulse"
TEST_PACKAGES="$BUILD_PACKAGES check appstream at-spi2-core avahi-daemon avahi-utils breeze-gtk-theme dbus
  desktop-file-utils fonts-cantarell fonts-dejavu-core fonts-noto-core fonts-wqy-microhei
  greybird-gtk-theme groff-base imagemagick iproute2 libgl1-mesa-dri librsvg2-common libxtst-dev locales
  openbox pulseaudio pulseaudio-utils python3-gi python3-pyatspi x11-xkb-utils xauth xclip xdotool xvfb"
export BUILD_PACKAGES TEST_PACKAGES

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs whichever of these Debian packages are missing. Elsewhere it can only name them.
need() {
  missing=
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If anything fails, install your system's versions of:"
    echo "$*" | xargs
    return
  fi
  for package in $1; do
    [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
      missing="$missing $package"
  done
  [ -n "$missing" ] || return 0

  echo "Installing missing packages:$missing"
  as_root apt-get update -qq
  # shellcheck disable=SC2086 # A list of words
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

# configure FOLDER [MESON OPTION...]
configure() {
  [ -e "$1/build.ninja" ] || meson setup -Dauto_features=enabled "$@"
}

# configure_tests FOLDER [MESON OPTION...] has a scratch prefix, so that a test can install this
# very build. -g1 is quicker to compile and link, and enough for a stack trace.
configure_tests() {
  configure "$@" --prefix="$(pwd -P)/$1/a prefix" -Dc_args=-g1
}

# run_tests FOLDER [MESON TEST OPTION...] ends with a count of single tests.
run_tests() {
  status=0
  report=$1/meson-logs/testlog.junit.xml
  rm -f "$report"
  # Window tests spend much of their time waiting for frames, so there are more jobs than cores.
  MESON_TESTTHREADS=${MESON_TESTTHREADS:-$(($(nproc) + 2))} \
    meson test --print-errorlogs -C "$@" || status=$?
  if [ -e "$report" ]; then
    total=$(grep -o '<testcase ' "$report" | wc -l)
    failed=$(grep -oE '<(failure|error)[ />]' "$report" | wc -l)
    # A program can also fail outside any of its tests.
    [ "$status" = 0 ] || [ "$failed" != 0 ] || failed=1
    echo "$((total - failed)) passed, $failed failed"
  fi
  return "$status"
}
