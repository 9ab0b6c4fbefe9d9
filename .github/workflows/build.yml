name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

env:
  ORT_DISABLE_TELEMETRY: "1"
  # Only a release carries the language model.
  CDED_LIGHT: ${{ github.ref_type == 'tag' && '0' || '1' }}

jobs:
  linux:
    runs-on: ubuntu-latest
    # A bundle needs a C library at least as new as its builder's. An image stays when an old runner is retired.
    container:
      image: ubuntu:22.04
      # The tests and the check make namespaces, for a full disk and for no network.
      options: --privileged --init
    timeout-minutes: 60
    env:
      DEBIAN_FRONTEND: noninteractive
      LANG: C.UTF-8
    steps:
      - name: Install the tools and a screen
        run: |
          apt-get update
          apt-get install -y binutils ca-certificates fonts-dejavu-core git libsqlite3-0 xauth xvfb
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Lint, test, build, and self-test on a screen
        run: xvfb-run --auto-servernum --server-args="-screen 0 1366x768x24" .ci/run
      - uses: actions/upload-artifact@v4
        with:
          name: cded-desktop-Linux
          path: dist/cded-desktop-*
          compression-level: 0
          if-no-files-found: error

  windows-and-macos:
    strategy:
      fail-fast: false
      matrix:
        system: [windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress -y
      - name: Test
        run: python packaging/launch.py test
        env:
          PYTHONUTF8: "1"
          # The tests draw off screen, where Qt on Windows finds no fonts by itself.
          QT_QPA_FONTDIR: ${{ runner.os == 'Windows' && 'C:\Windows\Fonts' || '' }}
      - name: Build, and self-test on the screen
        if: ${{ !cancelled() }}
        run: python packaging/launch.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: cded-desktop-${{ runner.os }}
          path: dist/cded-desktop-*
          compression-level: 0
          if-no-files-found: error
