import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { inspect } from 'node:util';
import { beforeAll, describe, expect, test } from 'vitest';
import { connect, parseAddress } from '../../../../src/sim/executors/redis/connection.js';
import { run, scratch } from '../../../support/command.js';
import { freePort, RedisServer, SKIP_REDIS } from '../../../support/redis.js';
import { Farm } from './farm.js';

const SECRET = 'hunter2';
const PASSWORD = `${SECRET}/@:#?% é`;
const ESCAPED = encodeURIComponent(PASSWORD);

/** All that could be printed of the error: its message, stack, cause and fields. */
async function failureOf(url: string): Promise<string> {
  try {
    (await connect(parseAddress(url))).disconnect();
    return 'connected';
  } catch (error) {
    expect(inspect(error, { depth: null })).not.toContain(SECRET);
    return String(error);
  }
}

describe('a URL', () => {
  test.each([
    ['redis://box', { host: 'box', port: 6379, db: 0, tls: false, username: undefined, password: undefined }],
    [' REDISS://box:7000/3\n', { port: 7000, db: 3, tls: true, shown: 'Redis at box:7000' }],
    [`redis://ana%40lab:${ESCAPED}@[::1]/`, { host: '::1', username: 'ana@lab', password: PASSWORD }],
    ['redis://:p@ss:word@box', { host: 'box', username: undefined, password: 'p@ss:word' }],
    ['redis://word@box', { username: undefined, password: 'word', shown: 'Redis at box:6379' }],
  ])('%j is read', (url, address) => expect(parseAddress(url)).toMatchObject(address));

  test.each([
    `:${SECRET}@box`,
    `http://:${SECRET}@box`,
    `redis://:${SECRET}`,
    `redis://:${SECRET}@`,
    `redis://:${SECRET}@box:99999`,
    `redis://:${SECRET}@box/first`,
    `redis://:${SECRET}%@box`,
    `redis://:a/${SECRET}@box`,
    `redis://:a@${SECRET}/1@box`,
    `redis://:a@${SECRET}#@box`,
    `redis://box?password=${SECRET}`,
  ])('%s is refused, and not quoted', async (url) =>
    expect(await failureOf(url)).toMatch(/^InputError: the Redis URL/),
  );
});

describe.concurrent('a port that is not Redis', () => {
  test.each<[string, string, (socket: Socket) => unknown, string]>([
    ['silent', 'redis', () => {}, 'nothing answered within 3 seconds'],
    ['silent to TLS', 'rediss', () => {}, 'nothing answered within 3 seconds'],
    ['closing', 'redis', (socket) => socket.end(), 'it closed the connection'],
    ['a web server', 'redis', (socket) => socket.write('HTTP/1.1 400 Bad Request\r\n\r\n'), 'is not Redis'],
    ['a web server to TLS', 'rediss', (socket) => socket.write('HTTP/1.1 400 Bad\r\n\r\n'), 'does not speak TLS'],
    ['quoting the password', 'redis', (socket) => socket.write(`-ERR ${SECRET}?\r\n`.repeat(4)), 'Is it Redis?'],
  ])('%s', async (_, scheme, answer, cause) => {
    const server = createServer((socket) => socket.on('error', () => {}).once('data', () => answer(socket)));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const { port } = server.address() as AddressInfo;
    expect(await failureOf(`${scheme}://:${SECRET}@127.0.0.1:${port}`)).toContain(cause);
    server.close();
  });

  test('a closed one fails before any file is made', async () => {
    const [cwd, port] = [scratch(), await freePort()];
    expect(await run(['tournament', '--redis', `redis://:${SECRET}@127.0.0.1:${port}`], { cwd })).toEqual({
      status: 1,
      stdout: '',
      stderr: `error: cannot use Redis at 127.0.0.1:${port}: the connection was refused. Is redis-server running there?\n`,
    });
    expect(readdirSync(cwd)).toEqual([]);
  });
});

describe.concurrent('the command line does not repeat a password', () => {
  const url = `redis://:${SECRET}@127.0.0.1:1`;
  test.each([
    [['worker', '--help'], 0],
    [['worker', `--rediss=${url}`], 2],
    [['worker', url], 2],
    [[`--redis=${url}`, 'worker'], 2],
  ])('%j', async (args, status) => {
    const result = await run(args, { env: { NIMONSPOLI_REDIS: url } });
    expect(result.status).toBe(status);
    expect(result.stdout + result.stderr).not.toContain(SECRET);
  });
});

describe.skipIf(SKIP_REDIS).concurrent('a Redis with passwords and TLS', () => {
  const [key, certificate] = ['key.pem', 'certificate.pem'].map((name) => join(scratch(), name));
  let farm: Farm;
  let plain: string;
  let secure: string;

  beforeAll(async () => {
    const request = 'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test';
    const rest = ['-addext', 'subjectAltName=IP:127.0.0.1', '-keyout', key, '-out', certificate];
    execFileSync('openssl', [...request.split(' '), ...rest], { stdio: 'pipe' });
    const [port, tlsPort] = await Promise.all([freePort(), freePort()]);
    [plain, secure] = [port, tlsPort].map((number) => `127.0.0.1:${number}`);
    const flags = [
      ['--requirepass', PASSWORD],
      ['--user', 'ana', 'on', `>${SECRET}`, '~nimonspoli:*', '+@all', '-@dangerous'],
      ['--tls-port', String(tlsPort), '--tls-auth-clients', 'no'],
      ['--tls-key-file', key, '--tls-cert-file', certificate],
    ];
    farm = new Farm(new RedisServer(port, flags.flat()));
    await farm.redis.start();
    return () => farm.close();
  });

  test.each([
    [`redis://:${ESCAPED}@PLAIN/3`, 'connected'],
    ['redis://PLAIN', 'it needs a password'],
    [`redis://:${SECRET}@PLAIN`, 'the user name or password is wrong'],
    [`redis://budi:${SECRET}@PLAIN`, 'the user name or password is wrong'],
    [`redis://:${ESCAPED}@PLAIN/99`, 'it has no database of that number'],
    [`redis://:${ESCAPED}@SECURE`, 'rediss://'],
    [`rediss://:${ESCAPED}@SECURE`, 'its certificate is not trusted'],
  ])('%s: %s', async (url, cause) => {
    expect(await failureOf(url.replace('PLAIN', plain).replace('SECURE', secure))).toContain(cause);
  });

  test('a user with no more than its keys, and no INFO, plays a run over TLS, and the password is kept nowhere', async () => {
    const env = { NIMONSPOLI_REDIS: `rediss://ana:${SECRET}@${secure}/2`, NODE_EXTRA_CA_CERTS: certificate };
    const worker = await farm.worker([], { env });
    const { done, out } = farm.tournament(['--agents', 'greedy,random', '--games', 20], { env });
    const { status, stdout, stderr } = await done;
    expect([status, stderr.replace(/warning: no workers.*\n/, '')]).toEqual([0, '']);
    worker.child.kill('SIGTERM');
    expect((await worker.done).status).toBe(0);
    const files = readdirSync(out).map((name) => readFileSync(join(out, name), 'utf8'));
    expect([stdout, stderr, worker.seen.stderr, ...files].join()).not.toContain(SECRET);
  });
});
