# For a tag such as v0.1.0, builds an archive for each system and attaches them to a draft release.
name: Release

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - os: ubuntu-latest
            target: x86_64-unknown-linux-gnu
            # A program needs a glibc that is as new as the one that it was built with.
            container: rust:1.95-bookworm
          - os: windows-latest
            target: x86_64-pc-windows-msvc
            # Players then need no Visual C++ runtime.
            rustflags: -C target-feature=+crt-static
          - os: macos-latest
            target: aarch64-apple-darwin
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    timeout-minutes: 90
    env:
      RUSTFLAGS: ${{ matrix.rustflags }}
    steps:
      - uses: actions/checkout@v5
      - run: scripts/system-packages
        if: runner.os == 'Linux'
      - run: rustup default 1.95
      - run: cargo build --locked --release --target ${{ matrix.target }}
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.target }}
          path: |
            target/${{ matrix.target }}/release/pivotbot
            target/${{ matrix.target }}/release/pivotbot.exe
          if-no-files-found: error

  pack:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - uses: actions/download-artifact@v5
        with:
          path: programs
      - name: Pack each program with its docs and licences
        run: |
          for folder in programs/*; do
            scripts/release archives "$(basename "$folder")" "$folder"/pivotbot*
          done
      - uses: actions/upload-artifact@v5
        with:
          name: archives
          path: archives
      - run: gh release create "$GITHUB_REF_NAME" archives/* --draft --notes-file CHANGELOG.md
        if: github.ref_type == 'tag'
        env:
          GH_TOKEN: ${{ github.token }}
