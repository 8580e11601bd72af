# shellcheck shell=sh
# What the scripts in this folder share. It leaves the shell at the top of the project.

cd "$(dirname "$0")/.." || exit
# shellcheck source=build-aux/packages.sh
. build-aux/packages.sh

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
  [ -e "$report" ] || return "$status"
  build-aux/count-tests.py "$report" "$status"
}
