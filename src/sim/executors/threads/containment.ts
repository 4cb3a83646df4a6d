import { Console } from 'node:console';
import { writeSync } from 'node:fs';
import { Writable } from 'node:stream';
import { AgentFault } from '../../../agents/fault.js';
import { codeOf } from '../../../support/errors.js';
import { printableLines } from '../../../support/text.js';
import { causeOfThrow } from '../../play/seated-agent.js';

let contained = false;

/** Keeps the mistakes of users' code from costing a worker thread, or spoiling standard output. It is no sandbox. */
export function containUsersCode(): void {
  if (contained) return;
  contained = true;
  divertOutput();
  forgiveLateErrors();
  process.exit = (status) => {
    throw new AgentFault('exit', `it called process.exit(${status ?? ''})`);
  };
}

/** From now on, whatever looks up standard output gets standard error. */
export function divertOutput(): void {
  const stderr = new Writable({
    write(chunk: Buffer, _encoding, done) {
      writeNow(chunk);
      done();
    },
  });
  for (const name of ['stdout', 'stderr']) Object.defineProperty(process, name, { value: stderr });
  globalThis.console = new Console(stderr);
}

/** A timer or a promise that fails late belongs to no decision, so no seat is blamed for it. */
export function forgiveLateErrors(): void {
  let warned = false;
  process.on('uncaughtException', (thrown) => {
    if (warned) return;
    warned = true;
    const { message, stack } = causeOfThrow(thrown);
    const text = `warning: an agent failed outside any decision: ${message}${stack ? `\n${stack}` : ''}`;
    process.stderr.write(`${printableLines(text)}\n`);
  });
}

/** It does not go through the main thread, so that what an agent prints just before it hangs is seen. */
function writeNow(bytes: Buffer): void {
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(2, bytes, done);
    } catch (error) {
      if (codeOf(error) !== 'EAGAIN') return;
    }
  }
}
