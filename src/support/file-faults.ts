import { InputError } from './errors.js';
import { grouped, plural, printable } from './text.js';

/** A file or folder, and the line of it if there is one to blame. Lines count from 1. */
export interface Place {
  readonly source: string;
  readonly line?: number;
}

export type FaultCode =
  | 'unreadable'
  | 'tooLarge'
  | 'missing'
  | 'badNumber'
  | 'badRow'
  | 'unknownName'
  | 'repeated'
  | 'badCount'
  | 'contradiction'
  | 'foreign'
  | 'newerVersion';

export interface Fault extends Place {
  readonly code: FaultCode;
  readonly cause: string;
}

/** More than this many faults means the wrong file, and nobody reads them all. */
const MOST_LISTED = 50;

/** What is wrong with a board or a save. */
export class FileError extends InputError {
  readonly faults: readonly Fault[];

  constructor(faults: readonly Fault[]) {
    const lines = faults.slice(0, MOST_LISTED).map((fault) => remarkAt(fault, fault.cause));
    if (faults.length > MOST_LISTED) lines.push(`and ${grouped(faults.length - MOST_LISTED)} more`);
    super(faults.length === 1 ? lines[0] : [`${plural(faults.length, 'fault')}:`, ...lines].join('\n  '));
    this.faults = faults;
  }
}

export function remarkAt({ source, line }: Place, text: string): string {
  return `${printable(source)}${line === undefined ? '' : `, line ${line}`}: ${text}`;
}

export function refuse({ source, line }: Place, code: FaultCode, cause: string): never {
  throw new FileError([{ source, line, code, cause }]);
}

/** Gathers what a reader notices, so that the user can mend it all in one go. */
export class Findings {
  readonly faults: Fault[] = [];
  readonly warnings: string[] = [];

  fault({ source, line }: Place, code: FaultCode, cause: string): void {
    this.faults.push({ source, line, code, cause });
  }

  warn(place: Place, text: string): void {
    if (this.warnings.length < MOST_LISTED) this.warnings.push(remarkAt(place, text));
  }

  throwIfFaulty(): void {
    if (this.faults.length > 0) throw new FileError(this.faults);
  }
}
