#!/usr/bin/env bash
# Runs the demo program, validates its log, and then validates a broken copy.  Usage: run.sh UIGEN [SWIFT_FLAG…]
set -euo pipefail
uigen=$1
shift
log=Examples/Demo/.build/demo.jsonl
broken=Examples/Demo/.build/broken.jsonl

step() { printf '\n== %s\n' "$1"; }

step "Building the program in Examples/Demo"
swift build --package-path Examples/Demo "$@"

step "Its log: a screen with a button from Posts, and a tap on that button"
Examples/Demo/.build/debug/Demo | tee "$log"

step "uigen validate, on that log"
"$uigen" validate "$log" --schema schemas/social --strict

step "uigen validate, on a copy with a wrong type, a misspelt case and a tap on a node that isn't there"
sed -e '1s/\["spacing",16\]/["spacing","wide"]/' -e '1s/"appeared"/"apeared"/' -e '2s/Button0/Button1/' "$log" >"$broken"
status=0
"$uigen" validate "$broken" --schema schemas/social --strict || status=$?
if [ "$status" -ne 1 ]; then
  echo "The broken copy should have given status 1, not $status." >&2
  exit 1
fi
printf '\nThose errors are meant: in CI they would fail the build, with status 1.\n'
