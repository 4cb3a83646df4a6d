import type { Action } from '../../../engine/nimonspoli/actions.js';
import { isProperty, type Tile } from '../../../engine/nimonspoli/board.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { nearest } from '../../../support/nearest.js';
import { aligned } from '../../../support/table.js';
import { printable, quoted } from '../../../support/text.js';
import { PROMPTS } from '../../../ui/messages/prompts.js';
import type { Terminal } from '../../../ui/terminal/terminal.js';
import { explainRefusal } from '../messages/advice.js';
import type { Wording } from '../messages/wording.js';

/** Asks one person, in the ways that several questions share. */
export class Prompter {
  readonly terminal: Terminal;
  readonly words: Wording;
  readonly view: View;
  /** Whether other people play at this screen, so that the hand is shown only when its owner asks. */
  readonly shared: boolean;

  constructor(terminal: Terminal, words: Wording, view: View, shared: boolean) {
    this.shared = shared;
    this.terminal = terminal;
    this.words = words;
    this.view = view;
  }

  /** Who is being asked, and their cash. Every prompt starts with it. */
  get prefix(): string {
    return `[${this.words.name(this.view.seat)} ${this.words.money(this.view.cash)}]`;
  }

  /** The action if the engine allows it. Otherwise the person is told why not. */
  allow(action: Action): Action | undefined {
    const refusal = this.view.check(action);
    return refusal === undefined
      ? action
      : this.terminal.refuse(explainRefusal(this.words, this.view, action, refusal));
  }

  /** Hides from the other people any work that shows the hand or tells of it. */
  privately<Value>(work: () => Promise<Value | undefined> | undefined): Promise<Value | undefined> | undefined {
    return this.shared ? this.terminal.privately(work) : work();
  }

  confirm(question: string): Promise<boolean> {
    return this.terminal.confirm(`${this.prefix} ${question}`);
  }

  /** One of the items, from a numbered list that cannot be cancelled. */
  async require<Item>(title: string, items: readonly Item[], row: (item: Item) => string[]): Promise<Item> {
    this.terminal.say(title);
    return items[await this.terminal.menu(aligned(items.map(row)), this.#numberPrompt)];
  }

  /** One of the items, from a numbered list, or `undefined` for 0. */
  async pick<Item>(title: string, items: readonly Item[], row: (item: Item) => string[]): Promise<Item | undefined> {
    this.terminal.say(title);
    const picked = await this.terminal.choose(aligned(items.map(row)), this.#numberPrompt);
    return picked === undefined ? this.cancel() : items[picked];
  }

  cancel(): undefined {
    this.terminal.say(this.words.text.questions.cancelled);
  }

  /** Asks for a tile's code until `read` makes something of the answer. Tab offers the codes of `offered`. */
  askCode<Value>(
    prompt: string,
    offered: readonly number[],
    read: (line: string) => Value | undefined | Promise<Value | undefined>,
  ): Promise<Value> {
    return this.terminal.ask(`${this.prefix} ${prompt}: `, read, {
      complete: (before) => (before.length === 0 ? this.codesOf(offered) : []),
      claims: (line) => this.#tilesCalled(line).length > 0,
    });
  }

  codesOf(tiles: readonly number[]): string[] {
    return tiles.map((tile) => printable(this.view.tile(tile).code));
  }

  /** Every property of the board. */
  get properties(): number[] {
    return this.view.board.tiles.flatMap((tile, at) => (isProperty(tile) ? [at] : []));
  }

  /** The tiles with this code, or else this name. If there are none, the person is told. */
  findTiles(text: string): number[] | undefined {
    const tiles = this.#tilesCalled(text);
    if (tiles.length > 0) return tiles;
    const { typeCode, unknownCode } = this.words.text.questions;
    const { didYouMean } = PROMPTS[this.terminal.lang];
    if (text === '') return this.terminal.refuse(typeCode);
    const guess = nearest(
      text,
      this.view.board.tiles.map((tile) => tile.code),
    );
    return this.terminal.refuse(`${unknownCode(quoted(text, 30))} ${guess ? didYouMean(printable(guess)) : typeCode}`);
  }

  findProperty(text: string): number | undefined {
    const tiles = this.findTiles(text);
    if (tiles === undefined) return undefined;
    const property = tiles.find((tile) => isProperty(this.view.tile(tile)));
    return property ?? this.terminal.refuse(this.words.text.questions.notProperty(this.words.tile(tiles[0])));
  }

  get #numberPrompt(): string {
    return `${this.prefix} ${PROMPTS[this.terminal.lang].number}`;
  }

  #tilesCalled(text: string): number[] {
    const plain = (word: string): string =>
      word
        .normalize()
        .toUpperCase()
        .replace(/[\s_]+/g, ' ');
    const by = (namesOf: (tile: Tile) => string[]): number[] =>
      this.view.board.tiles.flatMap((tile, at) => (namesOf(tile).map(plain).includes(plain(text)) ? [at] : []));
    const coded = by(({ code }) => [code]);
    return coded.length > 0 ? coded : by((tile) => [tile.name, this.words.tileName(tile)]);
  }
}
