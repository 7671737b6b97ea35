# Everything that building and testing Carom needs, with no root. See docs/developers/building.md.
name: carom
channels:
  - conda-forge
  - nodefaults
dependencies:
  - gxx=15
  - binutils
  - cmake>=3.25
  - ninja
  - pkg-config
  - qt6-main=6.11
  - qt6-charts=6.11
  - harfbuzz
  - glib # HarfBuzz's pkg-config file names its headers.
  - libgl-devel
  - libboost-devel
  - cminpack
  - libzip
  - ffmpeg
  - expat
  - nlohmann_json
  - font-ttf-dejavu
  - python
  - poppler
