# shellcheck shell=bash
# What the other scripts share: installing packages, and building.

set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
build=${PTX2IR_BUILD_DIR:-build}

# Enough to configure and build everything, tests included.
packages=(clang-22 cmake g++ libcli11-dev libgmock-dev libgtest-dev
  libomp-22-dev libopenblas-dev llvm-22-dev llvm-22-tools ninja-build pkgconf
  python3)
# For the riscv64 and aarch64 back ends. g++ serves the machine's own.
cross_packages=(lld-22 qemu-user)
if [ "$(uname -m)" != aarch64 ]; then
  cross_packages+=(gcc-aarch64-linux-gnu libc6-dev-arm64-cross)
fi
if [ "$(uname -m)" != riscv64 ]; then
  cross_packages+=(gcc-riscv64-linux-gnu libc6-dev-riscv64-cross)
fi

as_root() {
  if [ "$(id -u)" = 0 ]; then
    "$@"
  else
    sudo "$@"
  fi
}

is_debian() { grep -qsx 'ID=debian' /etc/os-release; }

# Debian 12 has LLVM 22 in its security suite, which a bare system may not list.
add_security_suite_if_needed() {
  if [ -n "$(apt-cache madison clang-22)" ]; then
    return
  fi
  local codename list=/etc/apt/sources.list.d/ptx2ir-security.list
  codename=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release)
  echo "Adding Debian's $codename-security suite, in $list" >&2
  echo "deb http://deb.debian.org/debian-security $codename-security main" |
    as_root tee "$list" >/dev/null
  as_root apt-get update -qq
}

# install_packages [PACKAGE...]: on Debian, installs what is missing of the list
# above and of these.
install_packages() {
  set -- "${packages[@]}" "$@"
  if ! is_debian; then
    echo "This isn't Debian, so nothing is installed. CMake will name what it" \
      "lacks of: $*" >&2
    return
  fi
  local package missing=()
  for package in "$@"; do
    if [ "$(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null)" != installed ]; then
      missing+=("$package")
    fi
  done
  if [ ${#missing[@]} = 0 ]; then
    return
  fi
  echo "Installing ${missing[*]}" >&2
  # One broken third-party source shouldn't stop the rest from being used.
  as_root apt-get update -qq || true
  add_security_suite_if_needed
  as_root env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qq --no-install-recommends "${missing[@]}"
}

# Gives the build folder a Python of its own, in $venv, with requirements.txt.
install_python() {
  install_packages python3-dev python3-venv
  venv=$(realpath -m "$build/venv")
  local wanted=tools/scripts/requirements.txt
  cmp -s "$wanted" "$venv/requirements.txt" || {
    python3 -m venv "$venv" &&
      "$venv/bin/pip" install -q --disable-pip-version-check -r "$wanted" &&
      cp "$wanted" "$venv"
  }
}

# configure CMAKE-OPTION...
configure() {
  local generator=()
  if [ ! -f "$build/CMakeCache.txt" ] && command -v ninja >/dev/null; then
    generator=(-G Ninja)
  fi
  cmake -S . -B "$build" "${generator[@]}" "$@"
}

# compile TARGET...
compile() { cmake --build "$build" -j "$(nproc)" --target "$@"; }
