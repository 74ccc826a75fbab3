#!/usr/bin/env bash
# Turns the builds of all systems in FOLDER into a release's files, in FOLDER/release. They will be served from URL.
# FOLDER has the archives of `make dist`, and the plugins' tool as tool-macos, tool-linux-aarch64 and tool-linux-x86_64.
set -euo pipefail
if [ $# -ne 4 ]; then
  echo "Usage: release.sh VERSION FOLDER HOMEPAGE URL" >&2
  exit 2
fi
version=$1 homepage=$3 url=$4
scripts=$(cd "$(dirname "$0")" && pwd)
cd "$2"
# Or the tar of macOS adds a ._ file for each file's attributes.
export COPYFILE_DISABLE=1

rm -rf release
mkdir release
python3 "$scripts/formula.py" --version "$version" --homepage "$homepage" --url "$url" uigen-*.tar.gz >release/uigen.rb
cp uigen-*.tar.gz release/

# package NAME [FLAG…]
package() {
  python3 "$scripts/bundle.py" --out release "${@:2}" \
    --tool tool-macos arm64-apple-macosx x86_64-apple-macosx \
    --tool tool-linux-aarch64 aarch64-unknown-linux-gnu \
    --tool tool-linux-x86_64 x86_64-unknown-linux-gnu >/dev/null
  tar -czf "release/uigen-prebuilt-$version-$1.tar.gz" -C release uigen-prebuilt
  rm -r release/uigen-prebuilt
}
package vendored
package repository --url "$url"
ls release
