# shellcheck shell=bash
# The set-up that the scripts share. Each step does nothing when its tool is already there.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit 1

WASM_TARGET=wasm32-unknown-unknown
# conda-forge's compiler and wasm target must have the same version.
CONDA_RUST=1.96.0
TOOLCHAIN=$PWD/.toolchain

say() { printf '==> %s\n' "$*" >&2; }
fail() { printf 'error: %s\n' "$*" >&2; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

has_wasm_target() {
  have rustc && [ -d "$(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null)" ]
}

use_local_toolchain() {
  [ -d "$TOOLCHAIN/lib/rustlib/$WASM_TARGET" ] && export PATH="$TOOLCHAIN/bin:$PATH" && has_wasm_target
}

ensure_wasm_target() {
  if has_wasm_target || use_local_toolchain; then return; fi
  if have rustup; then
    say "Adding Rust's $WASM_TARGET target with rustup"
    if rustup target add "$WASM_TARGET" && has_wasm_target; then return; fi
    say "rustup could not add it"
  fi
  local conda
  for conda in micromamba mamba conda; do
    have "$conda" || continue
    say "Installing Rust $CONDA_RUST with that target into .toolchain, from conda-forge with $conda"
    rm -rf "$TOOLCHAIN"
    if "$conda" create --yes --quiet --prefix "$TOOLCHAIN" --override-channels --channel conda-forge \
      "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" >&2 && use_local_toolchain; then return; fi
  done
  fail "Rust has no $WASM_TARGET target. With rustup (https://rustup.rs), run: rustup target add $WASM_TARGET"
}

ensure_linters() {
  if cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1; then return; fi
  say "Adding clippy and rustfmt"
  rustup component add clippy rustfmt || fail "clippy and rustfmt are needed. Run: rustup component add clippy rustfmt"
}

ensure_node_packages() {
  have npm || fail "the browser tests need Node.js 20 or later, with npm"
  if cmp -s end2end/package-lock.json end2end/node_modules/.installed-lock; then return; fi
  say "Installing the browser tests' packages"
  npm ci --prefix end2end --no-audit --no-fund
  cp end2end/package-lock.json end2end/node_modules/.installed-lock
}

# Installs Debian packages, where that needs no password.
apt_install() {
  have apt-get || return 1
  local as_root=(env DEBIAN_FRONTEND=noninteractive)
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || return 1
    as_root=(sudo "${as_root[@]}")
  fi
  say "Installing $* with apt-get"
  "${as_root[@]}" apt-get update -qq && "${as_root[@]}" apt-get install -y -qq "$@" >/dev/null
}

has_chromium() { have chromium || have chromium-browser || have google-chrome || have google-chrome-stable; }

ensure_chromium() {
  if [ -n "${CHROMIUM:-}" ]; then
    [ -x "$CHROMIUM" ] || fail "CHROMIUM is set to $CHROMIUM, which is not a program"
    return
  fi
  if has_chromium || { apt_install chromium && has_chromium; }; then return; fi
  say "Installing Playwright's Chromium"
  (cd end2end && npx playwright install chromium) || fail "no Chromium. Install one, and put it on PATH or in CHROMIUM"
}

# The tests run without the headless shell too, but slower. Not every distribution packages it.
try_headless_shell() {
  if [ -n "${CHROMIUM:-}" ] || have chromium-headless-shell || ! have apt-get; then return; fi
  # Until apt has fetched its lists, it cannot tell whether there is such a package.
  if [ -n "$(apt-cache pkgnames chromium-headless-shell)" ] || [ -z "$(apt-get indextargets)" ]; then
    apt_install chromium-headless-shell || true
  fi
}

# Without one, Japanese is drawn as boxes and the tests of its layout prove nothing.
ensure_japanese_font() {
  if ! have fc-list || [ -n "$(fc-list :lang=ja)" ]; then return; fi
  apt_install fonts-noto-cjk || fail "the browser tests need a Japanese font, such as Noto Sans CJK"
}

# Sets RELEASE_DIR. Cargo's settings and several variables can move it, so cargo is asked.
find_release_dir() {
  local target
  target=$(cargo metadata --format-version 1 --no-deps | sed -n 's/.*"target_directory":"\([^"]*\)".*/\1/p')
  [ -n "$target" ] || fail "cargo did not name its target directory"
  RELEASE_DIR=$target/release
}

build_release() {
  say "Building the game; the first time takes a few minutes"
  cargo build --release --locked
  find_release_dir
}
