name: Release
on:
  push:
    tags: ["[0-9]+.[0-9]+.[0-9]+"]
permissions:
  contents: read
defaults:
  run:
    shell: bash

jobs:
  # Homebrew's libyaml has one architecture, so each is built on a machine of its own.
  build:
    strategy:
      matrix:
        include:
          - { name: macos-arm64, runner: macos-15, container: "" }
          - { name: macos-x86_64, runner: macos-15-intel, container: "" }
          - { name: linux-aarch64, runner: ubuntu-24.04-arm, container: "swift:6.3-bookworm" }
          - { name: linux-x86_64, runner: ubuntu-24.04, container: "swift:6.3-bookworm" }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - name: Check that the tag is the version
        run: grep -F "let version = \"$GITHUB_REF_NAME\"" Sources/UIGenRuntime/Namespace.swift
      - if: runner.os == 'Linux'
        run: apt-get update -qq && apt-get install -y -qq make
      - run: make dist
      - name: Build the plugins' tool
        run: |
          tool=$(scripts/build_release.sh UIGenPluginTool)
          cp "$tool" "dist/tool-${{ matrix.name }}"
      - uses: actions/upload-artifact@v7
        with:
          name: ${{ matrix.name }}
          path: |
            dist/*.tar.gz
            dist/tool-*
          if-no-files-found: error

  publish:
    needs: build
    runs-on: macos-15
    timeout-minutes: 15
    permissions:
      contents: write
    env:
      HOMEPAGE: ${{ github.server_url }}/${{ github.repository }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v8
        with:
          path: dist
          merge-multiple: true
      - name: Make the Mac's tool universal
        run: lipo -create dist/tool-macos-arm64 dist/tool-macos-x86_64 -output dist/tool-macos
      - name: Write the bundle, its packages and the formula
        run: scripts/release.sh "$GITHUB_REF_NAME" dist "$HOMEPAGE" "$HOMEPAGE/releases/download/$GITHUB_REF_NAME"
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/release/* --draft --verify-tag --generate-notes
