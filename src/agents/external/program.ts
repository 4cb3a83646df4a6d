import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { BroadcastChannel, threadId } from 'node:worker_threads';
import { causeOf, codeOf } from '../../support/errors.js';
import { GRACE_MS, killGroup, OWN_GROUP, PROGRAMS_CHANNEL, type ProgramNews } from '../../support/processes.js';
import { quoted } from '../../support/text.js';
import { AgentFault } from '../fault.js';

const MAX_LINE = 1_000_000;

const running = new Set<Program>();
const channel = new BroadcastChannel(PROGRAMS_CHANNEL);
let closing = false;
channel.unref();
channel.onmessage = (event) => {
  if ((event as { data: unknown }).data !== 'close') return;
  closing = true;
  for (const program of running) void program.close();
};

/** A child process that answers each line with one line. Once it has failed, it stays failed. */
export class Program {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #exited: Promise<unknown>;
  #partial = '';
  #waiting: { resolve(line: string): void; reject(fault: AgentFault): void } | undefined;
  #fault: AgentFault | undefined;

  constructor([file, ...args]: readonly string[], cwd: string | undefined) {
    if (closing) throw new AgentFault('exit', 'it was closed');
    const child = spawn(file, args, { cwd, detached: OWN_GROUP, stdio: ['pipe', 'pipe', 'inherit'] });
    this.#child = child;
    this.#exited = new Promise((resolve) => child.on('exit', resolve).on('error', resolve));
    this.#announce(true);

    child.stdin.on('error', () => {}); // A broken pipe shows as the exit that caused it.
    child.stdout.setEncoding('utf8').on('data', (text: string) => this.#hear(text));
    child.on('error', (error) => {
      this.fail(
        new AgentFault('exit', `${quoted(file)}: ${codeOf(error) === 'ENOENT' ? 'no such program' : causeOf(error)}`),
      );
    });
    child.on('exit', () => {
      killGroup(child.pid as number);
      this.#announce(false);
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

  /** Kills the program. The question that is open, and any later one, get the fault. */
  fail(fault: AgentFault): void {
    if (this.failed) return;
    this.#refuse(fault);
    this.#kill();
  }

  /** Ends the program's input, and kills it if it has not finished a moment later. */
  async close(): Promise<void> {
    if (this.failed) return;
    this.#refuse(new AgentFault('exit', 'it was closed'));
    this.#child.stdin.end();
    const timer = setTimeout(() => this.#kill(), GRACE_MS);
    await this.#exited;
    clearTimeout(timer);
  }

  #refuse(fault: AgentFault): void {
    this.#fault = fault;
    this.#waiting?.reject(fault);
  }

  #kill(): void {
    if (running.has(this)) killGroup(this.#child.pid as number);
  }

  #announce(isRunning: boolean): void {
    const { pid } = this.#child;
    if (pid === undefined) return;
    if (isRunning) running.add(this);
    else running.delete(this);
    channel.postMessage({ thread: threadId, pid, running: isRunning } satisfies ProgramNews);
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
