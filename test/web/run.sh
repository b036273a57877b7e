#!/usr/bin/env bash
# Builds the web table against the packed package, outside the checkout, and plays it in Chromium.
# SCREENSHOTS=folder keeps pictures of it.
source "$(dirname "$0")/../support/pack.sh"

tar -C docs/examples/web --exclude node_modules --exclude dist -cf - . | tar -C "$work" -xf -
(
  cd "$work"
  # Swap the link to the checkout for the tarball. The other versions stay as locked.
  npm pkg set "dependencies.royal-rendezvous=file:$(basename "$tarball")"
  node -e '
    const lock = JSON.parse(fs.readFileSync("package-lock.json"));
    delete lock.packages["../../.."];
    delete lock.packages["node_modules/royal-rendezvous"];
    fs.writeFileSync("package-lock.json", JSON.stringify(lock));'
  npm install --ignore-scripts
  test ! -L node_modules/royal-rendezvous
  npm run build
)
WEB_TABLE=$work node --test --test-reporter=spec --test-concurrency=1 test/web/{no-bundler,table,games,coach}.mjs
