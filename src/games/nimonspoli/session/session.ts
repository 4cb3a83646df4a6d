import { createHash } from 'node:crypto';
import { kit } from '../../../agents/nimonspoli/kit.js';
import { NOBODY } from '../../../engine/game.js';
import { Luck } from '../../../engine/luck.js';
import { type Action, type Refusal, ROLL } from '../../../engine/nimonspoli/actions.js';
import type { Event } from '../../../engine/nimonspoli/events.js';
import { resumeMatch, startMatch } from '../../../engine/nimonspoli/game.js';
import { type NimonspoliMatch, stateOf } from '../../../engine/nimonspoli/match.js';
import { isAtTurnStart, type Position, positionOf } from '../../../engine/nimonspoli/position.js';
import { type NimonspoliSetup, Rules } from '../../../engine/nimonspoli/rules.js';
import type { View } from '../../../engine/nimonspoli/view.js';
import { deriveKey, keyOfText, Stream } from '../../../engine/stream.js';
import { printable } from '../../../support/text.js';
import type { Language } from '../../../ui/messages/language.js';
import { type Review, Reviewer } from '../../../ui/review/reviewer.js';
import type { Com } from '../../../ui/session/com.js';
import type { FinishedMatch } from '../../../ui/session/players.js';
import type { Seat } from '../../../ui/session/seats.js';
import { NimonspoliCoach } from '../coach.js';
import { type LogEntry, type Save, SYSTEM_NAME } from '../files/saves/index.js';
import type { Hint } from '../messages/advice.js';
import { logTypeOf } from '../messages/log.js';
import { narrate } from '../messages/narration.js';
import { Wording } from '../messages/wording.js';

/** An event of the match, or a remark that is already a sentence. */
export type News = Event | { readonly type: 'remark'; readonly text: string };

interface SessionParts {
  readonly setup: NimonspoliSetup;
  /** In turn order. */
  readonly seats: readonly Seat[];
  /** The seats in the order in which the players were listed. */
  readonly listed: readonly number[];
  readonly luck: Luck;
  readonly lang: Language;
  readonly save?: Save;
}

/** Only this many of a match's last actions are reviewed. They are about 150 rounds of four players. */
const MOST_REVIEWED = 5000;

/** A live match, with all that a front end needs of it but the screen. It never waits for a person. */
export class Session {
  readonly setup: NimonspoliSetup;
  /** In turn order. */
  readonly seats: readonly Seat[];
  readonly #listed: readonly number[];
  readonly #luck: Luck;
  readonly #id: string;
  readonly #words: Wording;
  readonly #log: LogEntry[];
  readonly #events = new WeakMap<LogEntry, Event>();
  readonly #observer = (event: Event): void => this.#observe(event);
  /** Each action that is yet to be reviewed, with the match as it stood before it. */
  readonly #moves: [NimonspoliMatch, Action][] = [];
  #reviewer: Reviewer | undefined;
  #news: News[] = [];
  #round: number;
  #unranked: boolean;
  #saved: boolean;
  #match: NimonspoliMatch;
  #turnStart!: { position: Position; drawn: number[]; entries: number };

  private constructor({ setup, seats, listed, luck, lang, save }: SessionParts) {
    this.setup = { board: setup.board, settings: setup.settings };
    this.seats = seats;
    this.#listed = listed;
    this.#luck = luck;
    this.#id = save?.match ?? idOf(save?.names ?? this.names, save && !save.luck ? save.position : luck.key);
    this.#saved = save !== undefined;
    this.#words = new Wording(setup, this.names, lang);
    this.#log = save?.log.slice() ?? [];
    this.#round = save?.position.round ?? 1;
    this.#unranked = save?.unranked === true;
    const rules = new Rules({ ...this.setup, attended: true });
    if (save === undefined) {
      this.#match = startMatch(rules, seats.length, luck, this.#observer);
    } else {
      this.#turnStart = { position: save.position, drawn: luck.drawn(), entries: this.#log.length };
      this.#news.push({ type: 'turn', seat: save.position.current, round: this.#round });
      this.#match = resumeMatch(rules, save.position, luck, this.#observer);
    }
    this.#noteTurnStart();
  }

