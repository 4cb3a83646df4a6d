import { InputError } from '../../../support/errors.js';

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
