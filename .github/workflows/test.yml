name: Test
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read

jobs:
  linux:
    name: Swift 6.1 on Linux
    runs-on: ubuntu-24.04
    # Debian, since Ubuntu's Chromium is a snap, which a container can't run.
    container: swift:6.1-bookworm
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          # Some tests read the last release from git.
          fetch-depth: 0
      # Debian's own Node is too old.
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      - run: apt-get update -qq && apt-get install -y -qq make
      - run: git config --global --add safe.directory '*'
      - run: make test

  macos:
    name: macOS
    runs-on: macos-26
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - run: make demo
      - run: make test
