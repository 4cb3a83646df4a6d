// Runs every suite in suites/, or only those named: npm run bench -- tournament
import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';

const known = readdirSync(new URL('suites', import.meta.url)).map((file) => file.replace(/\.js$/, ''));
const named = process.argv.slice(2);
const unknown = named.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no suite "${unknown}". The suites are: ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0].model}`);
for (const name of named.length > 0 ? named : known) {
  console.log(`\n# ${name}`);
  await (await import(`./suites/${name}.js`)).default();
}
