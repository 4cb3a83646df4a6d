import type { Action, Refusal } from '../../../engine/ufscar/actions.js';
import { isProperty } from '../../../engine/ufscar/board.js';
import type { View } from '../../../engine/ufscar/view.js';
import { aligned } from '../../../support/table.js';
import { quoted } from '../../../support/text.js';
import { colour } from '../../../ui/terminal/colour.js';
import { type Aside, Quit, type Terminal } from '../../../ui/terminal/terminal.js';
import type { TypedCommand } from '../../../ui/terminal/vocabulary.js';
import type { Wording } from '../messages/wording.js';
import { drawBoard } from './board.js';
import { COMMANDS, type Command, tilesCalled } from './commands.js';
import { deedOf, holdingsTable } from './listings.js';

const ASIDES: readonly Command[] = ['board', 'properties', 'deed', 'help', 'quit'];

/** Asks one person. As the terminal's aside, it answers the commands that work at every prompt. */
export class Prompter implements Aside {
  readonly terminal: Terminal;
  readonly words: Wording;
  readonly view: View;

  constructor(terminal: Terminal, words: Wording, view: View) {
    this.terminal = terminal;
    this.words = words;
    this.view = view;
  }

  /** A prompt that says who is asked, and what cash they have. */
  prompt(text: string): string {
    return `[${this.words.name(this.view.seat)} ${this.words.money(this.view.cash)}] ${text}`;
  }

  /** The action if it is legal. Otherwise the person is told why not. */
  allow(action: Action): Action | undefined {
    const refusal = this.view.check(action);
    if (refusal !== 'notEnoughCash') return refusal === undefined ? action : this.refuse(refusal);
    const cost = this.#costOf(action);
    return this.terminal.refuse(
      this.words.screen.short(this.words.money(cost), this.words.money(cost - this.view.cash)),
    );
  }

  refuse(refusal: Refusal): undefined {
    const sentences: Partial<Record<Refusal, string>> = this.words.screen.refusals;
    return this.terminal.refuse(sentences[refusal] ?? this.words.screen.refusals.notNow);
  }

  /** The one property that the text names. If there is none, the person is told. */
  find(text: string): number | undefined {
    const { screen } = this.words;
    const tiles = tilesCalled(text);
    if (tiles.length === 1) return isProperty(tiles[0]) ? tiles[0] : this.refuse('noSuchProperty');
    const all = tiles.map((tile) => this.words.tile(tile)).join(', ');
    return this.terminal.refuse(all ? screen.whichOf(all) : `${screen.noSuchTile(quoted(text, 30))} ${screen.tileTip}`);
  }

  /** Asks until `read` makes something of an answer, or the person cancels with 0. */
  async askOrCancel<Value>(question: string, read: (line: string) => Value | undefined): Promise<Value | undefined> {
    const answer = await this.terminal.ask(this.prompt(`${question}: `), (line) => (line === '0' ? null : read(line)));
    return answer ?? undefined;
  }

  /** Whether the command is followed by nothing that it has no use for. If not, the person is told. */
  checkUsage(typed: TypedCommand<Command>): boolean {
    if (!COMMANDS.hasStrayWords(typed)) return true;
    this.terminal.refuse(COMMANDS.usageOf(this.terminal.lang, typed.command));
    return false;
  }

  complete(before: readonly string[], typed: string): string[] {
    return before.length === 0 ? COMMANDS.completionsOf(this.terminal.lang, COMMANDS.all, typed) : [];
  }

  async handle(line: string): Promise<boolean> {
    const typed = COMMANDS.read(line);
    if (typed === undefined || !ASIDES.includes(typed.command)) return false;
    if (this.checkUsage(typed)) this.terminal.say(...(await this.#answer(typed)));
    return true;
  }

  async #answer({ command, rest }: TypedCommand<Command>): Promise<string[]> {
    const { terminal, words, view } = this;
    switch (command) {
      case 'board':
        return drawBoard(words, view, terminal.columns);
      case 'properties':
        return holdingsTable(words, view);
      case 'deed': {
        const find = (text: string): number | undefined => this.find(text);
        const tile = rest ? find(rest) : await this.askOrCancel(words.screen.whichTile, find);
        return tile === undefined ? [] : deedOf(words, view, tile);
      }
      case 'quit':
        if (await terminal.confirm(words.screen.wantsQuit)) throw new Quit();
        return [];
      default:
        return this.#help();
    }
  }

  #help(): string[] {
    const { lang } = this.terminal;
    const { screen } = this.words;
    const rows = COMMANDS.all.map((command) => [
      `  ${colour.bold(COMMANDS.formOf(lang, command))}`,
      COMMANDS.nameIn(lang === 'en' ? 'id' : 'en', command),
      screen.about[command],
    ]);
    return [...aligned(rows), screen.tileTip, screen.goal(this.view.settings.monopoliesToWin)];
  }

  #costOf(action: Action): number {
    if (action.type === 'offer') return action.amount;
    return action.type === 'build' ? this.view.tile(action.tile).buildPrice : this.view.settings.bail;
  }
}
