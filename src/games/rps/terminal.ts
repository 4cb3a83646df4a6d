import { pickAtRandom } from '../../agents/base.js';
import { kit } from '../../agents/rps/kit.js';
import { type Match, NOBODY, type Outcome } from '../../engine/game.js';
import { Luck } from '../../engine/luck.js';
import { rps } from '../../engine/rps/game.js';
import { type Action, type Event, HANDS, leaderOf, THROWS } from '../../engine/rps/rules.js';
import type { View } from '../../engine/rps/view.js';
import { formatTable } from '../../support/table.js';
import { printable, sameWord } from '../../support/text.js';
import type { PlayOptions } from '../../ui/front.js';
import type { Language } from '../../ui/messages/language.js';
import { PROMPTS } from '../../ui/messages/prompts.js';
import { Com } from '../../ui/session/com.js';
import { typedName } from '../../ui/session/players.js';
import { colour, seatColour } from '../../ui/terminal/colour.js';
import type { Terminal } from '../../ui/terminal/terminal.js';
import { RPS, type RpsMessages } from './messages.js';

export function narrator(names: readonly string[], lang: Language): (event: Event) => string[] {
  const words = RPS[lang];
  const shown = names.map((name, seat) => seatColour(seat)(printable(name)));
  return (event) => {
    const { winner, taken } = event;
    if (event.type === 'ended') {
      return [winner === NOBODY ? words.drawn(taken[0]) : words.wins(shown[winner], taken[winner], taken[1 - winner])];
    }
    const [first, second] = event.hands.map((hand) => words.hands[hand]);
    const result = winner === NOBODY ? words.tie : words.takes(shown[winner]);
    const score = words.score(`${shown[0]} ${taken[0]}, ${shown[1]} ${taken[1]}`);
    return [words.thrown(event.round, shown[0], first, shown[1], second), `${result} ${score}`];
  };
}

/** Makes the actor's throw. */
type Thrower = (match: Match<Action, View>) => Promise<void>;

function person(terminal: Terminal, name: string, hidden: boolean): Thrower {
  const words = RPS[terminal.lang];
  const choices = [...HANDS.map((hand) => words.hands[hand]), words.random];
  const prompt = `${words.yourThrow(name, choices.map((choice, at) => `${at + 1} ${choice}`).join(', '))}: `;
  return async (match) => {
    const picked = await terminal.number(prompt, 1, choices.length, { hidden });
    match.apply(THROWS[HANDS[picked - 1] ?? pickAtRandom(match.view(match.actor), HANDS)]);
  };
}

/** An agent that fails is reported, and the match goes on without it. */
function computer(terminal: Terminal, com: Com, onFailure: () => void): Thrower {
  return async (match) => {
    const failure = await terminal.wait(() => com.move(match));
    if (failure === undefined) return;
    terminal.refuse(RPS[terminal.lang].computerFailed(printable(failure)));
    onFailure();
  };
}

/** A line of the scores: player 1, player 2 or the computer, under the name last given for it. */
interface Side {
  readonly title: string;
  name: string | undefined;
  /** Throws won since the last reset. */
  score: number;
}

/** The computer's agent: what it is called, and the text that loads it. */
interface Opponent {
  readonly name: string;
  readonly strategy: string;
}

export class Menu {
  readonly #options: PlayOptions;
  readonly #terminal: Terminal;
  readonly #words: RpsMessages;
  /** Names from `--players`, which are not asked for. */
  readonly #named: readonly string[];
  readonly #opponent: Opponent;
  readonly #sides: readonly Side[];
  #matches = 0;

