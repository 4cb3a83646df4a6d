import { type ChildProcessByStdio, spawn } from 'node:child_process';
import type { Readable, Writable } from 'node:stream';
import { BroadcastChannel, threadId } from 'node:worker_threads';
import { causeOf, codeOf } from '../../support/errors.js';
import { GRACE_MS, killGroup, OWN_GROUP, PROGRAMS_CHANNEL, type ProgramStatus } from '../../support/processes.js';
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

/** How long a program may take over an answer, from its last one, and what is said of it if it takes longer. */
export interface TimeLimit {
  readonly millis: number;
  readonly message: string;
}

interface Question {
  readonly limit: TimeLimit | undefined;
  resolve(line: string): void;
  reject(fault: AgentFault): void;
}

/** A child process that answers each line with one line, in order. Once it has failed, it stays failed. */
export class Program {
  readonly #child: ChildProcessByStdio<Writable, Readable, null>;
  readonly #exited: Promise<unknown>;
  #partial = '';
  #unsent = '';
  /** Those that have no answer yet, oldest first. */
  readonly #open: Question[] = [];
  #timer: NodeJS.Timeout | undefined;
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

  ask(message: object, limit?: TimeLimit): Promise<string> {
    if (this.#fault !== undefined) return Promise.reject(this.#fault);
    return new Promise((resolve, reject) => {
      const line = `${JSON.stringify(message)}\n`;
      // Games that go on together ask within one tick, and one write for all of them saves most of the cost.
      if (this.#unsent === '') process.nextTick(() => this.#flush());
      this.#unsent += line;
      if (this.#open.push({ limit, resolve, reject }) === 1) this.#timeOldest();
    });
  }

  /** Kills the program. The questions that are open, and any later ones, get the fault. */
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

  #flush(): void {
    this.#child.stdin.write(this.#unsent);
    this.#unsent = '';
  }

  #timeOldest(): void {
    clearTimeout(this.#timer);
    const limit = this.#open[0]?.limit;
    this.#timer = limit && setTimeout(() => this.fail(new AgentFault('timeout', limit.message)), limit.millis);
  }

  #refuse(fault: AgentFault): void {
    this.#fault = fault;
    clearTimeout(this.#timer);
    for (const { reject } of this.#open.splice(0)) reject(fault);
  }

  #kill(): void {
    if (running.has(this)) killGroup(this.#child.pid as number);
  }

  #announce(isRunning: boolean): void {
    const { pid } = this.#child;
    if (pid === undefined) return;
    if (isRunning) running.add(this);
    else running.delete(this);
    channel.postMessage({ thread: threadId, pid, running: isRunning } satisfies ProgramStatus);
  }

  #hear(text: string): void {
    if (this.failed) return;
    const lines = text.split('\n');
    lines[0] = this.#partial + lines[0];
    this.#partial = lines.pop() ?? '';
    const answers = lines.filter((line) => line.trim() !== '');
    const asked = this.#open.length;
    if (this.#partial.length > MAX_LINE) {
      this.fail(new AgentFault('protocol', 'it wrote a line of over a million characters'));
    } else if (answers.length > asked) {
      const said = answers
        .slice(Math.max(asked - 1, 0), asked + 1)
        .map((line) => quoted(line))
        .join(' and ');
      this.fail(
        new AgentFault('protocol', `it wrote ${said}: more lines than it was asked for. Print to standard error`),
      );
    } else if (answers.length > 0) {
      for (const answer of answers) this.#open.shift()?.resolve(answer);
      this.#timeOldest();
    }
  }
}
