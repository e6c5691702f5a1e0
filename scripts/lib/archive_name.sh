# shellcheck shell=bash
# The version that this source has, and the name of its portable archive's one folder.
version=$(sed -n 's/^project(cardlathe VERSION \([0-9.]*\).*/\1/p' "$(dirname "${BASH_SOURCE[0]}")/../../CMakeLists.txt")
archive_name=cardlathe-$version-linux-x86_64
