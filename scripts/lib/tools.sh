# shellcheck shell=bash
# Finds or installs the tools, and puts them on PATH. Sourced by the commands in scripts/.
# What is not a system package goes to a cache outside the checkout.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit
tools="${SUR_CENT_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/sur-cent}"
target=wasm32-unknown-unknown
# The newest Trunk can need a newer Rust than the app does.
trunk_version=0.21.14
export PATH="$tools/bin:$PATH:$HOME/.cargo/bin"

have() { command -v "$1" >/dev/null; }
installing() { printf '==> Installing %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2 && exit 1; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local prefix="$tools/$1"
  shift
  if [ "$(cat "$prefix/.complete" 2>/dev/null)" != "$*" ]; then
    installing "$* from conda-forge, in $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >/dev/null
    echo "$*" >"$prefix/.complete"
  fi
  export PATH="$prefix/bin:$PATH"
}

from_apt() {
  local as_root=()
  have apt-get || fail "please install: $*"
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  installing "$* with apt-get"
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@" >/dev/null
}

has_wasm_target() { have rustc && [ -d "$(rustc --print target-libdir --target "$target")" ]; }

# The usual path. Trunk then downloads wasm-bindgen and wasm-opt by itself.
rust_from_rustup() {
  if ! have rustup && ! has_wasm_target; then
    installing "rustup and stable Rust, in ~/.rustup and ~/.cargo"
    curl --proto '=https' -fsS https://sh.rustup.rs | sh -s -- -y --no-modify-path
  fi
  if ! has_wasm_target; then
    # A distribution's own Rust would not see what rustup adds.
    export PATH="$HOME/.cargo/bin:$PATH"
    installing "the $target target with rustup"
    rustup target add "$target" ||
      fail "rustup cannot add $target. Install micromamba to use conda-forge's Rust."
  fi
  if ! have trunk; then
    installing "Trunk $trunk_version with cargo, in $tools (several minutes)"
    cargo install --locked --root "$tools" --version "$trunk_version" trunk
  fi
}

# Quicker than compiling Trunk, and it works where rustup and Trunk cannot download.
rust_from_conda() {
  local version
  from_conda conda rust=1.96.0 "rust-std-$target=1.96.0" "trunk=$trunk_version" binaryen
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  if [ ! -x "$tools/wasm-bindgen-$version/bin/wasm-bindgen" ]; then
    installing "wasm-bindgen $version with cargo, in $tools (a few minutes)"
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --quiet wasm-bindgen-cli \
      --version "$version" --bin wasm-bindgen --root "$tools/wasm-bindgen-$version"
  fi
  export PATH="$tools/wasm-bindgen-$version/bin:$PATH"
}

need_rust() {
  have cc || from_apt build-essential curl ca-certificates
  if [ -e "$tools/conda/.complete" ] || { have micromamba && ! { has_wasm_target && have trunk; }; }; then
    rust_from_conda
  else
    rust_from_rustup
  fi
}

need_node() {
  if ! have npm || [ "$(node -p 'parseInt(process.versions.node)')" -lt 20 ]; then
    have micromamba || fail "please install Node.js 20 or later"
    from_conda node nodejs
  fi
  if [ ! node_modules/.package-lock.json -nt package-lock.json ]; then
    installing "the packages of package.json, in node_modules"
    npm ci --silent
  fi
}

need_chromium() {
  if [ -z "${CHROMIUM:-}" ]; then
    have google-chrome || have chromium || from_apt chromium
    CHROMIUM=$(command -v google-chrome || command -v chromium)
  fi
  export CHROMIUM
  # The layout tests measure text, and the cards are tried with Arabic, Chinese and emoji.
  local fonts=(fonts-noto-core fonts-noto-cjk fonts-noto-color-emoji)
  if have apt-get && ! dpkg --status "${fonts[@]}" >/dev/null 2>&1; then
    from_apt "${fonts[@]}"
  fi
}

need_other_engines() {
  if ! { have WebKitWebDriver && have xvfb-run && have xauth; }; then
    from_apt webkit2gtk-driver xvfb xauth
  fi
  have firefox || have firefox-esr || from_apt firefox-esr
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox)}
  export FIREFOX
  need_program geckodriver
}

# need_program NAME: a small tool that conda-forge and Homebrew both have.
need_program() {
  if have "$1"; then
    return
  elif have micromamba; then
    from_conda "$1" "$1"
  elif have brew; then
    installing "$1 with Homebrew"
    brew install "$1"
  else
    fail "please install $1, or micromamba to have it installed for you"
  fi
}
