import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { causeOf, codeOf } from '../../support/errors.js';
import { killGroup } from '../../support/processes.js';
import { quoted } from '../../support/text.js';
import { AgentFault } from '../fault.js';
import type { LoadOptions } from '../roster.js';

const MAX_LINE = 1_000_000;

/** A child process that answers each line with one line. Once it has failed, it stays failed. */
export class Program {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  #partial = '';
  #waiting: { resolve(line: string): void; reject(fault: AgentFault): void } | undefined;
  #fault: AgentFault | undefined;

  constructor([file, ...args]: readonly string[], cwd: string | undefined, onProcess: LoadOptions['onProcess']) {
    // In a group of its own, Ctrl-C cannot kill it and get it blamed, and its own children can be ended with it.
    const detached = process.platform !== 'win32';
    const child = spawn(file, args, { cwd, detached, stdio: ['pipe', 'pipe', 'inherit'] });
    const { pid } = child;
    this.#child = child;
    if (pid !== undefined) onProcess?.(pid, true);

    child.stdin.on('error', () => {}); // A broken pipe shows as the exit that caused it.
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    child.on('error', (error) => {
      this.fail(
        new AgentFault('exit', `${quoted(file)}: ${codeOf(error) === 'ENOENT' ? 'no such program' : causeOf(error)}`),
      );
    });
    child.on('exit', () => {
      if (pid === undefined) return;
      killGroup(pid);
      onProcess?.(pid, false);
    });
    child.on('close', (status, signal) => {
      this.fail(new AgentFault('exit', signal ? `it was ended by ${signal}` : `it exited with status ${status}`));
    });
  }

  get failed(): boolean {
    return this.#fault !== undefined;
  }

  ask(message: object): Promise<string> {
    if (this.#fault !== undefined) return Promise.reject(this.#fault);
    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#child.stdin.write(`${JSON.stringify(message)}\n`);
    });
  }

  /** Ends the program. The question that is open, and any later one, get the fault. */
  fail(fault: AgentFault): void {
    if (this.#fault !== undefined) return;
    this.#fault = fault;
    this.#waiting?.reject(fault);
    const { pid, exitCode, signalCode } = this.#child;
    if (pid !== undefined && exitCode === null && signalCode === null) killGroup(pid);
  }

  #hear(text: string): void {
    if (this.failed) return;
    const lines = text.split('\n');
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? '';
    const [answer, extra] = lines.filter((line) => line.trim() !== '');
    const unasked = this.#waiting === undefined ? answer : extra;
    if (this.#partial.length > MAX_LINE) {
      this.fail(new AgentFault('protocol', 'it wrote a line of over a million characters'));
    } else if (unasked !== undefined) {
      const said = this.#waiting === undefined ? quoted(unasked) : `${quoted(answer)} and ${quoted(unasked)}`;
      this.fail(
        new AgentFault('protocol', `it wrote ${said}: more lines than it was asked for. Print to standard error`),
      );
    } else if (answer !== undefined) {
      this.#waiting?.resolve(answer);
      this.#waiting = undefined;
    }
  }
}
