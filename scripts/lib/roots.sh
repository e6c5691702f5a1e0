# Bare Debian systems in a folder. Making and entering one needs root.

# make_root FOLDER RELEASE: does nothing if the root is there already.
make_root() {
  local root=$1 release=$2
  if [ ! -e "$root/.complete" ]; then
    scripts/setup check-install
    rm -rf --one-file-system "$root"
    mkdir -p "$root"
    unshare --mount debootstrap --variant=minbase "$release" "$root" >/dev/null
    echo force-unsafe-io >"$root/etc/dpkg/dpkg.cfg.d/fast"
    printf '#!/bin/sh\n# No package may start a service.\nexit 101\n' >"$root/usr/sbin/policy-rc.d"
    chmod +x "$root/usr/sbin/policy-rc.d"
    touch "$root/.complete"
  fi
  cp /etc/resolv.conf /etc/hosts "$root/etc/"
}

# in_bare_root FOLDER SCRIPT: runs bash there, with nothing mounted and none of our environment but JOBS and the proxy.
in_bare_root() {
  chroot "$1" env -i PATH=/usr/local/bin:/usr/sbin:/usr/bin:/sbin:/bin HOME=/root DEBIAN_FRONTEND=noninteractive \
    ${JOBS:+JOBS="$JOBS"} ${http_proxy:+http_proxy="$http_proxy"} bash -eo pipefail -c "$2"
}

# in_root FOLDER SCRIPT: the same with /proc and /dev. The mounts are private to the script, and end with it.
in_root() {
  unshare --mount bash -ec "$(declare -f in_bare_root)"'
    mount --rbind /proc "$1/proc"
    mount --rbind /dev "$1/dev"
    in_bare_root "$@"' in_root "$@"
}

# install_in_root FOLDER PACKAGE...
install_in_root() {
  in_bare_root "$1" "apt-get update -qq; apt-get install -y -qq --no-install-recommends ${*:2}" >/dev/null
}
