#!/usr/bin/env bash
# Runs the Python example against the build. PYTHON names an interpreter that has Gymnasium, ruff and mypy.
# Without it, one is installed.
set -euo pipefail
if [ -z "${PYTHON:-}" ]; then
  work=$(mktemp -d)
  trap 'rm -rf "$work"' EXIT
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$work/env" -c conda-forge gymnasium ruff mypy
  else
    python3 -m venv "$work/env"
    "$work/env/bin/pip" install -q gymnasium ruff mypy
  fi
  PYTHON="$work/env/bin/python"
fi
export ROYAL_RENDEZVOUS="node '$PWD/dist/cli/main.js'" PYTHONDONTWRITEBYTECODE=1
export PYTHONPATH=docs/examples/python
for check in check 'format --check'; do
  # shellcheck disable=SC2086
  "$PYTHON" -m ruff $check --no-cache --config test/package/ruff.toml docs/examples/python test/package/check_python.py
done
"$PYTHON" -m mypy --strict --cache-dir /dev/null docs/examples/python
"$PYTHON" -W error test/package/check_python.py
"$PYTHON" -W error docs/examples/python/learn.py
