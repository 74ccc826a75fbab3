#!/usr/bin/env bash
# Builds one self-contained binary, and lays it out under dist/NAME with its man page and completions.
# Prints the folder.
set -euo pipefail
cd "$(dirname "$0")/.."

uigen=$(scripts/build_release.sh uigen)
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
