# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Sourced, not run.
# Each build tool has one version, and any other on PATH is ignored. Those that aren't named here
# are in the lock files: wasm-bindgen in Cargo.lock, wasm-opt and esbuild in package-lock.json.
NODE_VERSION=20.20.2
TRUNK_VERSION=0.21.14
SHELLCHECK_VERSION=0.11.0

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS="${FACE_A_FACE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/face-a-face}"
mkdir -p "$TOOLS/bin" && TOOLS=$(cd "$TOOLS" && pwd) || exit
export PATH="$TOOLS/bin:$PATH"

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf '==> %s\n' "$*" >&2; }
die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# is_at PROGRAM VERSION
is_at() { [[ " $("$1" --version 2>/dev/null | tr '\n' ' ') " == *[\ v]"$2 "* ]]; }

expose() {
  ln -sf "$@" "$TOOLS/bin/" && hash -r
}

# from_conda PACKAGE VERSION, into $TOOLS/PACKAGE
from_conda() {
  say "Installing $1 $2 from conda-forge into $TOOLS"
  rm -rf "${TOOLS:?}/$1"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "$1==$2" >&2
}

# from_cargo OPT_LEVEL CRATE VERSION [OPTION...]. The less optimised, the shorter the wait.
from_cargo() {
  say "Building $2 $3 into $TOOLS (a few minutes, once)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=$1 CARGO_PROFILE_RELEASE_LTO=off CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --quiet --force --root "$TOOLS" "$2" --version "$3" "${@:4}" || die "could not build $2 $3"
  hash -r
}

# Only as root (a container, CI): these scripts never ask for a password.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] || return 1
  say "Installing the system package $1"
  apt-get update -qq >&2 && DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null
}

has_wasm_target() {
  [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ]
}

need_wasm_target() {
  has cargo || die "Rust is required: https://rustup.rs"
  has_wasm_target && return
  local toolchain="$TOOLS/conda/rust"
  if [ ! -x "$toolchain/bin/rustc" ]; then
    say "Adding Rust's wasm32 target with rustup"
    has rustup && rustup target add wasm32-unknown-unknown && return
    has micromamba || die "could not add Rust's wasm32-unknown-unknown target"
    say "Installing a Rust toolchain with that target from conda-forge into $TOOLS"
    micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge \
      rust=1.96 rust-std-wasm32-unknown-unknown=1.96 >&2
  fi
  PATH="$toolchain/bin:$PATH"
  # That toolchain expects its own C compiler as the linker for build scripts; the system's will do.
  local host
  host=$(rustc -vV | sed -n 's/^host: //p' | tr 'a-z-' 'A-Z_')
  export "CARGO_TARGET_${host}_LINKER=cc"
}

# The program must be the very version of the crate in Cargo.lock.
need_wasm_bindgen() {
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)
  is_at wasm-bindgen "$version" || from_cargo 1 wasm-bindgen-cli "$version" --bin wasm-bindgen
}

# It only runs the other tools, so it needs neither optimising nor the features that download them.
need_trunk() {
  is_at trunk "$TRUNK_VERSION" || from_cargo 0 trunk "$TRUNK_VERSION" --locked --no-default-features
}

need_build_tools() {
  need_wasm_target
  need_node_packages
  need_trunk
  need_wasm_bindgen
}

# The Node project's own build, checked against its digest, into $TOOLS/nodejs.
from_node_project() {
  local site="${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v$NODE_VERSION" archive="$TOOLS/node.tar.gz" file digest
  file=node-v$NODE_VERSION-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/').tar.gz
  say "Installing Node $NODE_VERSION from $site into $TOOLS"
  curl -fsSL "$site/$file" -o "$archive" || return
  digest=$({ sha256sum "$archive" 2>/dev/null || shasum -a 256 "$archive"; } | cut -d ' ' -f 1)
  [[ $(curl -fsSL "$site/SHASUMS256.txt") == *"$digest  $file"* ]] || die "$file doesn't match its published digest"
  rm -rf "$TOOLS/nodejs" && mkdir "$TOOLS/nodejs" &&
    tar -xzf "$archive" -C "$TOOLS/nodejs" --strip-components 1 && rm "$archive"
}

# Neither Cargo nor npm can bring Node. Where only package registries are in reach, conda-forge can.
need_node() {
  is_at node "$NODE_VERSION" && has npm && return
  if has micromamba; then from_conda nodejs "$NODE_VERSION"; else from_node_project; fi ||
    die "could not install Node $NODE_VERSION: put that version on PATH, with npm"
  expose "$TOOLS"/nodejs/bin/{node,npm,npx}
}

need_node_packages() {
  need_node
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing wasm-opt, the bundler and the test packages from npm into node_modules"
  npm ci --include=dev --loglevel=error >&2 || die "could not install the packages of package-lock.json"
  cp package-lock.json node_modules/.installed-lock
}

first_program() {
  local candidate
  for candidate in "$@"; do command -v "$candidate" && return; done
  return 1
}

# Sets CHROMIUM to the browser's path, unless the caller already has.
need_chromium() {
  CHROMIUM=$(first_program "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    "/Applications/Chromium.app/Contents/MacOS/Chromium" \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome") ||
    { from_apt chromium && CHROMIUM=$(command -v chromium); } || {
    say "Installing Playwright's Chromium into its user cache"
    npx playwright install chromium &&
      CHROMIUM=$(node -p 'require("@playwright/test").chromium.executablePath()')
  } || die "install Chromium or Chrome, or set CHROMIUM to its path"
  export CHROMIUM
}

# Sets FIREFOX likewise. Without one, the Firefox smoke test is reported as skipped, except in CI.
need_firefox() {
  FIREFOX=$(first_program "${FIREFOX:-firefox-esr}" firefox \
    "/Applications/Firefox.app/Contents/MacOS/firefox") ||
    { from_apt firefox-esr && FIREFOX=$(command -v firefox-esr); } ||
    say "No Firefox found: install it, or set FIREFOX to its path, to run its smoke test"
  export FIREFOX
}

need_shellcheck() {
  is_at shellcheck "$SHELLCHECK_VERSION" && return
  has micromamba || die "install ShellCheck $SHELLCHECK_VERSION: https://www.shellcheck.net"
  from_conda shellcheck "$SHELLCHECK_VERSION" && expose "$TOOLS/shellcheck/bin/shellcheck"
}
