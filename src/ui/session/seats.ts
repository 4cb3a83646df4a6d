import type { Kit } from '../../agents/kit.js';
import { parseAgent } from '../../agents/spec.js';
import type { Setup } from '../../engine/game.js';
import { InputError } from '../../support/errors.js';
import { isPrintable, quoted, sameWord } from '../../support/text.js';
import type { Language } from '../messages/language.js';
import { LONGEST_NAME } from '../messages/prompts.js';
import { SEATS } from '../messages/seats.js';
import { Com } from './com.js';
import type { PlayerChoice } from './players.js';

type NameProblem = keyof (typeof SEATS)[Language]['problems'];

export interface Seat {
  readonly name: string;
  /** `undefined` for a person. */
  readonly com: Com | undefined;
}

/** A game's rules for who may take a seat. */
export interface Admission {
  readonly kit: Kit;
  /** The strategy of a COM that is given none. */
  readonly usual: string;
  /** For a game that asks more of a name than that it can be printed. */
  nameProblem?(name: string): NameProblem | undefined;
}

/** Seats players one by one. Whatever is wrong with a choice is an `InputError`, in the given language. */
export class Seats {
  readonly admission: Admission;
  readonly seats: Seat[] = [];
  protected readonly text: (typeof SEATS)[Language];
  readonly #setup: Setup;

  constructor(admission: Admission, setup: Setup, lang: Language) {
    this.admission = admission;
    this.text = SEATS[lang];
    this.#setup = setup;
  }

  /** A COM is called by its `name` parameter, or else COM-A, COM-B…, apart from the names in `reserved`. */
  async add(choice: PlayerChoice, reserved: readonly string[] = []): Promise<void> {
    const strategy = strategyOf(this.admission, choice);
    const given = strategy === undefined && !choice.com ? choice.name : ownName(strategy ?? this.admission.usual);
    if (given !== undefined) this.#checkName(given);
    await this.seat(given ?? this.#comName(reserved), strategy);
  }

  /** The seats of a new match, in the order given. */
  async addAll(choices: readonly PlayerChoice[]): Promise<void> {
    const { min, max } = this.admission.kit.game.players;
    if (choices.length < min || choices.length > max) throw new InputError(this.text.count(min, max, choices.length));
    const names = choices.flatMap((choice) => (choice.com ? [] : [choice.name]));
    await this.allOrNone(async () => {
      for (const choice of choices) await this.add(choice, names);
    });
  }

  /** If the work fails, the COMs seated so far are closed. */
  async allOrNone(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  close(): void {
    for (const { com } of this.seats) com?.close();
  }

  protected async seat(name: string, strategy: string | undefined): Promise<void> {
    this.seats.push({ name, com: strategy === undefined ? undefined : await this.#load(strategy) });
  }

  #load(strategy: string): Promise<Com> {
    return Com.load(this.admission.kit, strategy, this.#setup).catch((error: unknown) => {
      throw error instanceof InputError ? new InputError(this.text.badAgent(quoted(strategy), error.message)) : error;
    });
  }

  #checkName(name: string): void {
    const { badName, problems, tooLong } = this.text;
    const { nameProblem = printingProblem } = this.admission;
    const problem = nameProblem(name) ?? (this.#isTaken(name) ? 'repeated' : undefined);
    if (problem !== undefined) throw new InputError(badName(quoted(name, 30), problems[problem]));
    if ([...name].length > LONGEST_NAME) throw new InputError(badName(quoted(name, 30), tooLong(LONGEST_NAME)));
  }

  #isTaken(name: string, reserved: readonly string[] = []): boolean {
    return [...this.seats.map((seat) => seat.name), ...reserved].some((known) => sameWord(known, name));
  }

  #comName(reserved: readonly string[]): string {
    // Letters, since the board numbers the players by turn order, and COM1 might be P3.
    return [...'ABCD'].map((letter) => `COM-${letter}`).filter((name) => !this.#isTaken(name, reserved))[0];
  }
}

/** `undefined` for a person. In a list that does not say who is what, `Ana,greedy` means `Ana,com:greedy`. */
export function strategyOf({ kit, usual }: Admission, choice: PlayerChoice): string | undefined {
  if (choice.com) return choice.agent ?? usual;
  return !choice.certain && isBuiltIn(kit, choice.name) ? choice.name : undefined;
}

export function isBuiltIn(kit: Kit, text: string): boolean {
  try {
    const { kind, source } = parseAgent(text);
    return kind === 'builtIn' && Object.hasOwn(kit.agents, source);
  } catch {
    return false;
  }
}

function ownName(strategy: string): string | undefined {
  const { name, text } = parseAgent(strategy);
  return name === text ? undefined : name;
}

function printingProblem(name: string): NameProblem | undefined {
  if (name === '') return 'empty';
  return isPrintable(name) ? undefined : 'control';
}
