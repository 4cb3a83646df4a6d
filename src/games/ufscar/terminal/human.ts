import {
  ACCEPT,
  type Action,
  BUY,
  DECLINE,
  END,
  FLAT_TAX,
  PAY_BAIL,
  PERCENT_TAX,
  REFUSE,
  ROLL,
} from '../../../engine/ufscar/actions.js';
import { COMMAND_TEXT } from '../../../ui/messages/commands.js';
import { colour } from '../../../ui/terminal/colour.js';
import { readDice } from '../../../ui/terminal/vocabulary.js';
import type { Desk } from './desk.js';
import { COMMANDS, type Command, readAmount, tilesCalled } from './orders.js';
import { deedOf, holdingsTable } from './sheets.js';

export type SetDice = (first: number, second: number) => void;

/** A person's answer to the open question. It is always legal, since they are asked until it is. */
export async function askPerson(desk: Desk, setDice: SetDice): Promise<Action> {
  const { terminal, words, view } = desk;
  terminal.aside = desk;
  switch (view.question) {
    case 'buy': {
      terminal.say(...deedOf(words, view, view.lot));
      const question = words.screen.wantsBuy(words.tile(view.lot), words.money(view.price));
      return (await terminal.confirm(desk.prompt(question))) ? BUY : DECLINE;
    }
    case 'sell':
      return (await confirmSale(desk)) ? ACCEPT : REFUSE;
    case 'tax': {
      const choices = words.screen.taxes(words.money(view.incomeTax('flat')), view.settings.incomeTaxPercent);
      return [FLAT_TAX, PERCENT_TAX][await terminal.menu(choices, desk.prompt(words.terms.tiles.incomeTax))];
    }
    default:
      return terminal.ask(desk.prompt(`${colour.dim(movesOf(desk))} > `), (line) => obey(desk, line, setDice));
  }
}

function confirmSale(desk: Desk): Promise<boolean> {
  const { terminal, words, view } = desk;
  const buyer = words.name(view.current);
  terminal.say(...deedOf(words, view, view.lot));
  if (view.inMonopoly(view.lot)) terminal.say(colour.yellow(words.screen.breaks));
  if (view.completes(view.lot, view.current)) terminal.say(colour.yellow(words.screen.makes(buyer)));
  return terminal.confirm(desk.prompt(words.screen.wantsSell(words.tile(view.lot), buyer, words.money(view.price))));
}

function movesOf({ terminal, view }: Desk): string {
  const moves: Command[] = [view.question === 'roll' ? 'roll' : 'end'];
  if (view.check(PAY_BAIL) === undefined) moves.push('bail');
  if (view.buildable().length > 0) moves.push('build');
  if (view.offerable().length > 0) moves.push('offer');
  return [...moves, 'help' as const].map((move) => COMMANDS.nameIn(terminal.lang, move)).join(', ');
}

async function obey(desk: Desk, line: string, setDice: SetDice): Promise<Action | undefined> {
  const { terminal } = desk;
  const order = COMMANDS.read(line);
  if (order === undefined) return line === '' ? undefined : terminal.refuse(COMMANDS.unknown(terminal.lang, line));
  if (!desk.isTidy(order)) return undefined;
  switch (order.command) {
    case 'dice':
      return desk.allow(ROLL) && chooseDice(desk, order.rest, setDice);
    case 'build':
      return askBuilding(desk, order.rest);
    case 'offer':
      return askOffer(desk, order.rest);
    case 'bail':
      return desk.allow(PAY_BAIL);
    default:
      return desk.allow(order.command === 'roll' ? ROLL : END);
  }
}

function chooseDice({ terminal }: Desk, typed: string, setDice: SetDice): Action | undefined {
  const dice = readDice(typed);
  if (!dice) return terminal.refuse(COMMAND_TEXT[terminal.lang].badDice(COMMANDS.nameIn(terminal.lang, 'dice')));
  setDice(...dice);
  return ROLL;
}

async function askBuilding(desk: Desk, typed: string): Promise<Action | undefined> {
  const { terminal, words, view } = desk;
  const read = (text: string): Action | undefined => {
    const tile = desk.find(text);
    return tile === undefined ? undefined : desk.allow({ type: 'build', tile });
  };
  if (typed !== '') return read(typed);
  const lots = view.properties().filter((tile) => view.inMonopoly(tile));
  if (lots.length === 0) return terminal.refuse(words.screen.needsMonopoly);
  terminal.say(...holdingsTable(words, view, lots));
  return desk.askOrCancel(words.screen.whichTile, read);
}

async function askOffer(desk: Desk, typed: string): Promise<Action | undefined> {
  // A name may be several words, so the last is an amount only if the whole is not a name.
  const parts = typed.split(/\s+/);
  const amount = parts.length > 1 && tilesCalled(typed).length === 0 ? parts.pop() : undefined;
  const name = parts.join(' ');
  const tile = name === '' ? await askWanted(desk) : findWanted(desk, name);
  if (tile === undefined) return undefined;

  const read = (text: string): Action | undefined => desk.allow({ type: 'offer', tile, amount: readAmount(text) ?? 0 });
  if (amount !== undefined) return read(amount);
  desk.terminal.say(...deedOf(desk.words, desk.view, tile));
  return desk.askOrCancel(desk.words.screen.howMuch, read);
}

async function askWanted(desk: Desk): Promise<number | undefined> {
  const { terminal, words, view } = desk;
  const offerable = view.offerable();
  if (offerable.length === 0) return terminal.refuse(words.screen.nothingToOffer);
  terminal.say(...holdingsTable(words, view, offerable));
  return desk.askOrCancel(words.screen.whichTile, (text) => findWanted(desk, text));
}

function findWanted(desk: Desk, text: string): number | undefined {
  const tile = desk.find(text);
  return tile !== undefined && desk.allow({ type: 'offer', tile, amount: 1 }) ? tile : undefined;
}
