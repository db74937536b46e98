# What scripts/run, scripts/test and .ci/run share. Everything here writes to stderr.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)

packages_to_run=(g++ cmake ninja-build qt6-base-dev libqt6opengl6-dev qt6-qpa-plugins libglm-dev nlohmann-json3-dev
    libtinygltf-dev zlib1g-dev libsdl2-dev libopenexr-dev libegl-dev libgl1-mesa-dri fonts-dejavu-core ffmpeg)
packages_to_test=(xvfb xauth x11-xserver-utils openbox glslang-tools nodejs python3 chromium dbus-daemon)

install_missing() {
    if ! command -v apt-get >/dev/null; then
        echo "There is no apt here. These Debian packages, or their like, are needed: $*" >&2
        return
    fi
    local missing=() package present sudo=()
    # A package that another provides counts too, as libqt6opengl6-dev does on Debian 13.
    present=$(dpkg-query -W -f '${db:Status-Status} ${Package} ${Provides} \n' | sed -n 's/,/ /g; s/^installed//p')
    for package in "$@"; do
        [[ $present == *" $package "* ]] || missing+=("$package")
    done
    ((${#missing[@]} > 0)) || return 0
    echo "Installing system packages: ${missing[*]}" >&2
    ((EUID == 0)) || sudo=(sudo)
    "${sudo[@]}" apt-get update -qq >&2 </dev/null
    "${sudo[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null
}

# Copies the libraries that are only headers into a prefix, so that a cross compiler need not see the system's others.
copy_headers() {
    mkdir -p "$1/include" "$1/share/cmake/glm" "$1/share/cmake/nlohmann_json"
    cp -ru /usr/include/{glm,nlohmann,tiny_gltf.h} "$1/include"
    cp -u /usr/share/cmake/nlohmann_json/* "$1/share/cmake/nlohmann_json"
    echo "add_library(glm::glm INTERFACE IMPORTED)
target_include_directories(glm::glm INTERFACE \"$1/include\")" >"$1/share/cmake/glm/glmConfig.cmake"
}

build() {
    if [[ ! -e $root/build/Makefile && ! -e $root/build/build.ninja ]]; then
        cmake -S "$root" -B "$root/build" -G Ninja -DCMAKE_BUILD_TYPE=Release >&2
    fi
    cmake --build "$root/build" --parallel "$(nproc)" --target "$1" >&2 </dev/null
}
