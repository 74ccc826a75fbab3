#!/usr/bin/env bash
# Installs what is missing of the parts named; they are listed at the end. Linters and test tools go into $UIGEN_TOOLS.
set -euo pipefail
cd "$(dirname "$0")/.."
tools=${UIGEN_TOOLS:-$PWD/.tools}

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
  echo "setup: $1" >&2
  exit 1
}

# system_install DEBIAN_PACKAGES HOMEBREW_PACKAGES
system_install() {
  if has apt-get; then
    local as_root=(env)
    [ "$(id -u)" = 0 ] || as_root=(sudo env)
    "${as_root[@]}" apt-get update -qq
    # shellcheck disable=SC2086
    "${as_root[@]}" DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $1
  elif has brew; then
    # shellcheck disable=SC2086
    brew install $2
  else
    fail "neither apt-get nor brew is here; install what Debian calls '$1', and run this again"
  fi
}

setup_libyaml() {
  has swift || fail "Swift 6.1 or later is needed: see https://www.swift.org/install"
  pkg-config --exists yaml-0.1 2>/dev/null || system_install "libyaml-dev pkg-config" "libyaml pkgconf"
}

# The interpreter alone. The one that comes with Xcode is 3.9.
setup_python3() {
  local check='import ensurepip, sys; sys.exit(sys.version_info < (3, 11))'
  python3 -c "$check" 2>/dev/null && return
  system_install "python3 python3-venv" python
  hash -r
  python3 -c "$check" || fail "Python 3.11 or later is needed, and $(command -v python3) comes first on the PATH"
}

# setup_python REQUIREMENTS
setup_python() {
  local installed=$tools/python/${1//\//-}
  cmp -s "$1" "$installed" && return
  setup_python3
  [ -x "$tools/python/bin/pip" ] || python3 -m venv "$tools/python"
  "$tools/python/bin/pip" install --quiet --disable-pip-version-check -r "$1"
  cp "$1" "$installed"
}

setup_js() {
  local biome=2.4.10 typescript=5.9.3 esbuild=0.28.0
  [ -x "$tools/js/bin/biome" ] && [ -x "$tools/js/bin/tsc" ] && [ -x "$tools/js/bin/esbuild" ] && return
  if has micromamba; then
    micromamba create --quiet --yes --prefix "$tools/js" --channel conda-forge \
      "biome=$biome" "typescript=$typescript" "esbuild=$esbuild" nodejs
  else
    has npm || system_install "nodejs npm" node
    npm install --global --prefix "$tools/js" "@biomejs/biome@$biome" "typescript@$typescript" "esbuild@$esbuild"
  fi
}

setup_kotlin() {
  local kotlin=2.3.20 ktlint=1.8.0 home=$tools/kotlin/libexec
  if [ ! -d "$home/kotlin" ]; then
    if has micromamba; then
      micromamba create --quiet --yes --prefix "$tools/kotlin" --channel conda-forge --no-deps \
        "kotlin=$kotlin" "ktlint=$ktlint"
    else
      { has curl && has unzip; } || system_install "ca-certificates curl unzip" ""
      curl --fail --silent --show-error --location --create-dirs \
        --output "$home/ktlint/ktlint-cli-all.jar" "https://github.com/pinterest/ktlint/releases/download/$ktlint/ktlint" \
        --output "$home/kotlin.zip" \
        "https://github.com/JetBrains/kotlin/releases/download/v$kotlin/kotlin-compiler-$kotlin.zip"
      unzip -q -o "$home/kotlin.zip" -d "$home"
      mv "$home/kotlinc" "$home/kotlin"
    fi
  fi
  # A Mac has a `java` even without a JDK, and Homebrew leaves its own off the PATH.
  javac -version >/dev/null 2>&1 && return
  system_install default-jdk-headless openjdk@21
  has apt-get || ln -sf "$(brew --prefix openjdk@21)"/bin/{java,javac,javap} "$home/kotlin/bin"
}

setup_chromium() {
  if [ "$(uname)" = Darwin ]; then
    # Homebrew's cask is disabled. With no chromium on the PATH, the tests take Playwright's own.
    setup_python requirements-dev.txt
    "$tools/python/bin/playwright" install --only-shell chromium
  else
    has chromium || system_install chromium ""
  fi
}

setup_linters() {
  local PATH=$tools/linters/bin:$PATH
  has actionlint && has shellcheck && return
  if has micromamba; then
    micromamba create --quiet --yes --prefix "$tools/linters" --channel conda-forge actionlint=1.7.12 shellcheck=0.11.0
  elif has brew; then
    brew install actionlint shellcheck
  else
    fail "neither micromamba nor brew is here; install actionlint and shellcheck, and run this again"
  fi
}

# The tests of the transport in a real engine, which run on Linux only.
setup_webkit() {
  [ "$(uname)" = Linux ] || return 0
  { has Xvfb && dpkg -s libwebkit2gtk-4.1-0 >/dev/null 2>&1; } || system_install "libwebkit2gtk-4.1-0 xvfb" ""
}

setup_peers() {
  { has flatc && has g++ && pkg-config --exists simdjson; } ||
    system_install "flatbuffers-compiler libsimdjson-dev g++" "flatbuffers simdjson"
  [ "$(uname)" = Darwin ] || has valgrind || system_install valgrind ""
  setup_python Benchmarks/requirements.txt
  # JetBrains' kernel for Jupyter has the jars of kotlinx.serialization 1.9.0, which spares a Maven client.
  [ -d "$tools/kotlinx" ] || "$tools/python/bin/pip" install --quiet --disable-pip-version-check --no-deps \
    --target "$tools/kotlinx" kotlin-jupyter-kernel==0.19.0.944
}

for part in "$@"; do
  case $part in
    python) setup_python requirements-dev.txt ;;
    libyaml | python3 | js | kotlin | chromium | webkit | linters | peers) "setup_$part" ;;
    *) fail "there is nothing called '$part' to set up" ;;
  esac
done
