import { BaseAgent } from '../../../agents/base.js';
import { type Action, END, PAY_FINE, ROLL, USE_JAIL_CARD } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { COMMAND_TEXT } from '../../../ui/messages/prompts.js';
import { colour } from '../../../ui/terminal/colour.js';
import type { Terminal } from '../../../ui/terminal/terminal.js';
import { readDice } from '../../../ui/terminal/vocabulary.js';
import type { Wording } from '../messages/wording.js';
import type { Session } from '../session/session.js';
import { Asides, isAside, movesOf } from './asides.js';
import { COMMANDS, unknownCommand } from './commands.js';
import { briefing, lotOf } from './listings.js';
import { askBuilding, askMortgage, askRedemption, confirmMortgage } from './managing.js';
import { Prompter } from './prompter.js';
import { askBid, askCard, askDiscard, askFestival, askLiquidation, askPurchase, askTax } from './questions.js';

const QUESTIONS = {
  buy: askPurchase,
  bid: askBid,
  tax: askTax,
  festival: askFestival,
  discard: askDiscard,
  liquidate: askLiquidation,
};

/** Whether several people play at the one screen. */
export function isShared({ seats }: Session): boolean {
  return seats.filter(({ com }) => com === undefined).length > 1;
}

/** A person at the keyboard, as one more agent. Its answers are always legal, since it asks until one is. */
export class Human extends BaseAgent<Action, View> {
  readonly #terminal: Terminal;
  readonly #words: Wording;
  readonly #session: Session;
  /** The property whose colour was just cleared of buildings in order to mortgage it. */
  #halfMortgaged: number | undefined;
  #briefedInRound = 0;
  /** The last property that the person was offered or asked to bid for, so that it is not described twice. */
  #lot: number | undefined;

  constructor(terminal: Terminal, words: Wording, session: Session) {
    super();
    this.#terminal = terminal;
    this.#words = words;
    this.#session = session;
  }

  async decide(view: View): Promise<Action> {
    const prompter = new Prompter(this.#terminal, this.#words, view, isShared(this.#session));
    const asides = new Asides(prompter, this.#session);
    this.#terminal.aside = asides;
    const { question = 'start' } = view;
    if (question === 'bid' && view.lot !== this.#lot) this.#terminal.say(lotOf(this.#words, view));
    this.#lot = view.lot;
    if (question !== 'start' && question !== 'reroll' && question !== 'finish') return QUESTIONS[question](prompter);

    if (this.#briefedInRound !== view.round) this.#terminal.say(...briefing(this.#words, view, prompter.shared));
    this.#briefedInRound = view.round;
    const tile = this.#halfMortgaged;
    this.#halfMortgaged = undefined;
    let action = tile === undefined ? undefined : await confirmMortgage(prompter, tile);
    while (action === undefined) action = await this.#obey(prompter, await this.#readCommand(prompter, asides));
    return action;
  }

  /** The turn's own prompt, which lists the moves that can be made. */
  async #readCommand({ terminal, view, prefix }: Prompter, asides: Asides): Promise<string> {
    const moves = movesOf(view);
    const offered = moves.filter((move) => move !== 'dice').map((move) => COMMANDS.nameIn(terminal.lang, move));
    const prompt = `${prefix} ${colour.dim([...offered, COMMANDS.nameIn(terminal.lang, 'help')].join(', '))} > `;
    asides.moves = moves;
    const line = await terminal.line(prompt, { claims: () => true });
    // Any question that a command leads to takes no moves.
    const handled = isAside(line) && (await asides.handle(line));
    asides.moves = [];
    return handled ? '' : line;
  }

  async #obey(prompter: Prompter, line: string): Promise<Action | undefined> {
    const { terminal, words, view } = prompter;
    if (line === '') return undefined;
    const typed = COMMANDS.read(line);
    if (typed === undefined) return terminal.refuse(unknownCommand(words.text, terminal.lang, line));
    if (COMMANDS.hasStrayWords(typed)) return terminal.refuse(COMMANDS.usageOf(terminal.lang, typed.command));
    switch (typed.command) {
      case 'roll':
        return prompter.allow(ROLL);
      case 'dice':
        return prompter.allow(ROLL) && this.#setDice(prompter, typed.rest);
      case 'end':
        return prompter.allow(END);
      case 'fine':
        return prompter.allow(view.check(USE_JAIL_CARD) === undefined ? USE_JAIL_CARD : PAY_FINE);
      case 'card':
        return askCard(prompter);
      case 'build':
        return askBuilding(prompter, typed.rest);
      case 'redeem':
        return askRedemption(prompter, typed.rest);
      default: {
        const action = await askMortgage(prompter, typed.rest);
        if (action?.type === 'sellBuildings') this.#halfMortgaged = action.tile;
        return action;
      }
    }
  }

  #setDice(prompter: Prompter, text: string): Action | undefined {
    const { terminal, words } = prompter;
    const dice = readDice(text);
    if (!dice) return terminal.refuse(COMMAND_TEXT[terminal.lang].badDice(COMMANDS.nameIn(terminal.lang, 'dice')));
    if (!this.#session.unranked) terminal.say(colour.dim(words.text.actions.unranked));
    this.#session.setDice(...dice);
    return ROLL;
  }
}
