// Prints the public address of git's `origin`, for the `repository` field of the package.
import { spawnSync } from 'node:child_process';

const origin = spawnSync('git', ['config', 'remote.origin.url'], { encoding: 'utf8' }).stdout.trim();
// Git writes an SSH address as `user@host:path`.
const address = origin.replace(/^[^/@]+@([^/:]+):/, 'ssh://$1/');
const { protocol, host, hostname, pathname } = URL.canParse(address) ? new URL(address) : {};

if (!['https:', 'http:', 'ssh:', 'git:'].includes(protocol)) {
  console.error(origin ? "Git's origin is not on a server." : 'Git has no remote named origin.');
  console.error(
    "Without one, the README's links would be dead on npm. Point origin at the public repository, and release again.",
  );
  process.exit(1);
}
// A user name or a token in the address is left out. So is the port of SSH.
console.log(`git+https://${protocol === 'https:' ? host : hostname}${pathname}`);
