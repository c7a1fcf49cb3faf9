# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Sourced, not run.
# Everything comes from a package registry, so a closed network with a mirror is enough.

cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
TOOLS="${FACE_A_FACE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/face-a-face}"
PATH="$TOOLS/bin:$PATH"

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf '==> %s\n' "$*" >&2; }
die() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

expose() {
  mkdir -p "$TOOLS/bin" && ln -sf "$1" "$TOOLS/bin/" && hash -r
}

# from_conda PACKAGE PROGRAM
from_conda() {
  has micromamba || return 1
  say "Installing $1 from conda-forge into $TOOLS"
  micromamba create --quiet --yes --prefix "$TOOLS/conda/$2" --channel conda-forge "$1" >&2 &&
    expose "$TOOLS/conda/$2/bin/$2"
}

# from_npm PACKAGE PROGRAM
from_npm() {
  has npm || return 1
  say "Installing $1 from npm into $TOOLS"
  npm install --silent --prefix "$TOOLS/npm" "$1" >&2 && expose "$TOOLS/npm/node_modules/.bin/$2"
}

# from_cargo CRATE [OPTION...]. Light optimisation halves the wait, and the tools stay quick enough.
from_cargo() {
  say "Building $1 into $TOOLS (a few minutes, once)"
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    cargo install --quiet --force --root "$TOOLS" "$@" && hash -r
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
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] ||
    from_cargo wasm-bindgen-cli --version "$version" --bin wasm-bindgen
}

# Versions before 116 reject instructions that Rust emits.
need_wasm_opt() {
  local version
  version=$(wasm-opt --version 2>/dev/null | sed -n 's/^wasm-opt version \([0-9]*\).*/\1/p') || true
  [ "${version:-0}" -ge 116 ] ||
    from_conda binaryen wasm-opt || from_npm binaryen@121 wasm-opt || from_cargo wasm-opt
}

need_build_tools() {
  need_wasm_target
  has trunk || from_conda trunk=0.21 trunk || from_cargo trunk --version '^0.21' --locked
  need_wasm_bindgen
  need_wasm_opt
  need_node_packages
}

# The last resort, where there is no conda-forge: the Node project's own build, checked against its digest.
from_nodejs_org() {
  local site=https://nodejs.org/dist/latest-v22.x system digest file
  system=$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
  say "Installing Node from $site into $TOOLS"
  read -r digest file < <(curl -fsS "$site/SHASUMS256.txt" | grep "$system.tar.gz$") &&
    mkdir -p "$TOOLS/node" && curl -fsS "$site/$file" -o "$TOOLS/node.tar.gz" &&
    { sha256sum "$TOOLS/node.tar.gz" 2>/dev/null || shasum -a 256 "$TOOLS/node.tar.gz"; } | grep -q "^$digest" &&
    tar -xzf "$TOOLS/node.tar.gz" -C "$TOOLS/node" --strip-components 1 && expose "$TOOLS/node/bin/node"
}

need_node() {
  has npm && node -e 'const [major, minor] = process.versions.node.split("."); process.exit(major * 100 + +minor < 2012 ? 1 : 0)' 2>/dev/null && return
  from_conda 'nodejs>=20.12' node || from_nodejs_org || die "install Node 20.12 or later: https://nodejs.org"
  expose "$(dirname "$(readlink "$TOOLS/bin/node")")/npm"
  expose "$(dirname "$(readlink "$TOOLS/bin/node")")/npx"
}

need_node_packages() {
  need_node
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing the bundler and the test packages from npm into node_modules"
  npm ci --silent && cp package-lock.json node_modules/.installed-lock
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
  has shellcheck || from_conda shellcheck shellcheck || from_apt shellcheck ||
    die "install ShellCheck: https://www.shellcheck.net"
}
