name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: test-${{ github.ref }}
  cancel-in-progress: true

jobs:
  linux:
    runs-on: ubuntu-latest
    # The scripts install Debian's packages. Ubuntu has its browsers only as snaps.
    container: rust:1.95-bookworm
    timeout-minutes: 120
    strategy:
      fail-fast: false
      matrix:
        script: [.ci/run, scripts/test-web, scripts/test-platforms]
    env:
      XDG_CACHE_HOME: /cache
      CARGO_TARGET_DIR: /cache/pivotbot/target
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - uses: actions/cache@v4
        with:
          path: |
            /cache/pivotbot/*target
            /cache/pivotbot/wasm-bindgen-*
          key: ${{ matrix.script }}-${{ hashFiles('Cargo.lock') }}
      - name: Let git read a checkout that belongs to another user
        run: git config --global --add safe.directory '*'
      - run: ${{ matrix.script }}
      - uses: actions/upload-artifact@v5
        if: ${{ !cancelled() }}
        with:
          name: screenshots-${{ strategy.job-index }}
          path: /cache/pivotbot/web-test/screenshots
          if-no-files-found: ignore

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
      - run: rustup default 1.95
      - uses: actions/cache@v4
        with:
          path: target
          key: ${{ matrix.os }}-${{ hashFiles('Cargo.lock') }}
      - run: cargo test --locked --no-fail-fast