  /** A new match. The seed draws the turn order too. */
  static start(setup: NimonspoliSetup, players: readonly Seat[], seed: string, lang: Language): Session {
    // Blocks count from 0, so this stream is no block's.
    const seats = new Stream(deriveKey(keyOfText(seed), -1)).shuffle([...players]);
    const listed = players.map((player) => seats.indexOf(player));
    return new Session({ setup, seats, listed, luck: Luck.ofBlock(seed), lang });
  }

  /** Goes on from a save, with `seats` in its turn order. `seed` is asked only if the save holds no luck of its own. */
  static resume(save: Save, source: string, seats: readonly Seat[], seed: () => string, lang: Language): Session {
    const luck = save.luck ? new Luck(save.luck.key, save.luck.drawn) : Luck.ofBlock(seed());
    const { loaded } = new Wording(save.setup, [], lang).text.story;
    const log = [...save.log, systemEntry(save.position.round, 'MUAT', loaded(printable(source)))];
    return new Session({ setup: save.setup, seats, listed: save.listed, luck, lang, save: { ...save, log } });
  }

  get names(): string[] {
    return this.seats.map((seat) => seat.name);
  }

  /** The seat that must decide, or `NOBODY` once the match is over. */
  get actor(): number {
    return this.#match.actor;
  }

  /** It names no hidden card, so anyone may read it. */
  get log(): readonly LogEntry[] {
    return this.#log;
  }

  /** What an entry tells of, so that it can be told in another language. One that came from a save is only text. */
  eventOf(entry: LogEntry): Event | undefined {
    return this.#events.get(entry);
  }

  /** Dice have been set, a hint taken, or a failed COM replaced. */
  get unranked(): boolean {
    return this.#unranked;
  }

