# shellcheck shell=bash disable=SC2154 # tools.sh sets $tools.
# Finds or installs Rust, its wasm target and Trunk.

target=wasm32-unknown-unknown
# What is installed is pinned: a newer Rust brings new lints, and a newer Trunk needs a newer Rust.
rust_version=1.96.0
trunk_version=0.21.14
# The oldest that the split bundle was tried with.
oldest_binaryen=121

# declared KEY FILE: the version in a line such as `trunk-version = ">=0.21.14"`.
declared() { sed -n "s/^$1 *= *\"[^0-9]*\([0-9.]*\).*/\1/p" "$2"; }
oldest_rust=$(declared rust-version Cargo.toml)
oldest_trunk=$(declared trunk-version Trunk.toml)

has_rust() { at_least "$oldest_rust" rustc; }
has_trunk() { at_least "$oldest_trunk" trunk; }
has_wasm_target() { [ -d "$(rustc --print target-libdir --target "$target" 2>/dev/null)" ]; }

# too_old PROGRAM MINIMUM: why the one on PATH will not do, if there is one.
too_old() {
  local version
  if version=$(version_of "$1") && ! at_least "$2" "$1"; then
    echo "$(command -v "$1") is version $version, and this project needs $2 or later"
  fi
}

rust_from_rustup() {
  if ! have rustup; then
    have curl || from_apt curl ca-certificates || fail "please install curl"
    installing "rustup, in ~/.rustup and ~/.cargo"
    curl --proto '=https' -fsS https://sh.rustup.rs |
      sh -s -- -y --no-modify-path --default-toolchain none
  fi
  # A distribution's own Rust would not see what rustup adds.
  PATH="$(dirname "$(command -v rustup)"):$PATH"
  if ! has_rust; then
    # Beside the user's default toolchain, which stays as it is.
    if ! rustup toolchain list | grep "^$rust_version-" >/dev/null; then
      too_old rustc "$oldest_rust" >&2
      installing "Rust $rust_version with rustup"
      rustup toolchain install "$rust_version" --profile default --no-self-update ||
        fail "rustup cannot install Rust $rust_version. Install micromamba to use conda-forge's."
    fi
    export RUSTUP_TOOLCHAIN=$rust_version
  fi
  if ! has_wasm_target; then
    installing "the $target target with rustup"
    rustup target add "$target" ||
      fail "rustup cannot add $target. Install micromamba to use conda-forge's Rust."
  fi
}

# Compiling comes last: it is slow, and Trunk's locked libdeflate-sys fails with GCC 16.
# Trunk then downloads wasm-bindgen and wasm-opt by itself.
install_trunk() {
  [ -e "$tools/releases/trunk/.complete" ] || too_old trunk "$oldest_trunk" >&2
  if ! from_release trunk; then
    installing "Trunk $trunk_version with cargo, in $tools (several minutes)"
    cargo install --locked --root "$tools" --version "$trunk_version" trunk ||
      fail "please install Trunk $oldest_trunk or later, or micromamba to have it installed for you"
    PATH="$tools/bin:$PATH"
  fi
}

# This works where rustup and Trunk cannot download.
rust_from_conda() {
  from_conda conda "rust=$rust_version" "rust-std-$target=$rust_version" "trunk=$trunk_version" binaryen ||
    fail "micromamba could not install Rust and Trunk"
  need_wasm_bindgen
}

# It must be the version of the crate.
need_wasm_bindgen() {
  local version
  version=$(grep -A1 '^name = "wasm-bindgen"$' Cargo.lock | sed -n 's/^version = "\(.*\)"/\1/p')
  [ "$(version_of wasm-bindgen)" != "$version" ] || return 0
  if [ ! -x "$tools/wasm-bindgen-$version/bin/wasm-bindgen" ]; then
    installing "wasm-bindgen $version with cargo, in $tools (a few minutes)"
    local options=(--quiet wasm-bindgen-cli --version "$version" --bin wasm-bindgen --root "$tools/wasm-bindgen-$version")
    # A mirror of the registry may lack a version that the tool's own lock file names.
    CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install --locked "${options[@]}" ||
      CARGO_PROFILE_RELEASE_OPT_LEVEL=1 cargo install "${options[@]}"
  fi
  export PATH="$tools/wasm-bindgen-$version/bin:$PATH"
}

# Trunk fetches one for itself, which scripts/build cannot reach.
need_wasm_opt() {
  at_least "$oldest_binaryen" wasm-opt && return
  if have micromamba; then from_conda binaryen binaryen; else from_release wasm-opt; fi ||
    fail "please install Binaryen $oldest_binaryen or later, for wasm-opt"
}

need_rust() {
  have cc || from_apt build-essential || fail "please install a C compiler: Rust needs its linker"
  if [ -e "$tools/conda/.complete" ] || { have micromamba && ! { has_rust && has_wasm_target && has_trunk; }; }; then
    rust_from_conda
  else
    if ! { has_rust && has_wasm_target; }; then rust_from_rustup; fi
    if ! has_trunk; then install_trunk; fi
  fi
  has_rust || fail "Rust is unusable. $(too_old rustc "$oldest_rust")"
  has_trunk || fail "Trunk is unusable. $(too_old trunk "$oldest_trunk")"
}
