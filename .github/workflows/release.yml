# Builds and checks the web page, and the Windows and Linux packages that hold it, and attaches them to a release.
name: Release

on:
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  packages:
    name: The web page, and the packages for Windows and Linux
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates bzip2 zstd
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
      - uses: actions/cache@v4
        with:
          path: build/toolchain
          key: toolchain-${{ hashFiles('scripts/toolchain/**') }}
      - run: ./dev package --web --check
      - run: ./dev package --windows --check
      - run: ./dev package
      # An uploaded folder loses its permissions, and an archive keeps them.
      - run: tar -C build/package -caf build/package/carom-portable.tar.xz carom-portable
      - uses: actions/upload-artifact@v4
        with:
          name: carom-packages
          path: |
            build/package/carom.html
            build/package/carom-windows.zip
            build/package/carom_*.deb
            build/package/carom-portable.tar.xz

  attach:
    name: Attach them to the release
    if: github.event_name == 'release'
    needs: packages
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: carom-packages
      - run: gh release upload "$TAG" ./* --repo "$GITHUB_REPOSITORY" --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          TAG: ${{ github.event.release.tag_name }}
