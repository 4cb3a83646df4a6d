import { isIP } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { Redis, ReplyError } from 'ioredis';
import { codeOf, Failure, InputError, messageOf } from '../../../support/errors.js';
import { withExpiry } from './store.js';

export interface Address {
  readonly host: string;
  readonly port: number;
  readonly db: number;
  readonly tls: boolean;
  readonly username?: string;
  readonly password?: string;
  /** How messages name it: `Redis at HOST:PORT`. */
  readonly shown: string;
}

const DEFAULT_PORT = 6379;
const FORM = 'redis://[[USER]:PASSWORD@]HOST[:PORT][/DATABASE], or rediss:// for TLS';
const ESCAPES = 'In a password, write / as %2F, ? as %3F, # as %23 and % as %25';

/** No error quotes any of the text: in a malformed URL, there is no telling which part is the password. */
export function parseAddress(text: string): Address {
  const typed = text.trim();
  if (!/^rediss?:\/\//i.test(typed)) throw new InputError(`the Redis URL must have the form ${FORM}`);
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  const db = url?.pathname.match(/^(?:\/(\d{0,9})\/?)?$/);
  if (!url || !db || !/^([\w.-]+|\[.+\])$/.test(url.hostname) || url.port === '0' || /[?#]/.test(typed)) {
    throw new InputError(`the Redis URL is malformed. Its form is ${FORM}. ${ESCAPES}`);
  }
  const port = Number(url.port || DEFAULT_PORT);
  // As for redis-cli, a lone word before the @ is a password.
  const [username, password] = url.password === '' ? ['', url.username] : [url.username, url.password];
  return {
    host: url.hostname.replace(/^\[|\]$/g, ''),
    port,
    db: Number(db[1] ?? 0),
    tls: url.protocol === 'rediss:',
    username: decode(username),
    password: decode(password),
    shown: `Redis at ${url.hostname}:${port}`,
  };
}

function decode(part: string): string | undefined {
  try {
    return decodeURIComponent(part) || undefined;
  } catch {
    throw new InputError(`the Redis URL has a % that begins no escape. ${ESCAPES}`);
  }
}

const CONNECT_SECONDS = 3;
const RECONNECT_MS = 250;
/** A connection whose other end has vanished never closes by itself. */
const SILENCE_MS = 15_000;

/** BullMQ registers its scripts through `defineCommand`, and has no option for an expiry. */
class Connection extends Redis {
  override defineCommand(name: string, definition: Parameters<Redis['defineCommand']>[1]): void {
    super.defineCommand(name, { ...definition, lua: withExpiry(definition.lua) });
  }
}

/**
 * Connects, or soon fails with the cause. From then on the connection mends itself, and while it is broken, commands
 * wait: whoever must not wait for ever uses `within`.
 */
export async function connect(address: Address): Promise<Redis> {
  const { host, port, db, username, password, tls } = address;
  const redis = new Connection({
    host,
    port,
    db,
    username,
    password,
    tls: tls ? { servername: isIP(host) ? undefined : host } : undefined,
    lazyConnect: true,
    // The check is an INFO command, which a careful server allows to few users.
    enableReadyCheck: false,
    retryStrategy: () => RECONNECT_MS,
    maxRetriesPerRequest: null,
    socketTimeout: SILENCE_MS,
    disconnectTimeout: 100,
  });
  // The first error has the cause. The listener stays, or ioredis would print the later ones.
  const broken = new Promise<never>((_, reject) => redis.on('error', reject));
  try {
    const answered = Promise.race([broken, redis.connect().then(() => redis.ping())]);
    if (await within(CONNECT_SECONDS * 1000, answered)) return redis;
    throw new Failure(`nothing answered within ${CONNECT_SECONDS} seconds${tls ? '' : '. For TLS, write rediss://'}`);
  } catch (error) {
    redis.disconnect();
    throw cannotUse(address, error instanceof Failure ? error.message : causeOf(error, address));
  }
}

export function cannotUse({ shown }: Address, cause: string): Failure {
  return new Failure(`cannot use ${shown}: ${cause}`);
}

/** Whether Redis has refused a command, and will refuse it again however long one waits. */
export function isLasting(error: unknown): boolean {
  const passing = /^(LOADING|BUSY|TRYAGAIN|MASTERDOWN|UNBLOCKED|OOM|ERR max number of clients)/;
  return error instanceof ReplyError && !passing.test(messageOf(error));
}

/** Another connection to the same Redis, for commands that block. */
export function duplicate(redis: Redis): Redis {
  return redis.duplicate().on('error', () => {});
}

/** The promise's value, or `undefined` if it takes too long. */
export async function within<Value>(millis: number, promise: Promise<Value>): Promise<Value | undefined> {
  const done = new AbortController();
  try {
    return await Promise.race([promise, sleep(millis, undefined, { signal: done.signal })]);
  } finally {
    done.abort();
  }
}

const CAUSES: readonly (readonly [RegExp, string])[] = [
  [/^ECONNREFUSED/, 'the connection was refused. Is redis-server running there?'],
  [/^(ENOTFOUND|EAI_)/, 'no host of that name was found'],
  [/^(EHOSTUNREACH|ENETUNREACH|ETIMEDOUT)/, 'the host cannot be reached'],
  [/^ERR_TLS_CERT_ALTNAME/, 'its certificate is for another host'],
  [/^CERT_HAS_EXPIRED/, 'its certificate has expired'],
  [/^\w*(CERT|SIGNATURE)/, "its certificate is not trusted. Put its authority's file in NODE_EXTRA_CA_CERTS"],
  [/^ERR_SSL\w*WRONG_VERSION/, 'it does not speak TLS. Without TLS, write redis://'],
  [/^WRONGPASS|^ERR invalid password/, 'the user name or password is wrong'],
  [/^NOAUTH/, 'it needs a password: redis://:PASSWORD@HOST'],
  [/^NOPERM/, 'this user lacks permission'],
  [/^DENIED/, 'it is in protected mode, and takes other machines only once it has a password'],
  [/^ERR DB index/, 'it has no database of that number'],
  [/^ERR max number of clients/, 'it has as many clients as it allows'],
  [/^(Protocol error|Unknown RESP type)/, 'what answered is not Redis'],
  [
    /^(ECONNRESET|EPIPE|Connection is closed)/,
    'it closed the connection. Is it Redis, and does it want TLS (rediss://)?',
  ],
];

/** In our own words only, since a server may echo the greeting that it was sent, password and all. */
export function causeOf(error: unknown, { tls }: Address): string {
  const code = codeOf(error);
  const known = CAUSES.find(([pattern]) => pattern.test(code ?? messageOf(error)))?.[1];
  if (known !== undefined) return known;
  return code === undefined
    ? 'it refused the greeting. Is it Redis?'
    : `the ${tls ? 'TLS ' : ''}connection failed (${code})`;
}
