# shellcheck shell=bash
# Sourced by the checks of the packed package. It packs dist as it stands, so build first. It sets `root`, the
# checkout; `work`, a scratch folder outside it; and `tarball`.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$root"
npm pack --ignore-scripts --loglevel=error --pack-destination "$work" >/dev/null
tarball=$(echo "$work"/*.tgz)
