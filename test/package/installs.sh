#!/usr/bin/env bash
# Installs the package as its users do, outside the checkout: from a tarball of dist as it stands, and from
# the last commit by git URL. NODES lists the node programs to try, separated by spaces.
source "$(dirname "$0")/../support/pack.sh"

npx publint run "$tarball" --strict
npx attw "$tarball" --format ascii
if tar -tf "$tarball" | grep -vE '^package/(dist/.*\.(c?js|d\.c?ts|txt)|docs/.*|package\.json|README\.md|CHANGELOG\.md|LICENSE)$'; then
  echo 'The tarball holds files that users do not need.' >&2
  exit 1
fi
tar -xf "$tarball" -C "$work"
node test/package/links.mjs "$work/package"

for source in "$tarball" "git+file://$root"; do
  echo "From $source"
  rm -rf "$work/app"
  cp -r "$root/test/package/consumer" "$work/app"
  cd "$work/app"
  npm install --loglevel=error "$source"
  for node in ${NODES:-node}; do
    "$node" play.mjs
    "$node" node_modules/.bin/royal-rendezvous simulate --count 4 | grep 'won 4 of 4'
  done
  npx --no -- royal-rendezvous solve 1 | grep ': winnable'

  cp released.ts released.mts
  "$root/node_modules/.bin/tsc" --strict --target es2022 --module node16 released.ts released.mts
  node released.js
  node released.mjs
  echo 'The program written against the first release compiles and runs'

  cp -r node_modules/royal-rendezvous/docs/examples/german .
  "$root/node_modules/.bin/tsc" --noEmit --strict --noUncheckedIndexedAccess --exactOptionalPropertyTypes \
    --target es2022 --module node16 german/*.ts
  echo 'The German translation compiles'

  cp types.ts types.mts
  for setting in 'node16 node16 types.ts types.mts' 'esnext bundler types.ts' 'commonjs node10 types.ts'; do
    read -r module resolution files <<<"$setting"
    # shellcheck disable=SC2086
    "$root/node_modules/.bin/tsc" --noEmit --strict --target es2022 --ignoreDeprecations 6.0 \
      --module "$module" --moduleResolution "$resolution" $files
    echo "Types resolve under $resolution"
  done
  "$root/node_modules/.bin/tsc" --noEmit --strict --target es2022 --lib es2022 --module node16 types.mts
  echo 'Types compile without those of the DOM or Node'

  # Each file is compiled alone, since an import of the main entry elsewhere would hide the fault.
  for entry in bots solver; do
    cp "only-$entry.ts" "only-$entry.mts"
    for setting in 'node16 node16 ts' 'node16 node16 mts' 'esnext bundler ts'; do
      read -r module resolution extension <<<"$setting"
      "$root/node_modules/.bin/tsc" --declaration --emitDeclarationOnly --outDir declarations --strict --skipLibCheck \
        --target es2022 --module "$module" --moduleResolution "$resolution" "only-$entry.$extension"
    done
    echo "A project that imports only /$entry can emit declarations"
  done
done
