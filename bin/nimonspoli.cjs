#!/usr/bin/env node
const [major, minor] = process.versions.node.split('.').map(Number);

// These are the `engines` of package.json: the versions that can `require` a module, as some of our libraries do.
if (!((major === 20 && minor >= 19) || (major === 22 && minor >= 12) || major > 22)) {
  console.error(`error: nimonspoli needs Node 20.19, or 22.12 or later, and this is Node ${process.versions.node}`);
  process.exitCode = 1;
} else if (process.argv[2] === 'tournament') {
  require('../dist/tournament.cjs').main(process.argv);
} else {
  import('../dist/cli.js').then(({ main }) => main(process.argv));
}
