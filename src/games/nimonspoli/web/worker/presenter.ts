import { NOBODY } from '../../../../engine/game.js';
import { type Action, ROLL } from '../../../../engine/nimonspoli/actions.js';
import { InputError } from '../../../../support/errors.js';
import { printable } from '../../../../support/text.js';
import type { Language } from '../../../../ui/messages/language.js';
import { LEADERBOARD } from '../../../../ui/messages/leaderboard.js';
import type { Review } from '../../../../ui/review/reviewer.js';
import { recordMatch } from '../../../../ui/session/leaderboard.js';
import type { Sentence } from '../../../../ui/web/protocol.js';
import { type LogEntry, type Save, writeSave } from '../../files/saves/index.js';
import { describeOption, explainRefusal } from '../../messages/advice.js';
import { narrate } from '../../messages/narration.js';
import type { Session } from '../../session/session.js';
import { PAGE_TEXT } from '../messages.js';
import type { Frame, Offer, PageRequest, Scene } from '../protocol.js';
import { diceAfter, sceneOf } from '../scene.js';
import { offersOf } from './offers.js';
import { type Say, Story, sayerOf } from './story.js';

export type MatchRequest = PageRequest | { readonly type: 'save'; readonly path: string; readonly name: string };

/** What the server needs in order to answer for the match while this thread is busy. */
export interface Report {
  readonly frame: Omit<Frame, 'match'>;
  /** The log's entries since the last report: as a save keeps each, and its detail as the page may read it. */
  readonly entries: readonly { readonly entry: LogEntry; readonly shown: Sentence }[];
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
  /** The seats that people have. */
  readonly #people: readonly number[];
  /** Of several people, the one who has asked to see their hand. */
  #looking = NOBODY;
  #version = 0;
  #reported = 0;
  #dice: Scene['dice'] = null;
  #hint: Frame['hint'] = null;
  #result: Frame['result'] = null;

  /** `warned` if the save that it came from gave warnings. */
  constructor(session: Session, lang: Language, warned: boolean) {
    this.#session = session;
    this.#lang = lang;
    this.#say = sayerOf(session);
    this.#story = new Story(this.#say);
    this.#people = session.seats.flatMap(({ com }, seat) => (com ? [] : [seat]));
    this.#takeNews(NOBODY);
    if (warned) this.#story.alert(this.#say((words) => words.page.loadWarnings));
  }

  /** A request that is refused throws the reason, in `lang`, and changes nothing. */
  async handle(request: MatchRequest, lang: Language): Promise<void> {
    const session = this.#session;
    if (request.type === 'step') return this.#moveComs(request.hurry);
    if (request.type === 'save') {
      if (!session.atTurnStart) throw new InputError(PAGE_TEXT[lang].saveTooLate);
      return session.save(request.name, (save) => writeSave(request.path, save));
    }
    if (!this.#people.includes(session.actor)) {
      const refusal = session.actor === NOBODY ? 'gameOver' : 'notYourMove';
      throw new InputError(this.#say(({ text }) => text.actions.refusals[refusal])[lang]);
    }
    // Even the reason for refusing a card would tell what it is.
    const givesAway = request.type === 'hint' ? !this.#mayHint() : request.type === 'act' && !this.#mayOffer(request);
    if (givesAway) throw new InputError(PAGE_TEXT[lang].showFirst);

    if (request.type === 'act') return this.#act(request.action, lang);
    if (request.type === 'dice') return this.#act(ROLL, lang, request.faces);
    if (request.type === 'hint') this.#hint ??= this.#advise();
    else this.#looking = request.shown ? session.actor : NOBODY;
    this.#version++;
  }

  async report(): Promise<Report> {
    const session = this.#session;
    const { actor, setup, unranked, log } = session;
    if (actor === NOBODY) this.#result ??= await this.#finish();
    const [viewer, asked, mayHint] = [this.#viewer(), this.#people.includes(actor), this.#mayHint()];
    const entries = log.slice(this.#reported).map((entry) => ({ entry, shown: this.#detailOf(entry) }));
    this.#reported = log.length;
    const { log: logged, ...checkpoint } = session.checkpoint();
    const frame: Report['frame'] = {
      version: this.#version,
      setup,
      players: session.seats.map(({ name, com }) => ({ name, agent: com?.strategy })),
      scene: sceneOf(
        (seat) => session.view(seat),
        (seat) => seat === viewer,
        this.#dice,
      ),
      story: this.#story.linesFor(viewer),
      offers: asked ? offersOf(session.view(actor), this.#say).filter((offer) => this.#mayOffer(offer)) : [],
      hand: asked && this.#people.length > 1 ? (viewer === actor ? 'shown' : 'hidden') : null,
      hint: mayHint ? this.#hint : null,
      mayHint,
      maySave: session.atTurnStart,
      unranked,
      result: this.#result,
    };
    return { frame, entries, checkpoint: { ...checkpoint, logged: logged.length } };
  }

  review(lang: Language): Review {
    const review = this.#session.review(lang);
    return { ...review, mistakes: review.mistakes.filter(({ seat }) => this.#session.isCoached(seat)) };
  }

  /** Whose hand is face up. */
  #viewer(): number {
    return this.#people.length === 1 ? this.#people[0] : this.#looking;
  }

  #mayOffer({ action }: Pick<Offer, 'action'>): boolean {
    return !('card' in action) || this.#viewer() === this.#session.actor;
  }

  #mayHint(): boolean {
    const { actor } = this.#session;
    return this.#people.includes(actor) && (this.#viewer() === actor || this.#session.view(actor).hand.length === 0);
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
    while (session.actor !== NOBODY && !this.#people.includes(session.actor)) {
      const seat = session.actor;
      const wasBidding = session.view(seat).question === 'bid';
      await session.moveCom();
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
    // The others come to the screen when a turn ends or an auction begins, whoever is asked first.
    const othersLook = news.some(({ type }) => type === 'turn' || type === 'auction');
    if (othersLook || this.#session.actor !== this.#looking) this.#looking = NOBODY;
  }

  #detailOf(entry: LogEntry): Sentence {
    const event = this.#session.eventOf(entry);
    if (event !== undefined) return this.#say((words) => narrate(words, event, false));
    // The log has an agent's failure in its own words, which may list its hand.
    return this.#say((words) => (entry.type === 'COM' ? words.page.comReplaced : entry.detail));
  }

  #advise(): Frame['hint'] {
    const view = this.#session.view(this.#session.actor);
    const { options, limit } = this.#session.hint();
    return options.map(({ actions, chance }) => ({
      move: this.#say((words) => describeOption(words, view, actions, limit)),
      chance,
    }));
  }

  async #finish(): Promise<Frame['result']> {
    const match = this.#session.result();
    this.#session.close();
    const status = await recordMatch(match, this.#lang, (text) => console.warn(`warning: ${printable(text)}`));
    const leaderboard = this.#say(({ text, page }, lang) => {
      if (status === 'unranked') return text.actions.unranked;
      return status === 'failed' ? LEADERBOARD[lang].notCounted(page.seeTerminal) : LEADERBOARD[lang][status];
    });
    return { outcome: match.outcome, leaderboard };
  }
}
