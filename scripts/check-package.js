// Installs the package as a user would, from `npm pack` and from git, and runs the manual's commands as written.
import { execFileSync, execSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const PAGES = ['writing-an-agent', 'tournaments', 'agent-protocol', 'research', 'report', 'boards', 'saves'];

const base = mkdtempSync(join(tmpdir(), 'nimonspoli-package-'));
process.on('exit', () => rmSync(base, { recursive: true, force: true }));

function shell(command, cwd) {
  console.log(`$ ${command}`);
  const env = { ...process.env, NIMONSPOLI_DATA: join(base, 'data') };
  return execSync(command, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

function install(name, source) {
  const folder = join(base, name);
  mkdirSync(folder);
  writeFileSync(join(folder, 'package.json'), '{ "private": true, "type": "module" }');
  execFileSync('npm', ['install', '--no-audit', '--no-fund', source], { cwd: folder, stdio: 'inherit' });
  return folder;
}

/**
 * Code after "Save … as `NAME`" is saved, a block of shell is run, and so is a script that imports the package.
 * A block with no language holds lines that the last block of shell must have printed. Setting up a clone is passed over.
 */
function follow(page, folder) {
  const text = readFileSync(page, 'utf8');
  let printed = [];
  for (const [, before, language, code] of text.matchAll(/([\s\S]*?)```(\w*)\n([\s\S]*?)```/g)) {
    const name = before.match(/Save \w+\s+as\s+`([^`]+)`/)?.[1];
    if (name !== undefined) {
      writeFileSync(join(folder, name), code);
    } else if (language === 'sh' && !code.startsWith('npm install &&')) {
      const commands = code.replaceAll('\\\n', '').trim().split('\n');
      printed = commands.flatMap((command) => shell(`exec 2>&1; ${command}`, folder).split('\n'));
      const fault = printed.find((line) => /forfeited|does not match/.test(line));
      if (fault !== undefined) throw new Error(`a fault in the commands of ${page}: ${fault}`);
    } else if (language === '') {
      const wrong = code.split('\n').find((line) => !printed.includes(line));
      if (wrong !== undefined) throw new Error(`${page} shows\n${wrong}\nbut got\n${printed.join('\n')}`);
    } else if (language === 'js') {
      writeFileSync(join(folder, 'script.js'), code);
      shell('node script.js 2>&1', folder);
    }
  }
}

const tarball = shell(`npm pack --silent --pack-destination ${base}`).trim().split('\n').at(-1);
const packed = install('packed', join(base, tarball));
for (const page of PAGES) follow(`docs/${page}.md`, packed);
const examples = join(packed, 'node_modules/nimonspoli/examples');
shell(`node --test ${examples}/rules.test.js`, packed);
const tsc = join(process.cwd(), 'node_modules/.bin/tsc');
shell(`${tsc} --noEmit --strict --module nodenext ${examples}/agents/saver.ts ${examples}/pig.ts`, packed);

const cloned = install('cloned', `git+${pathToFileURL(process.cwd())}`);
follow('README.md', cloned);
shell("printf 'roll\\n' | npx nimonspoli play --players Ana,com:champion", cloned);
console.log('The packed and the git-installed package both work.');
