#!/usr/bin/env node
if (process.argv[2] === 'tournament') require('../dist/tournament.cjs').main(process.argv);
else import('../dist/cli.js').then(({ main }) => main(process.argv));
