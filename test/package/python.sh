#!/usr/bin/env bash
# Runs the Python example against the build. PYTHON names an interpreter that has Gymnasium; without it, one is installed.
set -euo pipefail
if [ -z "${PYTHON:-}" ]; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$work/env" -c conda-forge gymnasium
  else
    python3 -m venv "$work/env"
    "$work/env/bin/pip" install -q gymnasium
  fi
  PYTHON="$work/env/bin/python"
fi
export ROYAL_RENDEZVOUS="node '$PWD/dist/cli/main.js'" PYTHONDONTWRITEBYTECODE=1
"$PYTHON" -W error docs/examples/python/check.py
"$PYTHON" docs/examples/python/learn.py
