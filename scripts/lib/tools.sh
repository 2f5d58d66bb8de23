# shellcheck shell=bash
# Finds or installs the tools, and puts them on PATH. Sourced by the commands in scripts/.
# What is not a system package goes to a cache outside the checkout.
# These files must suit a Mac, which has Bash 3.2 and BSD's utilities.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
tools="${SUR_CENT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sur-cent}"
export PATH="$tools/bin:$PATH:$HOME/.cargo/bin"

have() { command -v "$1" >/dev/null; }
installing() { printf '==> Installing %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2 && exit 1; }

# version_of PROGRAM: prints nothing if it is missing or does not run.
version_of() { "$1" --version 2>/dev/null | sed -n '1s/^[^0-9]*\([0-9][0-9.]*\).*/\1/p'; }

# at_least MINIMUM PROGRAM
at_least() {
  local version
  version=$(version_of "$2") && [ -n "$version" ] &&
    printf '%s\n' "$1" "$version" | sort -c -t. -k1,1n -k2,2n -k3,3n 2>/dev/null
}

# find_program NAME_OR_PATH...: prints the first that exists and is not a snap, since a snap
# cannot read a test's temporary files. Ubuntu hides some snaps behind a script in /usr/bin.
find_program() {
  local name path
  for name in "$@"; do
    path=$(command -v "$name") || continue
    case "$path" in */snap/bin/*) continue ;; esac
    if ! grep -qI /snap/bin/ "$path"; then
      echo "$path"
      return
    fi
  done
  return 1
}

source scripts/lib/install.sh
source scripts/lib/rust.sh
source scripts/lib/browsers.sh

need_node() {
  if ! { have npm && at_least 20 node; }; then
    if have micromamba; then from_conda node nodejs; else from_release node; fi ||
      fail "please install Node.js 20 or later"
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    installing "the packages of package.json, in node_modules"
    npm ci --silent
  fi
}

need_program() { get_program "$1" || fail "please install $1"; }
