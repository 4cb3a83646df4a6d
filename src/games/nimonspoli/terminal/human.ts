import { BaseAgent } from '../../../agents/base.js';
import { type Action, END, PAY_FINE, ROLL, USE_JAIL_CARD } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { COMMAND_TEXT } from '../../../ui/messages/commands.js';
import { colour } from '../../../ui/terminal/colour.js';
import type { Terminal } from '../../../ui/terminal/terminal.js';
import { readDice } from '../../../ui/terminal/vocabulary.js';
import type { Wording } from '../messages/wording.js';
import type { Session } from '../session/session.js';
import { Asides, isAside, movesOf } from './asides.js';
import { askCard } from './cards.js';
import { COMMANDS, unknownCommand } from './commands.js';
import { Desk } from './desk.js';
import { askBuilding, askMortgage, askRedemption, confirmMortgage } from './managing.js';
import { askBid, askDiscard, askFestival, askLiquidation, askPurchase, askTax } from './questions.js';
import { briefing, lotOf } from './sheets.js';

const QUESTIONS = {
  buy: askPurchase,
  bid: askBid,
  tax: askTax,
  festival: askFestival,
  discard: askDiscard,
  liquidate: askLiquidation,
};

/** A person at the keyboard, as one more agent. Its answers are always legal, since it asks until one is. */
export class Human extends BaseAgent<Action, View> {
  readonly #terminal: Terminal;
  readonly #words: Wording;
  readonly #session: Session;
  /** The property whose colour was just cleared of buildings in order to mortgage it. */
  #halfMortgaged: number | undefined;
  #briefedInRound = 0;
  /** The last property that the person was offered or asked to bid for, which needs no introducing again. */
  #lot: number | undefined;

  constructor(terminal: Terminal, words: Wording, session: Session) {
    super();
    this.#terminal = terminal;
    this.#words = words;
    this.#session = session;
  }

  async decide(view: View): Promise<Action> {
    const desk = new Desk(this.#terminal, this.#words, view);
    const asides = new Asides(desk, this.#session);
    this.#terminal.aside = asides;
    const { question = 'start' } = view;
    if (question === 'bid' && view.lot !== this.#lot) this.#terminal.say(lotOf(this.#words, view));
    this.#lot = view.lot;
    if (question !== 'start' && question !== 'reroll' && question !== 'finish') return QUESTIONS[question](desk);

    if (this.#briefedInRound !== view.round) this.#terminal.say(...briefing(this.#words, view));
    this.#briefedInRound = view.round;
    const tile = this.#halfMortgaged;
    this.#halfMortgaged = undefined;
    let action = tile === undefined ? undefined : await confirmMortgage(desk, tile);
    while (action === undefined) action = await this.#obey(desk, await this.#readOrder(desk, asides));
    return action;
  }

  /** The turn's own prompt, which lists the moves that can be made. */
  async #readOrder({ terminal, view, badge }: Desk, asides: Asides): Promise<string> {
    const moves = movesOf(view);
    const offered = moves.filter((move) => move !== 'dice').map((move) => COMMANDS.nameIn(terminal.lang, move));
    const prompt = `${badge} ${colour.dim([...offered, COMMANDS.nameIn(terminal.lang, 'help')].join(', '))} > `;
    asides.moves = moves;
    const line = await terminal.line(prompt, { claims: () => true });
    // Any question that an order leads to takes no moves.
    const handled = isAside(line) && (await asides.handle(line));
    asides.moves = [];
    return handled ? '' : line;
  }

  async #obey(desk: Desk, line: string): Promise<Action | undefined> {
    const { terminal, words, view } = desk;
    if (line === '') return undefined;
    const order = COMMANDS.read(line);
    if (order === undefined) return terminal.refuse(unknownCommand(words.text, terminal.lang, line));
    if (COMMANDS.hasStrayWords(order)) return terminal.refuse(COMMANDS.usageOf(terminal.lang, order.command));
    switch (order.command) {
      case 'roll':
        return desk.allow(ROLL);
      case 'dice':
        return desk.allow(ROLL) && this.#setDice(desk, order.rest);
      case 'end':
        return desk.allow(END);
      case 'fine':
        return desk.allow(view.check(USE_JAIL_CARD) === undefined ? USE_JAIL_CARD : PAY_FINE);
      case 'card':
        return askCard(desk);
      case 'build':
        return askBuilding(desk, order.rest);
      case 'redeem':
        return askRedemption(desk, order.rest);
      default: {
        const action = await askMortgage(desk, order.rest);
        if (action?.type === 'sellBuildings') this.#halfMortgaged = action.tile;
        return action;
      }
    }
  }

  #setDice(desk: Desk, text: string): Action | undefined {
    const { terminal, words } = desk;
    const dice = readDice(text);
    if (!dice) return terminal.refuse(COMMAND_TEXT[terminal.lang].badDice(COMMANDS.nameIn(terminal.lang, 'dice')));
    if (!this.#session.unranked) terminal.say(colour.dim(words.text.actions.unranked));
    this.#session.setDice(...dice);
    return ROLL;
  }
}
