#!/usr/bin/env bash
# Runs the Python example as the manual says: in the installed package, with no variable set.
# PYTHON names an interpreter that has Gymnasium, ruff and mypy. Without it, one is installed.
source "$(dirname "$0")/../support/pack.sh"

if [ -z "${PYTHON:-}" ]; then
  if command -v micromamba >/dev/null; then
    micromamba create -q -y -p "$work/env" -c conda-forge gymnasium ruff mypy
  else
    python3 -m venv "$work/env"
    "$work/env/bin/pip" install -q gymnasium ruff mypy
  fi
  PYTHON="$work/env/bin/python"
fi
unset ROYAL_RENDEZVOUS PYTHONPATH

for check in check 'format --check'; do
  # shellcheck disable=SC2086
  "$PYTHON" -m ruff $check --no-cache --config test/package/ruff.toml docs/examples/python test/package/*.py
done
"$PYTHON" -m mypy --strict --cache-dir "$work/mypy" docs/examples/python

mkdir "$work/my project"
cd "$work/my project"
npm install --loglevel=error --prefix . "$tarball"
cd node_modules/royal-rendezvous/docs/examples/python
"$PYTHON" -W error learn.py
# With -m, Python imports from the current folder, so the checks try the installed files.
"$PYTHON" -B -W error -m unittest discover --start-directory "$root/test/package" --pattern 'check_*.py'