  constructor(options: PlayOptions, named: readonly string[], opponent: Opponent) {
    this.#options = options;
    this.#terminal = options.terminal;
    this.#words = RPS[options.terminal.lang];
    this.#named = named;
    this.#opponent = opponent;
    const titles = [this.#words.player(1), this.#words.player(2), this.#words.computer];
    this.#sides = titles.map((title, at) => ({ title, name: at === 2 ? opponent.name : named[at], score: 0 }));
  }

  async run(): Promise<void> {
    const words = this.#words;
    const actions = [() => this.#start(), () => this.#showScores(), () => this.#reset()];
    for (;;) {
      this.#terminal.say(colour.bold(words.title));
      const picked = await this.#terminal.menu([words.start, words.scores, words.reset, words.exit]);
      if (picked === actions.length) return;
      await actions[picked]();
      this.#terminal.say('');
    }
  }

  async #start(): Promise<void> {
    const words = this.#words;
    const modes = [words.againstComputer(printable(this.#opponent.name)), words.twoPlayers, words.back];
    const mode = await this.#terminal.menu(modes);
    if (mode === 0) await this.#againstComputer();
    if (mode === 1) await this.#twoPlayers();
  }

  async #againstComputer(): Promise<void> {
    const [terminal, title] = [this.#terminal, this.#words.computer];
    const name = await this.#askName(0, title);
    const com = await Com.load(kit, this.#opponent.strategy, this.#options.setup);
    let unranked = false;
    const throwers = [
      person(terminal, name, false),
      computer(terminal, com, () => {
        unranked = true;
      }),
    ];
    const outcome = await this.#play([this.#sides[0], this.#sides[2]], [name, title], throwers, com).finally(() =>
      com.close(),
    );
    const players = [
      { name, agent: undefined },
      { name: title, agent: com.strategy },
    ];
    if (outcome) await this.#options.onFinish({ game: rps.name, players, outcome, unranked });
  }

  async #twoPlayers(): Promise<void> {
    const first = await this.#askName(0);
    const names = [first, await this.#askName(1, first)];
    this.#terminal.say(this.#words.hiddenThrows);
    const throwers = names.map((name) => person(this.#terminal, name, true));
    const outcome = await this.#play(this.#sides, names, throwers);
    const players = names.map((name) => ({ name, agent: undefined }));
    if (outcome) await this.#options.onFinish({ game: rps.name, players, outcome, unranked: false });
  }

  async #askName(place: number, taken?: string): Promise<string> {
    const [terminal, words, side] = [this.#terminal, this.#words, this.#sides[place]];
    const read = (line: string): string | undefined => {
      const name = typedName(line) ?? terminal.refuse(PROMPTS[terminal.lang].badName);
      return name && taken && sameWord(name, taken) ? terminal.refuse(words.nameTaken(name)) : name;
    };
    side.name = this.#named[place] ?? (await terminal.ask(`${words.nameOf(side.title)}: `, read));
    return side.name;
  }

  /** Returns the outcome of a match that the players saw through to its last throw. */
  async #play(sides: readonly Side[], names: string[], throwers: Thrower[], com?: Com): Promise<Outcome | undefined> {
    const terminal = this.#terminal;
    const tell = narrator(names, terminal.lang);
    const luck = Luck.ofBlock(this.#options.seed(), this.#matches++);
    const match = rps.prepare(this.#options.setup)(2, luck, (event) => {
      com?.hear(event, 1);
      if (event.type === 'thrown' && event.winner !== NOBODY) sides[event.winner].score++;
      terminal.say(...tell(event));
    });
    do {
      for (const thrower of throwers) await thrower(match);
      if (match.actor === NOBODY) return match.outcome();
    } while (await terminal.confirm(this.#words.goOn));
    const { taken, lost } = match.view(0);
    terminal.say(...tell({ type: 'ended', winner: leaderOf([taken, lost]), taken: [taken, lost] }));
    return undefined;
  }

  #showScores(): void {
    const ranked = this.#sides.toSorted((a, b) => b.score - a.score);
    const rows = ranked.map(({ title, name, score }) => [name ? `${title} (${name})` : title, String(score)]);
    this.#terminal.say(formatTable(rows, 'lr'));
  }

  async #reset(): Promise<void> {
    if (!(await this.#terminal.confirm(this.#words.confirmReset))) return;
    for (const side of this.#sides) side.score = 0;
    this.#terminal.say(this.#words.wasReset);
  }
}
