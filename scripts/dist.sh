#!/usr/bin/env bash
# Builds one self-contained binary, and lays it out under dist/NAME with its man page and completions.
# Prints the folder.
set -euo pipefail
cd "$(dirname "$0")/.."

flags=(--configuration release --product uigen --scratch-path .build/dist -debug-info-format none)
if [ "$(uname)" = Darwin ]; then
  # macOS has the Swift runtime. The linker takes libyaml's archive only if it finds no dylib beside it.
  mkdir -p .build/static
  cp -f "$(pkg-config --variable=libdir yaml-0.1)/libyaml.a" .build/static/
  flags+=(-Xswiftc -L"$PWD/.build/static")
else
  flags+=(-Xswiftc -static-executable -Xlinker --strip-all)
fi
swift build "${flags[@]}" >&2
uigen=$(swift build "${flags[@]}" --show-bin-path)/uigen

version=$("$uigen" --version)
folder=dist/uigen-${version#uigen }-$(uname -s | tr '[:upper:]' '[:lower:]')-$(uname -m)
rm -rf "$folder"
mkdir -p "$folder"/{bin,share/{man/man1,bash-completion/completions,zsh/site-functions,fish/vendor_completions.d,doc/uigen}}
cp "$uigen" "$folder/bin/"
cp LICENSE "$folder/share/doc/uigen/"
"$uigen" manual >"$folder/share/man/man1/uigen.1"
"$uigen" completions bash >"$folder/share/bash-completion/completions/uigen"
"$uigen" completions zsh >"$folder/share/zsh/site-functions/_uigen"
"$uigen" completions fish >"$folder/share/fish/vendor_completions.d/uigen.fish"
echo "$folder"
