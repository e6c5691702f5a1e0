# What the steps share. A step begins with `. "$(dirname "$0")/lib.sh"`, and is then in the checkout.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/../.."
. scripts/lib/roots.sh

checkout=$PWD
export JOBS=${JOBS:-$(nproc)}
# The step's own folder. It lasts, so that a second run does only what changed.
work=${CARDLATHE_PLATFORMS:-$HOME/.cache/cardlathe/platforms}/${0##*/}
mkdir -p "$work"

# copy_checkout FOLDER
# Only files whose content changed are written, and what Git ignores is left alone, so a build there stays warm.
copy_checkout() {
  scripts/setup platforms
  rsync --recursive --links --perms --checksum --delete-after --mkpath \
    --exclude=/.git --filter=':- .gitignore' "$checkout/" "$1/"
}

# test_summary LOG: ctest's count of the tests that passed.
test_summary() { grep 'tests passed' "$1" | tail -n 1; }

# test_preset NAME: builds and tests a preset of CMakePresets.json.
test_preset() {
  scripts/setup build test sanitize
  copy_checkout "$work/source"
  cd "$work/source"
  cmake --preset "$1" --log-level=WARNING >/dev/null
  cmake --build --preset "$1" --parallel "$JOBS" -- -k 0
  ctest --preset "$1" --parallel "$JOBS" --no-tests=error | tee "$work/tests.log"
}
