# shellcheck shell=bash
# Finds or installs the tools that the other scripts need. Sourced, not run.
# Each tool has one version, and any other on PATH is ignored. npm's are in package-lock.json.
cd "$(dirname "${BASH_SOURCE[0]}")/.." || exit
NODE_VERSION=20.20.2
TRUNK_VERSION=0.21.14
SHELLCHECK_VERSION=0.11.0
WASM_BINDGEN_VERSION=$(sed -n '/^name = "wasm-bindgen"$/{n;s/version = "\(.*\)"/\1/p;}' Cargo.lock)

TOOLS="${FACE_A_FACE_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/face-a-face}"
mkdir -p "$TOOLS/bin" && TOOLS=$(cd "$TOOLS" && pwd) || exit
export PATH="$TOOLS/bin:$PATH"

has() { command -v "$1" >/dev/null 2>&1; }
say() { printf '==> %s\n' "$*" >&2; }
die() { printf 'error: %s\n' "$*" >&2 && exit 1; }
is_at() { [[ " $("$1" --version 2>/dev/null | tr '\n' ' ') " == *[\ v]"$2 "* ]] && has "${1/node/npm}"; }
# Runs two functions at once. As a pipeline, Ctrl-C stops both, and pipefail fails if either does.
together() { { "$1" >&3 | "$2"; } 3>&1; }

# need PROGRAM VERSION: the one rule. Ready-built if it can be, and compiled if it must be.
need() {
  is_at "$@" && return
  for route in from_conda from_makers from_source; do
    rm -rf "${TOOLS:?}/$1"
    "$route" "$@" >&2 || continue
    find "$TOOLS/$1" -maxdepth 3 ! -type d \( -name "$1" -o -name 'np[mx]' \) -exec ln -sf {} "$TOOLS/bin/" \;
    hash -r && is_at "$@" && return
  done
  die "could not install $1 $2: put that version on PATH"
}

from_conda() {
  has micromamba && [ "$1" != wasm-bindgen ] || return
  say "Installing $1 $2 from conda-forge into $TOOLS"
  micromamba create --quiet --yes --prefix "$TOOLS/$1" --channel conda-forge "${1/node/nodejs}==$2"
}

from_makers() {
  local github=${FACE_A_FACE_GITHUB:-https://github.com} archive=$TOOLS/$1/archive os cpu target url digests digest
  os=$(uname -s | tr '[:upper:]' '[:lower:]') cpu=$(uname -m | sed s/arm64/aarch64/)
  target=$cpu-$(sed 's/linux/unknown-linux-musl/; s/darwin/apple-darwin/' <<<"$os")
  case $1 in
    node) url=${NODEJS_ORG_MIRROR:-https://nodejs.org/dist}/v$2/node-v$2-$os-$(sed 's/86_//; s/aarch/arm/' <<<"$cpu").tar.gz digests=${url%/*}/SHASUMS256.txt ;;
    trunk) url=$github/trunk-rs/trunk/releases/download/v$2/trunk-$target.tar.gz digests=$url.sha256 ;;
    wasm-bindgen) url=$github/wasm-bindgen/wasm-bindgen/releases/download/$2/wasm-bindgen-$2-$target.tar.gz digests=$url.sha256sum ;;
    shellcheck) url=$github/koalaman/shellcheck/releases/download/v$2/shellcheck-v$2.$os.$cpu.tar.xz digests= ;;
  esac
  say "Downloading $url into $TOOLS"
  download --create-dirs --output "$archive" "$url" || return
  digest=$({ sha256sum || shasum -a 256; } <"$archive" 2>/dev/null | cut -c -64)
  [[ -z $digests || $(download "$digests") == *"${digest:?}"* ]] || { say "It doesn't match its published digest" && return 1; }
  tar -xf "$archive" -C "$TOOLS/$1" && rm "$archive"
}

# It gives up soon on a network that is closed, or that has stalled.
download() { curl --fail --silent --show-error --location --connect-timeout 5 --speed-time 20 "$@"; }

