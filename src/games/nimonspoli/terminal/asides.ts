import type { Action } from '../../../engine/nimonspoli/actions.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { PROMPTS } from '../../../ui/messages/prompts.js';
import { colour } from '../../../ui/terminal/colour.js';
import { type Aside, numberIn } from '../../../ui/terminal/terminal.js';
import type { TypedCommand } from '../../../ui/terminal/vocabulary.js';
import { describeHint } from '../messages/advice.js';
import { formatEntry } from '../messages/log.js';
import type { Session } from '../session/session.js';
import { drawBoard } from './board.js';
import { COMMANDS, type Command, guessCommand, helpLines } from './commands.js';
import { deedOf, handOf, propertiesOf } from './listings.js';
import type { Prompter } from './prompter.js';
import { quit, saveGame } from './saving.js';

/** The commands that act on the match, with the actions that each may take. */
const MOVES: readonly (readonly [Command, ...Action['type'][]])[] = [
  ['roll', 'roll'],
  ['dice', 'roll'],
  ['end', 'end'],
  ['fine', 'payFine', 'useJailCard'],
  ['card', 'useCard'],
  ['build', 'build'],
  ['mortgage', 'mortgage'],
  ['redeem', 'redeem'],
];

const ALWAYS: readonly Command[] = ['board', 'deed', 'properties', 'hand', 'log', 'hint', 'help', 'quit'];

export function movesOf(view: View): Command[] {
  const legal = view.candidates().map((action) => action.type);
  return MOVES.filter(([, ...types]) => types.some((type) => legal.includes(type))).map(([command]) => command);
}

/** Whether the line is a command that leaves the match as it is. */
export function isAside(line: string): boolean {
  const typed = COMMANDS.read(line);
  return typed !== undefined && MOVES.every(([move]) => move !== typed.command);
}

/** Answers a command typed at any prompt. A move is refused here: only the turn's own prompt takes those. */
export class Asides implements Aside {
  /** The moves that the open prompt takes. */
  moves: readonly Command[] = [];
  readonly #prompter: Prompter;
  readonly #session: Session;

  constructor(prompter: Prompter, session: Session) {
    this.#prompter = prompter;
    this.#session = session;
  }

  complete(before: readonly string[], typed: string): string[] {
    const prompter = this.#prompter;
    if (before.length === 0) return COMMANDS.completionsOf(prompter.terminal.lang, this.#usable, typed);
    const command = before.length === 1 ? COMMANDS.read(before[0])?.command : undefined;
    if (command === 'deed') return prompter.codesOf(prompter.properties);
    return prompter.codesOf(
      prompter.view.candidates().flatMap((act) => (act.type === command && 'tile' in act ? [act.tile] : [])),
    );
  }

  async handle(line: string): Promise<boolean> {
    const { terminal } = this.#prompter;
    const typed = COMMANDS.read(line);
    if (typed === undefined) return false;
    if (COMMANDS.hasStrayWords(typed)) terminal.refuse(COMMANDS.usageOf(terminal.lang, typed.command));
    else await this.#obey(typed);
    return true;
  }

  refused(line: string): void {
    const { terminal } = this.#prompter;
    // A shorter word is more likely a slip for an answer.
    const guess = /^[a-z_]{4,}/i.test(line) && guessCommand(line);
    if (guess && isAside(guess)) terminal.say(PROMPTS[terminal.lang].didYouMean(guess));
  }

  get #usable(): Command[] {
    return [...this.moves, ...(this.#session.atTurnStart ? ['save' as const] : []), ...ALWAYS];
  }

  async #obey({ command, rest }: TypedCommand<Command>): Promise<void> {
    const { terminal, words, view } = this.#prompter;
    const { shell, actions } = words.text;
    switch (command) {
      case 'board':
        return terminal.say(...drawBoard(words, view, terminal.columns));
      case 'deed':
        return this.#showDeed(rest);
      case 'properties':
        return terminal.say(...propertiesOf(words, view));
      case 'hand':
        return this.#prompter.privately(() => void terminal.say(...handOf(words, view)));
      case 'log':
        return this.#showLog(rest);
      case 'hint':
        return this.#prompter.privately(() => void this.#showHint());
      case 'help':
        return terminal.say(...helpLines(words.text, terminal.lang, this.#usable));
      case 'save':
        if (!this.#session.atTurnStart) return terminal.refuse(shell.saveTooLate);
        return void (await saveGame(terminal, this.#session, rest));
      case 'load':
        return terminal.refuse(shell.loadOnlyAtMenu);
      case 'quit':
        return quit(terminal, this.#session);
      default:
        return terminal.refuse(actions.refusals.notNow);
    }
  }

  async #showDeed(code: string): Promise<void> {
    const prompter = this.#prompter;
    const { propertyCode, zeroCancels } = prompter.words.text.questions;
    const text =
      code || (await prompter.askCode(`${propertyCode} (${zeroCancels})`, prompter.properties, (line) => line));
    if (code === '' && text === '0') return prompter.cancel();
    const tile = prompter.findProperty(text);
    if (tile !== undefined) prompter.terminal.say(...deedOf(prompter.words, prompter.view, tile));
  }

  #showLog(count: string): void {
    const { terminal } = this.#prompter;
    const { log } = this.#session;
    const last = count === '' ? Infinity : numberIn(count, 1, Infinity);
    if (last === undefined) terminal.refuse(COMMANDS.usageOf(terminal.lang, 'log'));
    else terminal.say(log.slice(-last).map(formatEntry).join('\n'));
  }

  #showHint(): void {
    const { terminal, words, view } = this.#prompter;
    if (!this.#session.unranked) terminal.say(colour.dim(words.text.actions.unranked));
    terminal.say(...describeHint(words, view, this.#session.hint(), terminal.lang));
  }
}
