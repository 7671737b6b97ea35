# Builds and tests Carom with the commands of docs/developers/building.md, and keeps what a user could download.
name: Build

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  checks:
    name: All checks on Debian 12
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: ./dev portability

  ubuntu:
    name: Ubuntu 24.04
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: ./dev test
      - run: ./dev package
      # An uploaded folder loses its permissions, and an archive keeps them.
      - run: tar -C build/package -caf build/package/carom-portable.tar.xz carom-portable
      - uses: actions/upload-artifact@v4
        with:
          name: carom-linux
          path: |
            build/package/carom_*.deb
            build/package/carom-portable.tar.xz

  conda:
    name: conda-forge
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          environment-file: environment.yml
      - run: micromamba run -n carom ./dev test

  windows:
    name: Windows with MSYS2
    runs-on: windows-latest
    defaults:
      run:
        shell: msys2 {0}
    steps:
      - uses: actions/checkout@v4
      - uses: msys2/setup-msys2@v2
        with:
          msystem: UCRT64
          pacboy: >-
            gcc:p cmake:p ninja:p pkgconf:p harfbuzz:p boost:p cminpack:p libzip:p expat:p ffmpeg:p nlohmann-json:p poppler:p python:p
            qt6-base:p qt6-charts:p qt6-svg:p qt6-tools:p qt6-translations:p
      - run: cmake --preset release
      - run: cmake --build --preset release
      - run: ctest --preset release
      - run: cmake --install build/release --prefix "$PWD/build/Carom"
      - name: Draw a chart with the installed program, outside MSYS2
        shell: cmd
        run: build\Carom\bin\carom.com run disks --chart chart.png
      - uses: actions/upload-artifact@v4
        with:
          name: carom-windows
          path: build/Carom

  macos:
    name: macOS with Homebrew
    runs-on: macos-latest
    steps:
      - uses: actions/checkout@v4
      - run: brew install cmake ninja pkgconf harfbuzz boost cminpack libzip expat ffmpeg nlohmann-json poppler qt
      - run: cmake --preset release -DCMAKE_PREFIX_PATH="$(brew --prefix)"
      - run: cmake --build --preset release
      - run: ctest --preset release
      - run: cmake --install build/release --prefix "$PWD/build/Carom"
      - run: codesign --force --deep --sign - build/Carom/carom.app
      - run: build/Carom/carom.app/Contents/MacOS/carom run disks --chart chart.png
      - run: hdiutil create -srcfolder build/Carom -volname Carom build/Carom.dmg
      - uses: actions/upload-artifact@v4
        with:
          name: carom-macos
          path: build/Carom.dmg
