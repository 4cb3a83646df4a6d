import { kit } from '../../agents/nimonspoli/kit.js';
import { parseAgent } from '../../agents/spec.js';
import type { NimonspoliSetup } from '../../engine/nimonspoli/rules.js';
import { nameProblem, type Save } from '../../files/saves/index.js';
import { findName } from '../../files/saves/names.js';
import type { Language } from '../../messages/language.js';
import { MESSAGES } from '../../messages/nimonspoli/catalogue.js';
import { InputError } from '../../support/errors.js';
import { printable, quoted } from '../../support/text.js';
import { Com } from '../com.js';
import type { PlayerChoice } from '../players.js';
import { LONGEST_NAME } from '../typed-name.js';

/** The strategy of a COM that is given none. */
export const USUAL_STRATEGY = 'expert';

export interface Seat {
  readonly name: string;
  /** `undefined` for a person. */
  readonly com: Com | undefined;
}

/** Seats players one by one. Whatever is wrong with a choice is an `InputError`, in the given language. */
export class Seating {
  readonly seats: Seat[] = [];
  readonly warnings: string[] = [];
  readonly #setup: NimonspoliSetup;
  readonly #lang: Language;
  readonly #trusted: readonly string[];

  /** `trusted` are the files and commands that the user has named, which a save may therefore name too. */
  constructor(setup: NimonspoliSetup, lang: Language, trusted: readonly string[] = []) {
    this.#trusted = trusted;
    this.#setup = setup;
    this.#lang = lang;
  }

  /** A COM is called by its `name` parameter, or else COM-A, COM-B…, apart from the names in `reserved`. */
  async add(choice: PlayerChoice, reserved: readonly string[] = []): Promise<void> {
    const strategy = strategyOf(choice);
    const given = choice.com || strategy !== undefined ? ownName(strategy) : choice.name;
    if (given !== undefined) this.#checkName(given);
    await this.#seat(given ?? this.#comName(reserved), strategy);
  }

  /** The seats of a new match, in the order given. */
  async addAll(choices: readonly PlayerChoice[]): Promise<void> {
    const { min, max } = kit.game.players;
    if (choices.length < min || choices.length > max) {
      throw new InputError(MESSAGES[this.#lang].seats.count(min, max, choices.length));
    }
    const names = choices.flatMap((choice) => (choice.com ? [] : [choice.name]));
    await this.#allOrNone(async () => {
      for (const choice of choices) await this.add(choice, names);
    });
  }

  /**
   * The seats of a save, in turn order. Among any `choices`, a saved player's name takes that player's seat, and the
   * others take the seats that are left, in the order that the file lists them.
   */
  async addSaved(save: Save, choices?: readonly PlayerChoice[]): Promise<void> {
    const bySeat = choices && this.#matchUp(save, choices);
    await this.#allOrNone(async () => {
      for (const [seat, name] of save.names.entries()) {
        const choice = bySeat?.[seat];
        if (choice === undefined) await this.#seatSaved(name, save.agents[seat]);
        else if (choice.com || strategyOf(choice) !== undefined) await this.#seat(name, strategyOf(choice));
        else if (findName(save.names, choice.name) === seat) await this.#seat(name, undefined);
        else await this.add(choice);
      }
    });
  }

  close(): void {
    for (const { com } of this.seats) com?.close();
  }

  #matchUp({ names, listed }: Save, choices: readonly PlayerChoice[]): PlayerChoice[] {
    const { seats: text } = MESSAGES[this.#lang];
    if (choices.length !== names.length) throw new InputError(text.savedCount(names.length, choices.length));
    const bySeat: PlayerChoice[] = [];
    const others: PlayerChoice[] = [];
    for (const choice of choices) {
      const seat = choice.com ? -1 : findName(names, choice.name);
      if (seat === -1) others.push(choice);
      else if (bySeat[seat] === undefined) bySeat[seat] = choice;
      else throw new InputError(text.badName(quoted(names[seat]), text.problems.repeated));
    }
    for (const [at, seat] of listed.filter((free) => bySeat[free] === undefined).entries()) bySeat[seat] = others[at];
    return bySeat;
  }

  /** Anyone may have written a save, so it can call up only agents that are built in or trusted. */
  async #seatSaved(name: string, strategy: string | undefined): Promise<void> {
    if (strategy === undefined) return this.#seat(name, undefined);
    if (isBuiltIn(strategy) || this.#trusted.includes(strategy)) {
      try {
        return await this.#seat(name, strategy);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    this.warnings.push(MESSAGES[this.#lang].seats.notLoaded(printable(name), quoted(strategy), USUAL_STRATEGY));
    return this.#seat(name, USUAL_STRATEGY);
  }

  async #seat(name: string, strategy: string | undefined): Promise<void> {
    this.seats.push({ name, com: strategy === undefined ? undefined : await Com.load(kit, strategy, this.#setup) });
  }

  async #allOrNone(work: () => Promise<void>): Promise<void> {
    try {
      await work();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  #checkName(name: string): void {
    const { badName, problems, tooLong } = MESSAGES[this.#lang].seats;
    const problem = nameProblem(name) ?? (this.#isTaken(name) ? 'repeated' : undefined);
    if (problem !== undefined) throw new InputError(badName(quoted(name, 30), problems[problem]));
    if ([...name].length > LONGEST_NAME) throw new InputError(badName(quoted(name, 30), tooLong(LONGEST_NAME)));
  }

  #isTaken(name: string, reserved: readonly string[] = []): boolean {
    return [...this.seats.map((seat) => seat.name), ...reserved].some((known) => findName([known], name) === 0);
  }

  #comName(reserved: readonly string[]): string {
    // Letters, since the board numbers the players by turn order, and COM1 might be P3.
    return [...'ABCD'].map((letter) => `COM-${letter}`).filter((name) => !this.#isTaken(name, reserved))[0];
  }
}

/** `Ana,greedy` is taken to mean `Ana,com:greedy`. */
function strategyOf(choice: PlayerChoice): string | undefined {
  if (choice.com) return choice.agent ?? USUAL_STRATEGY;
  return isBuiltIn(choice.name) ? choice.name : undefined;
}

function ownName(strategy: string | undefined): string | undefined {
  const { name, text } = parseAgent(strategy ?? USUAL_STRATEGY);
  return name === text ? undefined : name;
}

function isBuiltIn(text: string): boolean {
  try {
    const { kind, source } = parseAgent(text);
    return kind === 'builtIn' && Object.hasOwn(kit.agents, source);
  } catch {
    return false;
  }
}
