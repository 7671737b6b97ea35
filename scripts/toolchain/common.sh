# shellcheck shell=bash
# What the toolchains of all packages share: the pinned sources, and the recipes that build them as static libraries.
#
# A target's script sets `target`, sources this file, sets `crossFile` to its CMake toolchain file, and runs the recipes
# through `step`. Sources and Qt's host tools are shared. Each target's libraries go to build/toolchain/<target>/prefix.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
patches=$root/scripts/toolchain/patches
cache=$root/build/toolchain
work=$cache/${target:?}
prefix=$work/prefix
jobs=${CMAKE_BUILD_PARALLEL_LEVEL:-$(getconf _NPROCESSORS_ONLN)}
qtVersion=6.8.2

# For each of Debian's source packages: the release that has it, its upstream archive, and that archive's SHA-256.
declare -A sources=(
    [qt6-base]="trixie qt6-base_$qtVersion+dfsg.orig.tar.xz e0dddfea4dabb8ae4ad9224d674bef21cd101a6a5126fe988e3af69b251260b8"
    [qt6-charts]="trixie qt6-charts_$qtVersion.orig.tar.xz ec7c84da1a5d7b2f8cea610df6f993fa3c48990dc9f6bec995c69c5bfb34c55f"
    [qt6-svg]="trixie qt6-svg_$qtVersion.orig.tar.xz aa2579f21ca66d19cbcf31d87e9067e07932635d36869c8239d4decd0a9dc1fa"
    [cminpack]="trixie cminpack_1.3.6.orig.tar.gz 3c07fd21308c96477a2c900032e21d937739c233ee273b4347a0d4a84a32d09f"
    [ffmpeg]="trixie ffmpeg_7.1.5.orig.tar.xz de668509caf9e35e3cd162473441fdb29538c6d96ed080292b3cf9e6fc5d558f"
    [libzip]="trixie libzip_1.11.3.orig.tar.xz 9509d878ba788271c8b5abca9cfde1720f075335686237b7e9a9e7210fe67c1b"
    [zlib]="trixie zlib_1.3.dfsg+really1.3.1.orig.tar.gz 60dd315c07f616887caa029408308a018ace66e3d142726a97db164b3b8f69fb"
    [expat]="trixie expat_2.9.0.orig.tar.gz 6e8ce7b52ebbaa423c59becc7cf1e6875c42e49228c062ac8123c10e700cec27"
)

fail() {
    echo "toolchain: $*" >&2
    exit 1
}

