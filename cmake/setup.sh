# shellcheck shell=bash
# The set-up that ./run, ./check and .ci/run share. It talks on stderr only, and never reads the
# standard input that is meant for the program. The caller sets $root.

: "${root:?}"
build=$root/build

say() { printf 'standoff: %s\n' "$*" >&2; }

die() {
  say "$@"
  exit 3
}

# Prints the packages of the given stages.
packages_of() {
  local stage package
  while read -r stage package; do
    if [[ " $* " == *" $stage "* ]]; then printf '%s\n' "$package"; fi
  done <"$root/cmake/packages.txt"
}

is_installed() {
  [[ $(dpkg-query --show --showformat='${db:Status-Status}' "$1" 2>/dev/null) == installed* ]]
}

# Installs what is missing for the given stages. Without apt, it trusts the system to have them.
install_packages() {
  command -v apt-get >/dev/null || return 0
  local package missing=() as_root=()
  for package in $(packages_of "$@"); do
    is_installed "$package" || missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0

  if ((EUID != 0)); then
    command -v sudo >/dev/null || die "as root, please run: apt-get install ${missing[*]}"
    as_root=(sudo)
  fi
  say "installing${as_root[*]:+ with sudo}: ${missing[*]}"
  "${as_root[@]}" apt-get update -qq >&2 </dev/null || say "apt-get update failed; trying anyway"
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2 </dev/null ||
    die "could not install them; please run: apt-get install ${missing[*]}"
}

# A copied or moved checkout has a build folder that still names the old place.
is_configured() {
  [[ -f $build/build.ninja ]] &&
    grep -qsxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$build/CMakeCache.txt"
}

# configure STAGES [CMAKE_ARGUMENT...]
configure() {
  local stages=$1 log
  shift
  is_configured || set -- --fresh "$@"
  if log=$(cmake -S "$root" --preset release "$@" 2>&1 </dev/null); then return 0; fi
  printf '%s\n' "$log" >&2
  rm -f "$build/build.ninja"
  command -v apt-get >/dev/null && die "CMake failed; its message is above"
  die "this system has no apt; please install its equivalents of these Debian packages:" \
    "$(packages_of "$stages" | tr '\n' ' ')"
}

# Holds the build folder until the descriptor is closed, so that parallel runs build only once.
lock_build() {
  mkdir -p "$build" || die "cannot create $build"
  exec 9>>"$build/.lock"
  if command -v flock >/dev/null; then flock 9; fi
}

unlock_build() { exec 9>&-; }

is_fresh() {
  is_configured && [[ $(ninja -C "$build" -n "$1" 2>&1) == *"no work to do"* ]]
}

build_target() {
  say "building $1"
  # Huge pages make the compiler a little quicker.
  GLIBC_TUNABLES=${GLIBC_TUNABLES:-glibc.malloc.hugetlb=1} \
    ninja -C "$build" "$1" >&2 </dev/null || die "the build failed; its message is above"
}
