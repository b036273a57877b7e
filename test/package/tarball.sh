#!/usr/bin/env bash
# Checks the packed package as its users get it, outside the checkout.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

cd "$root"
npm pack --silent --pack-destination "$work" >/dev/null
tarball=$(echo "$work"/*.tgz)
npx publint run "$tarball" --strict
npx attw "$tarball" --format ascii

cd "$work"
cp "$root"/test/package/consumer/* .
npm install --silent "$tarball"
node play.mjs
