# shellcheck shell=bash disable=SC2154 # tools.sh sets $tools.
# The ways to install something. Each returns a failure by hand, because its callers
# test it, and that turns `set -e` off.

is_installed() { [ "$(cat "$1/.complete" 2>/dev/null)" = "$2" ]; }

as_root() { if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi; }

update_apt() {
  have apt-get || return
  [ -n "${apt_updated:-}" ] || as_root apt-get update -qq || return
  apt_updated=yes
}

# Debian, Ubuntu and their releases differ in what they package, so ask instead of guessing.
apt_offers() {
  update_apt && LC_ALL=C apt-cache policy "$1" | grep 'Candidate: [0-9]' >/dev/null
}

# from_apt PACKAGE...
from_apt() {
  have apt-get || return
  installing "$* with apt-get"
  update_apt && as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

# from_conda FOLDER PACKAGE...
from_conda() {
  local prefix="$tools/$1"
  shift
  if ! is_installed "$prefix" "$*"; then
    installing "$* from conda-forge, in $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >/dev/null ||
      return
    echo "$*" >"$prefix/.complete"
  fi
  export PATH="$prefix/bin:$PATH"
}

# for_platform LINUX_X64 LINUX_ARM MAC_X64 MAC_ARM: prints the one that suits this computer.
for_platform() {
  case "$(uname -sm)" in
    "Linux x86_64") echo "$1" ;;
    "Linux aarch64") echo "$2" ;;
    "Darwin x86_64") echo "$3" ;;
    "Darwin arm64") echo "$4" ;;
    *) return 1 ;;
  esac
}

# from_release NAME: the binary that its makers publish.
from_release() {
  local prefix="$tools/releases/$1" platform url bin=.
  case "$1" in
    actionlint)
      platform=$(for_platform linux_amd64 linux_arm64 darwin_amd64 darwin_arm64) || return
      url=https://github.com/rhysd/actionlint/releases/download/v1.7.12/actionlint_1.7.12_$platform.tar.gz
      ;;
    geckodriver)
      platform=$(for_platform linux64 linux-aarch64 macos macos-aarch64) || return
      url=https://github.com/mozilla/geckodriver/releases/download/v0.37.1/geckodriver-v0.37.1-$platform.tar.gz
      ;;
    node)
      platform=$(for_platform linux-x64 linux-arm64 darwin-x64 darwin-arm64) || return
      url=https://nodejs.org/dist/v22.22.0/node-v22.22.0-$platform.tar.gz
      bin=node-v22.22.0-$platform/bin
      ;;
    shellcheck)
      platform=$(for_platform linux.x86_64 linux.aarch64 darwin.x86_64 darwin.aarch64) || return
      url=https://github.com/koalaman/shellcheck/releases/download/v0.11.0/shellcheck-v0.11.0.$platform.tar.gz
      bin=shellcheck-v0.11.0
      ;;
    trunk)
      platform=$(for_platform {x86_64,aarch64}-unknown-linux-gnu {x86_64,aarch64}-apple-darwin) || return
      url=https://github.com/trunk-rs/trunk/releases/download/v$trunk_version/trunk-$platform.tar.gz
      ;;
    wasm-opt)
      platform=$(for_platform x86_64-linux aarch64-linux x86_64-macos arm64-macos) || return
      url=https://github.com/WebAssembly/binaryen/releases/download/version_123/binaryen-version_123-$platform.tar.gz
      bin=binaryen-version_123/bin
      ;;
    *) return 1 ;;
  esac
  if ! is_installed "$prefix" "$url"; then
    have curl || from_apt curl ca-certificates || return
    installing "$1 from $url, in $prefix"
    rm -rf "$prefix" && mkdir -p "$prefix" || return
    curl --proto '=https' -fsSL "$url" -o "$prefix/archive.tar.gz" || return
    tar -xzf "$prefix/archive.tar.gz" -C "$prefix" && rm "$prefix/archive.tar.gz" || return
    echo "$url" >"$prefix/.complete"
  fi
  # A binary may need a newer system than this one.
  "$prefix/$bin/$1" --version >/dev/null && export PATH="$prefix/$bin:$PATH"
}

# get_program NAME: a small tool that conda-forge, Homebrew and from_release all have.
get_program() {
  if find_program "$1" >/dev/null; then
    return 0
  elif have micromamba; then
    from_conda "$1" "$1"
  elif have brew; then
    installing "$1 with Homebrew"
    brew install "$1"
  else
    from_release "$1"
  fi
}
