#!/usr/bin/env bash
# Copies the web table out of the installed package, builds it as the manual says, and plays it in Chromium.
# SCREENSHOTS=folder keeps pictures of it. Arguments go to Playwright.
source "$(dirname "$0")/../support/pack.sh"

mkdir "$work/app"
npm install --loglevel=error --prefix "$work/app" "$tarball"
cp -r "$work/app/node_modules/royal-rendezvous/docs/examples/web" "$work/table"
(cd "$work/table" && npm install --loglevel=error "$tarball" && npm run build)
WEB_TABLE=$work/table CHROMIUM=${CHROMIUM:-$(command -v chromium)} npx playwright test --config test/web "$@"
