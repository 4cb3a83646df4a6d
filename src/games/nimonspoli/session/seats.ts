import { kit } from '../../../agents/nimonspoli/kit.js';
import type { NimonspoliSetup } from '../../../engine/nimonspoli/rules.js';
import { InputError } from '../../../support/errors.js';
import { printable, quoted } from '../../../support/text.js';
import type { Language } from '../../../ui/messages/language.js';
import type { PlayerChoice } from '../../../ui/session/players.js';
import { isBuiltIn, Seats, strategyOf } from '../../../ui/session/seats.js';
import { nameProblem, type Save } from '../files/saves/index.js';
import { findName } from '../files/saves/save.js';

/** The strategy of a COM that is given none. */
export const USUAL_STRATEGY = 'expert';

/** The seats of a match that is new or saved. Every name must come back the same from a save. */
export class NimonspoliSeats extends Seats {
  readonly warnings: string[] = [];
  readonly #trusted: readonly string[];

  /** `trusted` are the files and commands that the user has named, which a save may therefore name too. */
  constructor(setup: NimonspoliSetup, lang: Language, trusted: readonly string[] = []) {
    super({ kit, usual: USUAL_STRATEGY, nameProblem }, setup, lang);
    this.#trusted = trusted;
  }

  /**
   * The seats of a save, in turn order. Among any `choices`, a saved player's name takes that player's seat, and the
   * others take the seats that are left, in the order that the file lists them.
   */
  async addSaved(save: Save, choices?: readonly PlayerChoice[]): Promise<void> {
    const bySeat = choices && this.#matchUp(save, choices);
    await this.allOrNone(async () => {
      for (const [seat, name] of save.names.entries()) {
        const choice = bySeat?.[seat];
        const strategy = choice && strategyOf(this.admission, choice);
        if (choice === undefined) await this.#seatSaved(name, save.agents[seat]);
        else if (choice.com || strategy !== undefined) await this.seat(name, strategy);
        else if (findName(save.names, choice.name) === seat) await this.seat(name, undefined);
        else await this.add(choice);
      }
    });
  }

  #matchUp({ names, listed }: Save, choices: readonly PlayerChoice[]): PlayerChoice[] {
    const { text } = this;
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

  /** Anyone may have written a save, so it may seat only agents that are built in or trusted. */
  async #seatSaved(name: string, strategy: string | undefined): Promise<void> {
    if (strategy === undefined) return this.seat(name, undefined);
    if (isBuiltIn(kit, strategy) || this.#trusted.includes(strategy)) {
      try {
        return await this.seat(name, strategy);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }
    this.warnings.push(this.text.notLoaded(printable(name), quoted(strategy), USUAL_STRATEGY));
    return this.seat(name, USUAL_STRATEGY);
  }
}