# Trunk only runs the other tools, so it needs neither optimising nor the features that download them.
from_source() {
  local crate
  case $1 in
    trunk) crate=("trunk@$2" --no-default-features --config=profile.release.{opt-level=0,'lto="off"',codegen-units=16}) ;;
    wasm-bindgen) crate=(--path scripts/wasm-bindgen --profile tool) ;;
    *) return 1 ;;
  esac
  say "Compiling $1 $2 into $TOOLS instead, once"
  cargo install --quiet --locked --root "$TOOLS/$1" "${crate[@]}"
}

need_wasm_target() {
  has cargo || die "Rust is required: https://rustup.rs"
  local target=wasm32-unknown-unknown toolchain=$TOOLS/conda/rust
  [ -d "$(rustc --print target-libdir --target $target)" ] && return
  if [ ! -x "$toolchain/bin/rustc" ]; then
    has rustup && rustup target add $target && return
    say "Installing a Rust toolchain with the wasm32 target from conda-forge into $TOOLS"
    micromamba create --quiet --yes --prefix "$toolchain" --channel conda-forge rust=1.96 rust-std-$target=1.96 >&2 ||
      die "could not add Rust's $target target"
  fi
  PATH="$toolchain/bin:$PATH"
  # That toolchain expects its own C compiler as the linker for build scripts; the system's will do.
  export "CARGO_TARGET_$(rustc --print host-tuple | tr a-z- A-Z_)_LINKER=cc"
}

need_node_packages() {
  need node $NODE_VERSION
  cmp -s package-lock.json node_modules/.installed-lock && return
  say "Installing wasm-opt, the bundler and the test packages from npm into node_modules"
  npm ci --include=dev --loglevel=error >&2 || die "could not install the packages of package-lock.json"
  cp package-lock.json node_modules/.installed-lock
}

# Only as root (a container, CI): these scripts never ask for a password.
from_apt() {
  has apt-get && [ "$(id -u)" = 0 ] && say "Installing the system package $1" && apt-get update -qq >&2 &&
    DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$1" >/dev/null && command -v "$1"
}

first_program() {
  for candidate in "$@"; do command -v "$candidate" && return; done
  return 1
}

need_chromium() {
  CHROMIUM=$(first_program "${CHROMIUM:-chromium}" chromium-browser google-chrome \
    /Applications/{Chromium.app/Contents/MacOS/Chromium,"Google Chrome.app/Contents/MacOS/Google Chrome"} ||
    from_apt chromium ||
    { npx playwright install chromium >&2 && node -p 'require("@playwright/test").chromium.executablePath()'; }) ||
    die "install Chromium or Chrome, or set CHROMIUM to its path"
  export CHROMIUM
}

need_browsers() {
  need_node_packages
  # With no window to draw, it opens a page for a third of the work. A chosen CHROMIUM stands in for it.
  CHROMIUM_SHELL=$(first_program "${CHROMIUM_SHELL:-${CHROMIUM:-chromium-headless-shell}}" ||
    from_apt chromium-headless-shell) || true
  need_chromium
  FIREFOX=$(first_program "${FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox ||
    from_apt firefox-esr) || say "No Firefox found: install it, or set FIREFOX to its path, to run its smoke test"
  export CHROMIUM_SHELL FIREFOX
}

need_shellcheck() { need shellcheck $SHELLCHECK_VERSION; }
need_trunk() { need trunk $TRUNK_VERSION; }
need_wasm_bindgen() { cargo fetch --quiet --locked && need wasm-bindgen "$WASM_BINDGEN_VERSION"; }
need_rust_tools() { together need_trunk need_wasm_bindgen; }

# need_build_tools [need_browsers]. The downloads go on while a tool compiles.
# shellcheck disable=SC2120
need_build_tools() {
  need_wasm_target
  together need_rust_tools "${1:-need_node_packages}"
  hash -r
  # Again, since the variables that it set stayed in its half of the pipeline.
  "${1:-need_node_packages}"
}
