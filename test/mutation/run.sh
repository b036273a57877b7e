#!/usr/bin/env bash
# Tries the mutant that Stryker names. One that loops is stopped after $1 seconds of processor time, so that a busy
# machine kills none by mistake.
set -euo pipefail
# The output lies as deep as the tests do, so that their paths to the fixtures hold.
esbuild test/built/*.js --outdir=test/active --log-level=error --minify-syntax \
  --define:ACTIVE_MUTANT="${__STRYKER_ACTIVE_MUTANT__:--1}"
ulimit -t "$1"
PROPERTY_SCALE=0.1 node test/active/suite.js
