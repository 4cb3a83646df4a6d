// Control characters, and the marks that turn the direction of text round.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function isPrintable(text: string): boolean {
  return text.search(UNPRINTABLE) === -1;
}

/** Users' text, made harmless to a terminal: what could move the cursor or end the line is spelt out. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (mark) => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** The same, for text that may have several lines. */
export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}

/** Users' text as a message quotes it: harmless, and cut if it is long. */
export function quoted(text: string, limit = 80): string {
  return `"${printable(text.length > limit ? `${text.slice(0, limit)}…` : text)}"`;
}

/** Letter case and the encoding of accents do not tell two names, codes or keys apart. */
export function sameWord(one: string, other: string): boolean {
  return one.normalize().toUpperCase() === other.normalize().toUpperCase();
}

/** One word of a command that the user may paste into a POSIX shell. */
export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${printable(text).replaceAll("'", `'\\''`)}'`;
}

/** 1234567 as 1,234,567. `Intl` would do, but takes longer to start than a short run does to finish. */
export function grouped(count: number, separator = ','): string {
  return String(count).replace(/\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, separator));
}

export function plural(count: number, noun: string): string {
  return `${grouped(count)} ${noun}${count === 1 ? '' : 's'}`;
}

export function percent(share: number, digits = 1): string {
  return `${(100 * share).toFixed(digits)}%`;
}
