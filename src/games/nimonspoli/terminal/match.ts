import { NOBODY } from '../../../engine/game.js';
import type { Event } from '../../../engine/nimonspoli/events.js';
import type { PlayOptions } from '../../../ui/front.js';
import type { Language } from '../../../ui/messages/language.js';
import { COMMAND_TEXT } from '../../../ui/messages/prompts.js';
import { REVIEW } from '../../../ui/messages/review.js';
import { reviewLines } from '../../../ui/review/lines.js';
import { colour } from '../../../ui/terminal/colour.js';
import { orderLine } from '../../../ui/terminal/players.js';
import { InputEnded, Quit, type Terminal } from '../../../ui/terminal/terminal.js';
import { endingLine, winnersLine } from '../messages/narration.js';
import { Wording } from '../messages/wording.js';
import type { News, Session } from '../session/session.js';
import { drawBoard } from './board.js';
import { Human, isShared } from './human.js';
import { standings } from './listings.js';
import { markName, tell } from './narrator.js';
import { Opening } from './opening.js';
import { rescue } from './saving.js';

export async function play(options: PlayOptions): Promise<void> {
  const session = await new Opening(options).session();
  await playOrRescue(options.terminal, session);
  await options.onFinish(session.result());
  options.terminal.say(...review(session, options.terminal.lang));
}

function review(session: Session, lang: Language): string[] {
  const isCoached = (seat: number): boolean => session.isCoached(seat);
  return ['', colour.bold(REVIEW[lang].title), ...reviewLines(session.review(lang), lang, isCoached)];
}

/** Unless the person chose to leave, or a script has run out, a match that is cut short is kept. */
async function playOrRescue(terminal: Terminal, session: Session): Promise<void> {
  const keep = (): void => rescue(terminal, session);
  // A user's agent may end the process, and a lost terminal does.
  if (terminal.interactive) process.once('exit', keep);
  try {
    await playMatch(terminal, session);
  } catch (error) {
    const scriptEnded = error instanceof InputEnded && !error.interrupted && !terminal.interactive;
    if (!(error instanceof Quit || scriptEnded)) keep();
    throw error;
  } finally {
    process.off('exit', keep);
    session.close();
  }
}

/** A run of COMs' bids is told in one line if it has more than this many. */
const BIDS_TOLD_SINGLY = 3;

/** Plays a session to its end on the screen. */
async function playMatch(terminal: Terminal, session: Session): Promise<void> {
  const words = new Wording(session.setup, session.names, terminal.lang, markName);
  const humans = session.seats.map(({ com }) => (com ? undefined : new Human(terminal, words, session)));
  const announce = (): void => terminal.say(...tellAll(words, session));
  terminal.say(...introduction(terminal, words, session));

  for (let seat = session.actor; seat !== NOBODY; seat = session.actor) {
    const human = humans[seat];
    const view = session.view(seat);
    // COMs' bids wait, to be told together.
    if (human || view.question !== 'bid') announce();
    if (human) session.apply(await human.decide(view));
    else await terminal.wait(() => session.moveCom());
  }
  announce();
}

function introduction(terminal: Terminal, words: Wording, session: Session): string[] {
  return [
    ...(terminal.interactive ? drawBoard(words, session.view(0), terminal.columns) : []),
    orderLine(terminal, session.seats, (seat) => words.name(seat)),
    ...(session.seats.some(({ com }) => com === undefined) ? [colour.dim(COMMAND_TEXT[terminal.lang].helpTip)] : []),
  ];
}

type Bidding = Event & { type: 'bid' | 'passed' };

function tellAll(words: Wording, session: Session): string[] {
  const lines: string[] = [];
  let run: Bidding[] = [];
  const endRun = (): void => {
    lines.push(...tellBidding(words, run));
    run = [];
  };
  for (const news of session.takeNews()) {
    if (isComBidding(session, news)) {
      run.push(news);
    } else {
      endRun();
      lines.push(...tellNews(words, session, news));
    }
  }
  endRun();
  return lines;
}

/** A person who cannot outbid is passed over, and does not break the run. */
function isComBidding({ seats }: Session, news: News): news is Bidding {
  if (news.type !== 'bid' && news.type !== 'passed') return false;
  return seats[news.seat].com !== undefined || (news.type === 'passed' && !news.asked);
}

function tellBidding(words: Wording, run: readonly Bidding[]): string[] {
  const bids = run.filter((event) => event.type === 'bid');
  if (bids.length <= BIDS_TOLD_SINGLY) return run.flatMap((event) => tell(words, event, false));
  const last = bids[bids.length - 1];
  const bidders = words.list([...new Set(bids.map((bid) => words.name(bid.seat)))]);
  return [`  ${words.text.story.bidding(bids.length, bidders, words.name(last.seat), words.money(last.amount))}`];
}

function tellNews(words: Wording, session: Session, news: News): string[] {
  if (news.type === 'remark') return [colour.yellow(news.text)];
  const showsCards = 'seat' in news && session.seats[news.seat].com === undefined && !isShared(session);
  if (news.type !== 'ended') return tell(words, news, showsCards);
  const [view, { outcome }] = [session.view(0), session.result()];
  const ending = endingLine(words, outcome, (seat) => view.properties(seat).length);
  return ['', ending, ...standings(words, view, outcome), colour.bold(winnersLine(words, news.winners))];
}