  /** Whether a save made now would lose nothing. */
  get atTurnStart(): boolean {
    return isAtTurnStart(stateOf(this.#match));
  }

  view(seat: number): View {
    return this.#match.view(seat);
  }

  /** What has happened since the last call. It holds the cards of every hand, so show only those that may be seen. */
  takeNews(): News[] {
    const news = this.#news;
    this.#news = [];
    return news;
  }

  /** Takes a person's action, or says why not. */
  apply(action: Action): Refusal | undefined {
    const before = this.#match.copy();
    const refusal = this.#match.apply(action);
    if (refusal === undefined) this.#keepForReview(before, action);
    this.#noteTurnStart();
    return refusal;
  }

  /** Fixes the faces, each from 1 to 6, of the roll that the actor must take next. Refused where a roll would be. */
  setDice(first: number, second: number): Refusal | undefined {
    const refusal = this.actor === NOBODY ? 'gameOver' : this.view(this.actor).check(ROLL);
    if (refusal !== undefined) return refusal;
    this.#luck.setDice(first, second);
    this.#unranked = true;
    return undefined;
  }

  /** Lets the actor, which must be a COM, take one action. */
  async moveCom(): Promise<void> {
    const seat = this.actor;
    const com = this.seats[seat].com as Com;
    const [before, told] = [this.#match.copy(), this.#news.length];
    const cause = await com.move(this.#match);
    this.#keepForReview(before, com.lastAction as Action);
    if (cause !== undefined) {
      const text = this.#words.text.story.replaced(this.#words.name(seat), kit.standIn, printable(cause.slice(0, 300)));
      this.#unranked = true;
      this.#news.splice(told, 0, { type: 'remark', text });
      this.#log.push(systemEntry(this.#round, 'COM', text));
    }
    this.#noteTurnStart();
  }

  /** The actor's best options. Asking takes the match off the leaderboard. */
  hint(): Hint {
    this.#unranked = true;
    return new NimonspoliCoach().hint(this.view(this.actor));
  }

  /** Reviews a match that is over, from where it began or was loaded. Only the first call takes time. */
  review(lang: Language): Review {
    this.#reviewer ??= new Reviewer(new NimonspoliCoach(), this.names);
    for (const [before, action] of this.#moves.splice(0)) this.#reviewer.add(before, action);
    const { seats } = this.#match.outcome();
    const winners = seats.filter(({ won }) => won).length;
    return this.#reviewer.review(
      seats.map(({ won }) => (won ? 1 / winners : 0)),
      lang,
    );
  }

  /** People hear of their own mistakes, and of the COMs' only if no person played. */
  isCoached(seat: number): boolean {
    return !this.seats[seat].com || this.seats.every(({ com }) => com);
  }

  /** The game as it stood at the start of this turn. */
  checkpoint(): Save {
    const { position, drawn, entries } = this.#turnStart;
    return {
      setup: this.setup,
      position,
      names: this.names,
      listed: [...this.#listed],
      agents: this.seats.map((seat) => seat.com?.strategy),
      luck: { key: this.#luck.key, drawn },
      match: this.#id,
      unranked: this.#unranked,
      log: this.#log.slice(0, entries),
    };
  }

  /** Hands the checkpoint to `write`. The save is logged, unless `write` throws. */
  save(target: string, write: (save: Save) => void): void {
    const save = this.checkpoint();
    const text = this.#words.text.story.saved(printable(target));
    const entry = systemEntry(save.position.round, 'SIMPAN', text);
    write({ ...save, log: [...save.log, entry] });
    this.#log.push(entry);
    this.#saved = true;
    this.#noteTurnStart();
  }

  result(): FinishedMatch {
    return {
      game: kit.game.name,
      players: this.seats.map(({ name, com }) => ({ name, agent: com?.strategy })),
      outcome: this.#match.outcome(),
      unranked: this.#unranked,
      id: this.#saved ? this.#id : undefined,
    };
  }

  /** Ends any programs that play its COMs. */
  close(): void {
    for (const { com } of this.seats) com?.close();
  }

  #keepForReview(before: NimonspoliMatch, action: Action): void {
    if (this.#moves.push([before, action]) > MOST_REVIEWED) this.#moves.shift();
  }

  #observe(event: Event): void {
    this.#news.push(event);
    for (const [seat, { com }] of this.seats.entries()) com?.hear(event, seat);
    if (event.type === 'turn') this.#round = event.round;
    const type = logTypeOf(event, this.setup.board);
    if (type === undefined) return;
    const entry = systemEntry(this.#round, type, narrate(this.#words, event, false));
    if ('seat' in event) entry.player = this.seats[event.seat].name;
    this.#log.push(entry);
    this.#events.set(entry, event);
  }

  /** Keeps each turn's start for saving. If a match with no limit has only COMs left, `roundCap` applies from there. */
  #noteTurnStart(): void {
    if (!this.atTurnStart) return;
    const position = positionOf(stateOf(this.#match));
    this.#turnStart = { position, drawn: this.#luck.drawn(), entries: this.#log.length };
    const view = this.view(this.actor);
    const attended = this.seats.some(({ com }, seat) => com === undefined && view.isActive(seat));
    if (attended || view.lastRound !== Infinity || view.question === 'liquidate') return;
    this.#match = resumeMatch(new Rules(this.setup), position, this.#luck, this.#observer);
  }
}

/** A match is known by its players and its luck, or by its position if it began as a save with no luck of its own. */
function idOf(names: readonly string[], origin: number | Position): string {
  return createHash('sha256')
    .update(JSON.stringify([names, origin]))
    .digest('hex')
    .slice(0, 16);
}

function systemEntry(round: number, type: string, detail: string): LogEntry {
  return { round, player: SYSTEM_NAME, type, detail };
}
