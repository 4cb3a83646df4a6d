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
import { COMMAND_TEXT } from '../../../ui/messages/prompts.js';
import { colour } from '../../../ui/terminal/colour.js';
import { readDice } from '../../../ui/terminal/vocabulary.js';
import { COMMANDS, type Command, readAmount, tilesCalled } from './commands.js';
import { deedOf, holdingsTable } from './listings.js';
import type { Prompter } from './prompter.js';

type SetDice = (first: number, second: number) => void;

/** A person's answer to the open question. It is always legal, since they are asked until it is. */
export async function askPerson(prompter: Prompter, setDice: SetDice): Promise<Action> {
  const { terminal, words, view } = prompter;
  terminal.aside = prompter;
  switch (view.question) {
    case 'buy': {
      terminal.say(...deedOf(words, view, view.lot));
      const question = words.screen.wantsBuy(words.tile(view.lot), words.money(view.price));
      return (await terminal.confirm(prompter.prompt(question))) ? BUY : DECLINE;
    }
    case 'sell':
      return (await confirmSale(prompter)) ? ACCEPT : REFUSE;
    case 'tax': {
      const choices = words.screen.taxes(words.money(view.incomeTax('flat')), view.settings.incomeTaxPercent);
      return [FLAT_TAX, PERCENT_TAX][await terminal.menu(choices, prompter.prompt(words.terms.tiles.incomeTax))];
    }
    default:
      return terminal.ask(prompter.prompt(`${colour.dim(movesOf(prompter))} > `), (line) =>
        readMove(prompter, line, setDice),
      );
  }
}

function confirmSale(prompter: Prompter): Promise<boolean> {
  const { terminal, words, view } = prompter;
  const buyer = words.name(view.current);
  terminal.say(...deedOf(words, view, view.lot));
  if (view.inMonopoly(view.lot)) terminal.say(colour.yellow(words.screen.breaks));
  if (view.completes(view.lot, view.current)) terminal.say(colour.yellow(words.screen.makes(buyer)));
  return terminal.confirm(
    prompter.prompt(words.screen.wantsSell(words.tile(view.lot), buyer, words.money(view.price))),
  );
}

function movesOf({ terminal, view }: Prompter): string {
  const moves: Command[] = [view.question === 'roll' ? 'roll' : 'end'];
  if (view.check(PAY_BAIL) === undefined) moves.push('bail');
  if (view.buildable().length > 0) moves.push('build');
  if (view.offerable().length > 0) moves.push('offer');
  return [...moves, 'help' as const].map((move) => COMMANDS.nameIn(terminal.lang, move)).join(', ');
}

async function readMove(prompter: Prompter, line: string, setDice: SetDice): Promise<Action | undefined> {
  const { terminal } = prompter;
  const typed = COMMANDS.read(line);
  if (typed === undefined) return line === '' ? undefined : terminal.refuse(COMMANDS.unknown(terminal.lang, line));
  if (!prompter.checkUsage(typed)) return undefined;
  switch (typed.command) {
    case 'dice':
      return prompter.allow(ROLL) && chooseDice(prompter, typed.rest, setDice);
    case 'build':
      return askBuilding(prompter, typed.rest);
    case 'offer':
      return askOffer(prompter, typed.rest);
    case 'bail':
      return prompter.allow(PAY_BAIL);
    default:
      return prompter.allow(typed.command === 'roll' ? ROLL : END);
  }
}

function chooseDice({ terminal }: Prompter, typed: string, setDice: SetDice): Action | undefined {
  const dice = readDice(typed);
  if (!dice) return terminal.refuse(COMMAND_TEXT[terminal.lang].badDice(COMMANDS.nameIn(terminal.lang, 'dice')));
  setDice(...dice);
  return ROLL;
}

async function askBuilding(prompter: Prompter, typed: string): Promise<Action | undefined> {
  const { terminal, words, view } = prompter;
  const read = (text: string): Action | undefined => {
    const tile = prompter.find(text);
    return tile === undefined ? undefined : prompter.allow({ type: 'build', tile });
  };
  if (typed !== '') return read(typed);
  const lots = view.properties().filter((tile) => view.inMonopoly(tile));
  if (lots.length === 0) return terminal.refuse(words.screen.needsMonopoly);
  terminal.say(...holdingsTable(words, view, lots));
  return prompter.askOrCancel(words.screen.whichTile, read);
}

async function askOffer(prompter: Prompter, typed: string): Promise<Action | undefined> {
  // A name may be several words, so the last is an amount only if the whole is not a name.
  const parts = typed.split(/\s+/);
  const amount = parts.length > 1 && tilesCalled(typed).length === 0 ? parts.pop() : undefined;
  const name = parts.join(' ');
  const tile = name === '' ? await askWanted(prompter) : findWanted(prompter, name);
  if (tile === undefined) return undefined;

  const read = (text: string): Action | undefined =>
    prompter.allow({ type: 'offer', tile, amount: readAmount(text) ?? 0 });
  if (amount !== undefined) return read(amount);
  prompter.terminal.say(...deedOf(prompter.words, prompter.view, tile));
  return prompter.askOrCancel(prompter.words.screen.howMuch, read);
}

async function askWanted(prompter: Prompter): Promise<number | undefined> {
  const { terminal, words, view } = prompter;
  const offerable = view.offerable();
  if (offerable.length === 0) return terminal.refuse(words.screen.nothingToOffer);
  terminal.say(...holdingsTable(words, view, offerable));
  return prompter.askOrCancel(words.screen.whichTile, (text) => findWanted(prompter, text));
}

function findWanted(prompter: Prompter, text: string): number | undefined {
  const tile = prompter.find(text);
  return tile !== undefined && prompter.allow({ type: 'offer', tile, amount: 1 }) ? tile : undefined;
}
