import { NOBODY } from '../../../../engine/game.js';
import { type Action, ROLL } from '../../../../engine/nimonspoli/actions.js';
import { InputError } from '../../../../support/errors.js';
import { printable } from '../../../../support/text.js';
import type { Language } from '../../../../ui/messages/language.js';
import { LEADERBOARD } from '../../../../ui/messages/leaderboard.js';
import { recordMatch } from '../../../../ui/session/leaderboard.js';
import type { Sentence } from '../../../../ui/web/protocol.js';
import { type LogEntry, type Save, writeSave } from '../../files/saves/index.js';
import { describeHint, explainRefusal } from '../../messages/advice.js';
import type { Session } from '../../session/session.js';
import { TABLE } from '../messages.js';
import type { Frame, Scene } from '../protocol.js';
import { diceAfter, sceneOf } from '../scene.js';
import { offersOf } from './offers.js';
import { type Say, Story, sayerOf } from './story.js';

export type MatchRequest =
  | { readonly type: 'act'; readonly action: Action }
  | { readonly type: 'dice'; readonly faces: readonly [number, number] }
  | { readonly type: 'hint' }
  /** Lets the COMs move: once, or with `hurry` for as long as it is theirs to. */
  | { readonly type: 'step'; readonly hurry: boolean }
  | { readonly type: 'save'; readonly path: string; readonly name: string };

/** What the server needs in request to answer for the match while this thread is busy. */
export interface Report {
  readonly frame: Omit<Frame, 'match'>;
  /** The log's entries since the last report. */
  readonly entries: readonly LogEntry[];
  /** The start of this turn, with the length of its log in place of the log. */
  readonly checkpoint: Omit<Save, 'log'> & { readonly logged: number };
}

/** After this long, a run of COMs' moves stops to be shown. */
const STEP_MS = 150;

/** Runs a live match for the page, and decides what the page may see of it. */
export class Presenter {
  readonly #session: Session;
  readonly #lang: Language;
  readonly #say: Say;
  readonly #story: Story;
  #closed = false;
  #version = 0;
  #reported = 0;
  #dice: Scene['dice'] = null;
  #hint: Sentence | null = null;
  #result: Frame['result'] = null;

  /** `warned` if the save that it came from gave warnings. */
  constructor(session: Session, lang: Language, warned: boolean) {
    this.#session = session;
    this.#lang = lang;
    this.#say = sayerOf(session);
    this.#story = new Story(this.#say);
    this.#takeNews(NOBODY);
    if (warned) this.#story.alert(this.#say((_, to) => TABLE[to].loadWarnings));
  }

  /** A request that is refused throws the reason, in `lang`, and changes nothing. */
  async handle(request: MatchRequest, lang: Language): Promise<void> {
    const session = this.#session;
    if (request.type === 'step') return this.#moveComs(request.hurry);
    if (request.type === 'save') {
      if (!session.atTurnStart) throw new InputError(TABLE[lang].saveTooLate);
      return session.save(request.name, (save) => writeSave(request.path, save));
    }
    if (!this.#isPerson(session.actor)) {
      const refusal = session.actor === NOBODY ? 'gameOver' : 'notYourMove';
      throw new InputError(this.#say(({ text }) => text.actions.refusals[refusal])[lang]);
    }
    if (request.type === 'hint') this.#hint ??= this.#advise();
    else if (request.type === 'act') this.#act(request.action, lang);
    else this.#act(ROLL, lang, request.faces);
  }

  async report(): Promise<Report> {
    const session = this.#session;
    const { actor, setup, unranked, log } = session;
    if (actor === NOBODY) this.#result ??= await this.#finish();
    const viewer = this.#viewer();
    const entries = log.slice(this.#reported);
    this.#reported = log.length;
    const { log: logged, ...checkpoint } = session.checkpoint();
    const frame = {
      version: this.#version,
      setup,
      players: session.seats.map(({ name, com }) => ({ name, agent: com?.strategy })),
      scene: sceneOf(
        (seat) => session.view(seat),
        (seat) => seat === viewer,
        this.#dice,
      ),
      story: this.#story.linesFor(viewer),
      offers: this.#isPerson(actor) ? offersOf(session.view(actor), this.#say) : [],
      hint: this.#hint,
      maySave: session.atTurnStart,
      unranked,
      result: this.#result,
    };
    return { frame, entries, checkpoint: { ...checkpoint, logged: logged.length } };
  }

  close(): void {
    this.#closed = true;
    this.#session.close();
  }

  #isPerson(seat: number): boolean {
    return seat !== NOBODY && this.#session.seats[seat].com === undefined;
  }

  /** Whose hand is face up: the only person's, or else that of the one who must decide. */
  #viewer(): number {
    const { seats, actor } = this.#session;
    const people = [...seats.keys()].filter((seat) => this.#isPerson(seat));
    return people.length === 1 ? people[0] : people.includes(actor) ? actor : NOBODY;
  }

  #act(action: Action, lang: Language, faces?: readonly [number, number]): void {
    const session = this.#session;
    const seat = session.actor;
    const refusal = (faces && session.setDice(...faces)) ?? session.apply(action);
    if (refusal === undefined) this.#takeNews(seat);
    else throw new InputError(this.#say((words) => explainRefusal(words, session.view(seat), action, refusal))[lang]);
  }

  /** COMs' bids go by in one step, as there may be dozens. */
  async #moveComs(hurry: boolean): Promise<void> {
    const session = this.#session;
    const until = performance.now() + STEP_MS;
    while (session.actor !== NOBODY && !this.#isPerson(session.actor)) {
      const seat = session.actor;
      const wasBidding = session.view(seat).question === 'bid';
      await session.moveCom();
      // A program that was ended because the match was left has not failed.
      if (this.#closed) return;
      this.#takeNews(seat);
      const goesOn = hurry || (wasBidding && session.view(seat).question === 'bid');
      if (!goesOn || performance.now() > until) return;
    }
  }

  #takeNews(mover: number): void {
    const news = this.#session.takeNews();
    this.#story.add(news, mover);
    this.#dice = diceAfter(news, this.#dice);
    this.#hint = null;
    this.#version++;
  }

  #advise(): Sentence {
    const view = this.#session.view(this.#session.actor);
    const hint = this.#session.hint();
    return this.#say((words) => describeHint(words, view, hint).join(' '));
  }

  async #finish(): Promise<Frame['result']> {
    const match = this.#session.result();
    this.close();
    const counted = await recordMatch(match, this.#lang, (text) => console.warn(`warning: ${printable(text)}`));
    const leaderboard = this.#say(({ text }, lang) => {
      if (match.unranked) return text.actions.unranked;
      return counted ? LEADERBOARD[lang].counted : LEADERBOARD[lang].notCounted(TABLE[lang].seeTerminal);
    });
    return { outcome: match.outcome, leaderboard };
  }
}
