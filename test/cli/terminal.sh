#!/usr/bin/env bash
# Plays in a real terminal, which tmux provides, with the keys that a pipe cannot send.
set -euo pipefail
command="${NODE:-node} $PWD/dist/cli/main.js"
work=$(mktemp -d)
terminal() { tmux -S "$work/socket" "$@"; }
trap 'terminal kill-server; rm -rf "$work"' EXIT
terminal new-session -d -x 100 -y 40 -c "$work" 'bash --norc'

see() {
  for _ in $(seq 100); do
    if terminal capture-pane -p | grep -q "$1"; then return; fi
    sleep 0.2
  done
  terminal capture-pane -p
  echo "The terminal never showed: $1" >&2
  exit 1
}
begin() {
  terminal send-keys "clear; $1" Enter
  see "$2"
}

begin "$command play 1" 'stock 76'
terminal send-keys C-z
see Stopped
terminal send-keys 'fg; echo "exit $?"' Enter
sleep 1
terminal send-keys d Enter
see 'stock 75'
terminal send-keys q Enter
see 'exit 0'
echo 'Play goes on after Ctrl-Z and fg'

begin "$command play 2; echo \"exit \$?\"" 'deal 2\.'
terminal send-keys h Enter C-c
see 'exit 130'
begin "$command play 3 --save game.json; echo \"exit \$?\"" 'deal 3\.'
terminal send-keys d Enter C-d
see 'exit 0'
grep -q '"actions":"d"' "$work/game.json"
echo 'Keys typed ahead of Ctrl-C and Ctrl-D are played'

begin "$command play - <game.json" 'stock 75'
terminal send-keys d Enter
see 'stock 74'
echo 'A game from standard input is played on from the keyboard'
