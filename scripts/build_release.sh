#!/usr/bin/env bash
# Builds an executable, optimised and self-contained, and prints its path.  Usage: build_release.sh PRODUCT
set -euo pipefail
cd "$(dirname "$0")/.."
product=${1:?name the product to build: uigen or UIGenPluginTool}

flags=(--configuration release --product "$product" --scratch-path .build/dist -debug-info-format none)
if [ "$(uname)" = Darwin ]; then
  # macOS has the Swift runtime. The linker takes libyaml's archive only if it finds no dylib beside it.
  mkdir -p .build/static
  cp -f "$(pkg-config --variable=libdir yaml-0.1)/libyaml.a" .build/static/
  flags+=(-Xswiftc -L"$PWD/.build/static")
else
  flags+=(-Xswiftc -static-executable -Xlinker --strip-all)
fi
swift build "${flags[@]}" >&2
binary=$(swift build "${flags[@]}" --show-bin-path)/$product

# Such a binary would run here, and on no Mac without Homebrew's libyaml.
if [ "$(uname)" = Darwin ] && otool -L "$binary" | grep libyaml >&2; then
  echo "build_release: $product links libyaml's dylib, and not the archive in .build/static" >&2
  exit 1
fi
echo "$binary"