# step RECIPE [ARGUMENTS]: runs a recipe, unless it has finished before with the same text, arguments and sources.
# A recipe that was stopped goes on in its build folder.
step() {
    local stamp=$work/done/$1 log=$work/logs/$1.log key
    key=$({ declare -f "$1" && echo "${@:2}" "${sources[@]}" && cat "$patches"/*; } | sha256sum)
    [ "$(cat "$stamp" 2>/dev/null)" != "$key" ] || return 0
    mkdir -p "$work/done" "$work/logs" "$prefix"/{include,lib/pkgconfig}
    echo "toolchain: $1" >&2
    # Inside a condition, the shell would ignore a failure in the middle of the recipe.
    set +e
    (
        set -e
        "$@"
    ) >"$log" 2>&1
    local status=$?
    set -e
    ((status == 0)) || { tail -n 30 "$log" >&2 && fail "$1 failed. The whole log is $log."; }
    echo "$key" >"$stamp"
}

# apt, with a list of sources and with state of its own, so that the system's are left as they are.
privateApt() {
    local state=$cache/apt
    apt-get -qq -o Dir::Etc::sourcelist="$state/sources.list" -o Dir::Etc::sourceparts=- \
        -o Dir::State::lists="$state/lists" -o Dir::Cache="$state/cache" -o APT::Sandbox::User="$(id -un)" "$@"
}

# download PACKAGE RELEASE, from the mirror that this machine's apt uses.
download() {
    local mirror
    # shellcheck disable=SC2016
    mirror=$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)
    [ -n "$mirror" ] || fail "apt knows no mirror of Debian. This needs Debian, after apt-get update."
    mkdir -p "$cache"/apt/{lists/partial,cache/archives/partial} "$cache/downloads"
    echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $mirror $2 main" >"$cache/apt/sources.list"
    privateApt --no-list-cleanup update
    (cd "$cache/downloads" && privateApt source --download-only --tar-only "$1")
}

# unpack PACKAGE: puts the pinned source, with its patch if it has one, in build/toolchain/sources/PACKAGE.
unpack() {
    local release archive checksum key folder=$cache/sources/$1 patch=$patches/$1.patch
    read -r release archive checksum <<<"${sources[$1]}"
    [ -f "$patch" ] || patch=/dev/null
    key=$(cat "$patch" - <<<"$checksum" | sha256sum)
    [ "$(cat "$folder/.unpacked" 2>/dev/null)" != "$key" ] || return 0
    archive=$cache/downloads/$archive
    sha256sum --check --status <<<"$checksum $archive" 2>/dev/null || download "$1" "$release"
    [ -f "$archive" ] || fail "Debian $release no longer has ${archive##*/}. Pin its successor in ${BASH_SOURCE[0]}."
    sha256sum --check --quiet <<<"$checksum $archive"
    rm -rf "$folder"
    mkdir -p "$folder"
    tar -xf "$archive" -C "$folder" --strip-components 1
    patch -d "$folder" -p 1 <"$patch"
    echo "$key" >"$folder/.unpacked"
}

# condaEnvironment NAME PACKAGE=VERSION: installs programs from conda-forge in build/toolchain/NAME.
condaEnvironment() {
    local folder=$cache/$1 installer
    ! compgen -G "$folder/conda-meta/${2/=/-}-*.json" >/dev/null || [ ! -f "$folder/.complete" ] || return 0
    installer=$(type -P micromamba mamba conda | sed -n 1p) || true
    [ -n "$installer" ] || fail "$2 comes from conda-forge. Install micromamba, mamba or conda, and try again."
    echo "toolchain: installing $2" >&2
    rm -rf "$folder"
    "$installer" create --yes --quiet --prefix "$folder" --override-channels --channel conda-forge "$2" >&2
    touch "$folder/.complete"
}

# cmakeLibrary PACKAGE FOLDER [OPTIONS]: builds and installs the CMake project in that folder of the package.
cmakeLibrary() {
    unpack "$1"
    cmake -S "$cache/sources/$1/$2" -B "$work/$1" -G Ninja -DCMAKE_TOOLCHAIN_FILE="${crossFile:?}" \
        -DCMAKE_BUILD_TYPE=Release -DBUILD_SHARED_LIBS=OFF -DCMAKE_INSTALL_PREFIX="$prefix" \
        -DCMAKE_INSTALL_LIBDIR=lib -DCMAKE_FIND_ROOT_PATH="$prefix" "${@:3}"
    cmake --build "$work/$1" --parallel "$jobs"
    cmake --install "$work/$1"
}

# describe NAME VERSION CFLAGS LIBS: writes pkg-config's file for a library that brings none.
describe() {
    printf 'Name: %s\nDescription: %s\nVersion: %s\nCflags: %s\nLibs: %s\n' "$1" "$1" "${@:2}" \
        >"$prefix/lib/pkgconfig/$1.pc"
}

# zlib CC AR FLAGS
zlib() {
    unpack zlib
    mkdir -p "$work/zlib"
    cd "$work/zlib"
    CC=$1 AR=$2 RANLIB="$2 s" CFLAGS="-O2 $3" "$cache/sources/zlib/configure" --static --prefix="$prefix"
    make -j "$jobs" install
}

libzip() {
    cmakeLibrary libzip . -DENABLE_{COMMONCRYPTO,GNUTLS,MBEDTLS,OPENSSL,WINDOWS_CRYPTO,BZIP2,LZMA,ZSTD}=OFF \
        -DBUILD_{TOOLS,REGRESS,OSSFUZZ,EXAMPLES,DOC}=OFF "$@"
}

expat() {
    cmakeLibrary expat expat -DEXPAT_BUILD_{TOOLS,EXAMPLES,TESTS,DOCS}=OFF -DEXPAT_SHARED_LIBS=OFF
}

# cminpack CC AR. Its own build makes four precisions of every solver, and Carom calls only one of them.
cminpack() {
    unpack cminpack
    mkdir -p "$work/cminpack"
    cd "$work/cminpack"
    "$1" -O2 -ffp-contract=off -DCMINPACK_NO_DLL -I"$cache/sources/cminpack" -c \
        "$cache/sources/cminpack"/{lmdif,lmpar,qrfac,qrsolv,enorm,dpmpar,fdjac2,covar}.c
    "$2" rcs "$prefix/lib/libcminpack.a" ./*.o
    cp "$cache/sources/cminpack/cminpack.h" "$prefix/include"
    describe cminpack 1.3.6 "-I$prefix/include -DCMINPACK_NO_DLL" "-L$prefix/lib -lcminpack"
}

# Boost and nlohmann's JSON are only headers, so the system's serve. They are linked in, because with /usr/include on
# the path the compiler would find the C library of the wrong system.
systemHeaders() {
    ln -sfn /usr/include/boost /usr/include/nlohmann "$prefix/include"
    local entry package library version
    for entry in 'Boost Boost::headers libboost-dev' 'nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev'; do
        read -r package library version <<<"$entry"
        version=$(dpkg-query --show --showformat '${source:Upstream-Version}' "$version")
        mkdir -p "$prefix/lib/cmake/$package"
        cat >"$prefix/lib/cmake/$package/${package}Config.cmake" <<CMAKE
if(NOT TARGET $library)
    add_library($library INTERFACE IMPORTED)
    target_include_directories($library INTERFACE "$prefix/include")
endif()
CMAKE
        cat >"$prefix/lib/cmake/$package/${package}ConfigVersion.cmake" <<CMAKE
set(PACKAGE_VERSION $version)
if(NOT PACKAGE_VERSION VERSION_LESS PACKAGE_FIND_VERSION)
    set(PACKAGE_VERSION_COMPATIBLE TRUE)
endif()
CMAKE
    done
}

# ffmpeg [OPTIONS]: only what reads the films and sounds of phones and cameras, and nothing under the GPL.
ffmpeg() {
    unpack ffmpeg
    mkdir -p "$work/ffmpeg"
    cd "$work/ffmpeg"
    local options=(--prefix="$prefix" --enable-cross-compile --enable-small --disable-everything
        --disable-{asm,autodetect,programs,doc,debug,network,avdevice,avfilter,postproc,iamf,runtime-cpudetect}
        '--enable-demuxer=mov,matroska,avi,ogg,mpegts,mpegps,wav,mp3,aac,flac'
        '--enable-decoder=h264,hevc,vp8,vp9,mjpeg,mpeg4,mpeg2video,aac,mp3float,flac,alac,vorbis,opus'
        '--enable-decoder=pcm_u8,pcm_s16le,pcm_s16be,pcm_s24le,pcm_s32le,pcm_f32le,pcm_f64le'
        '--enable-parser=h264,hevc,vp8,vp9,mjpeg,mpeg4video,mpegvideo,aac,mpegaudio,flac,vorbis,opus' "$@")
    if [ "$(cat options 2>/dev/null)" != "${options[*]}" ]; then
        "$cache/sources/ffmpeg/configure" "${options[@]}"
        echo "${options[*]}" >options
    fi
    make -j "$jobs" install
}

# qtBase [OPTIONS]
qtBase() {
    unpack qt6-base
    local unused=(sql network dbus testlib xml pkg_config gif ico jpeg textodfwriter textmarkdownwriter movie
        mimetype_database jalalicalendar hijricalendar islamiccivilcalendar transposeproxymodel
        concatenatetablesproxymodel systemtrayicon tuiotouch calendarwidget colordialog columnview commandlinkbutton
        datawidgetmapper datetimeedit dial dockwidget errormessage fontcombobox fontdialog keysequenceedit lcdnumber
        mdiarea progressdialog splashscreen syntaxhighlighter toolbox undoview wizard)
    # shellcheck disable=SC2046
    cmakeLibrary qt6-base . -DQT_HOST_PATH="$cache/host" -DQT_UNITY_BUILD=ON -DFEATURE_optimize_size=ON \
        -DQT_BUILD_{EXAMPLES,TESTS}=OFF -DQT_GENERATE_SBOM=OFF -DFEATURE_system_zlib=ON \
        $(printf -- '-DFEATURE_%s=OFF ' "${unused[@]}") "$@"
    # Gui holds HarfBuzz, so a program that calls it needs only the headers.
    mkdir -p "$prefix/include/harfbuzz" "$prefix/translations"
    cp "$cache"/sources/qt6-base/src/3rdparty/harfbuzz-ng/src/hb*.h "$prefix/include/harfbuzz"
    describe harfbuzz 0 "-I$prefix/include/harfbuzz" ""
    find "$cache/host" -name 'qtbase_*.qm' -exec cp {} "$prefix/translations" \;
}

qtModules() {
    local module
    for module in qt6-svg qt6-charts; do
        crossFile=$prefix/lib/cmake/Qt6/qt.toolchain.cmake cmakeLibrary $module . -DQT_UNITY_BUILD=ON \
            -DQT_GENERATE_SBOM=OFF
    done
}
