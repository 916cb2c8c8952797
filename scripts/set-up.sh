#!/bin/sh
# Installs what a checkout lacks, and says so. With --tests, also what only the tests need.
set -eu
cd "$(dirname "$0")/.."

missing=
need() { command -v "$1" >/dev/null || missing="$missing $2"; }
need g++ g++
need bwrap bubblewrap
if [ "${1:-}" = --tests ]; then
  need git git
  need script bsdutils
  command -v firefox >/dev/null || need firefox-esr firefox-esr
  [ -n "${CHROMIUM:-}" ] || command -v chromium-browser >/dev/null || command -v google-chrome >/dev/null ||
    need chromium chromium
fi

if [ -n "$missing" ]; then
  if ! command -v apt-get >/dev/null; then
    echo "Install these with your system's package manager, then run this again:$missing" >&2
    exit 3
  fi
  echo "Installing with apt-get:$missing"
  as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }
  as_root apt-get update -qq
  # shellcheck disable=SC2086 # one word for each package
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qqy --no-install-recommends $missing >/dev/null
fi

# npm writes this file last, so it is missing or older after any unfinished or outdated install.
if [ ! -f node_modules/.package-lock.json ] || [ -n "$(find package-lock.json -newer node_modules/.package-lock.json)" ]; then
  echo "Installing the npm packages"
  npm ci --include=dev --no-audit --no-fund
fi
