name: Build

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle needs a C library at least as new as its builder's, so it is built on an old one.
        system: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 40
    env:
      ORT_DISABLE_TELEMETRY: "1"
      # Only a release carries the language model.
      CDED_LIGHT: ${{ github.ref_type == 'tag' && '0' || '1' }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: Lint, test, build and self-test
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          awk '!/^#/ { print $2 }' packaging/qt-libraries.txt | xargs sudo apt-get install -y fonts-dejavu-core
          .ci/run
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --no-progress -y
      - name: Build and self-test
        if: runner.os != 'Linux'
        run: python packaging/launch.py bundle
      - uses: actions/upload-artifact@v4
        with:
          name: cded-desktop-${{ runner.os }}
          path: dist/cded-desktop-*
          compression-level: 0
          if-no-files-found: error
