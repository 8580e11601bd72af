# shellcheck shell=sh
# The Debian packages that the scripts need, and how they are installed. Nothing is ever removed,
# and no package here may bring a service with it.

BUILD_PACKAGES="gcc libc6-dev meson pkgconf gettext libgtk-4-dev libgtk-4-bin dbus-x11
  libgsound-dev libcanberra-pulse"
TEST_PACKAGES="$BUILD_PACKAGES check appstream at-spi2-core breeze-gtk-theme dbus-daemon
  desktop-file-utils dpkg-dev fonts-cantarell fonts-dejavu-core fonts-noto-core fonts-wqy-microhei
  greybird-gtk-theme groff-base imagemagick iproute2 libgl1-mesa-dri librsvg2-common libxtst-dev
  locales openbox python3-gi python3-pyatspi x11-xkb-utils xauth xclip xdotool xvfb"
export BUILD_PACKAGES TEST_PACKAGES

as_root() {
  if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

is_installed() {
  dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null | grep -qx installed
}

is_wanted() {
  case $1 in
  # GTK needs a session bus. Left to choose, apt would bring systemd and the system bus.
  dbus-x11) ! is_installed dbus-user-session ;;
  # It would bring a sound server. Without one, sound goes straight to ALSA.
  libcanberra-pulse) is_installed pipewire-pulse || is_installed pulseaudio ;;
  esac
}

list_missing() {
  for package in $1; do
    if ! is_installed "$package" && is_wanted "$package"; then echo "$package"; fi
  done
}

# Reads apt's plan, and says how large it is.
show_size() {
  awk '/ newly installed/ { printf "%s new packages and %s upgrades", $3, $1 }
    /^Need to get/ { sub(/\/.*/, "", $5); printf ", %s %s to download", $4, $5 }
    /^After this operation.*used/ { printf ", %s %s on disk", $4, $5 }'
}

# Reads apt's status lines, and counts in tens of percent.
show_progress() {
  sed -nuE 's/.*dlstatus:[0-9]+:([0-9]+)[.,0-9]*:.*/Downloading \1/p
    s/.*pmstatus:.*:([0-9]+)[.,][0-9]+:.*/Installing \1/p' | {
    shown=
    while read -r stage percent; do
      [ "$stage" = "$shown" ] || { printf '%s%s:' "${shown:+ }" "$stage" && shown=$stage next=0; }
      [ "$percent" -ge "$next" ] || continue
      next=$((percent / 10 * 10 + 10))
      printf ' %d%%' "$((next - 10))"
    done
  }
}

# Installs whichever of these Debian packages are missing. Elsewhere it can only name them.
need() {
  if ! command -v apt-get >/dev/null; then
    echo "This is not Debian or Ubuntu. If anything fails, install your system's versions of:"
    echo "$*" | xargs
    return
  fi
  missing=$(list_missing "$1" | xargs)
  [ -n "$missing" ] || return 0
  # shellcheck disable=SC2086 # A list of words
  set -- apt-get install --yes --no-remove --no-install-recommends $missing

  echo "Some packages are missing. Bringing apt's lists up to date."
  as_root apt-get update -qq
  if ! plan=$(LC_ALL=C "$@" --print-uris); then
    echo "$plan" >&2
    echo "Nothing was changed, since apt cannot simply add these: $missing" >&2
    return 1
  fi
  echo "Installing $missing and what they need: $(echo "$plan" | show_size)."

  log=$(mktemp)
  # The status needs a descriptor of its own, which sudo would close. An upgrade keeps edited settings.
  {
    as_root sh -c 'DEBIAN_FRONTEND=noninteractive exec "$@" </dev/null 2>&1 3>&1' sh "$@" -qq \
      -o APT::Status-Fd=3 -o Dpkg::Use-Pty=0 -o Dpkg::Options::=--force-confold || echo "apt failed."
  } | tee "$log" | show_progress
  if [ "$(tail -n 1 "$log")" = "apt failed." ]; then
    echo " failed"
    grep -vE '(dl|pm)status:' "$log" | tail -n 20 >&2
    echo "The whole log is in $log" >&2
    return 1
  fi
  echo " done"
  rm "$log"
}
