#!/usr/bin/env bash
# `npm run bench NAME` builds the package, and runs the benchmark of that name. Further arguments go to it.
set -euo pipefail
cd "$(dirname "$0")/../.."

name=${1:-engine}
if [ ! -f "test/bench/$name.ts" ]; then
  echo "There is no benchmark \"$name\". docs/figures.md names them all." >&2
  exit 2
fi
npm run --silent build
if [ "$name" = engine ]; then npm ci --loglevel=error --prefix test/bench/peer; fi
npx tsx "test/bench/$name.ts" "${@:2}"
