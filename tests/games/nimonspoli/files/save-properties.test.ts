import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createAgent } from '../../../../src/agents/base.js';
import { kit } from '../../../../src/agents/nimonspoli/kit.js';
import { NOBODY } from '../../../../src/engine/game.js';
import { Luck } from '../../../../src/engine/luck.js';
import type { Event } from '../../../../src/engine/nimonspoli/events.js';
import { nimonspoli, resumeMatch, startMatch } from '../../../../src/engine/nimonspoli/game.js';
import { stateOf } from '../../../../src/engine/nimonspoli/match.js';
import { isAtTurnStart, positionOf } from '../../../../src/engine/nimonspoli/position.js';
import { type NimonspoliSetup, Rules } from '../../../../src/engine/nimonspoli/rules.js';
import { defaultsOf } from '../../../../src/engine/parameters.js';
import { loadKit } from '../../../../src/games/index.js';
import { readBoard } from '../../../../src/games/nimonspoli/files/board-folder.js';
import { formatSave, nameProblem, parseSave, type Save } from '../../../../src/games/nimonspoli/files/saves/index.js';
import { arbitraryBoard, arbitrarySettings } from '../../../../src/games/nimonspoli/testing/arbitraries.js';
import { checkSetup } from '../../../../src/sim/plan/setup.js';
import { decode } from '../../../../src/support/text-file.js';
import { playOut } from '../../../support/play-out.js';
import { damaged, faultsOf, filesOf, ISLANDS, SAVES } from './support.js';

const standard = readBoard();
const agentsOf = (names: string[]) =>
  names.map((name) => createAgent(kit.agents[name], defaultsOf(kit.agents[name].parameters)));

const playerName = fc
  .oneof(fc.string({ unit: 'binary', maxLength: 5 }), fc.constantFrom('1', '2', '0', 'Ana', 'ana', 'GO', 'MoveCard'))
  .filter((name) => nameProblem(name) === undefined);
const table = fc.uniqueArray(fc.record({ name: playerName, agent: fc.constantFrom('random', 'greedy', 'cautious') }), {
  minLength: 2,
  maxLength: 4,
  selector: ({ name }) => name,
});
const setups = fc.record({
  board: fc.oneof(fc.constantFrom(standard.board, readBoard(ISLANDS).board), arbitraryBoard()),
  settings: arbitrarySettings(),
});

/** Plays a whole game, and saves it wherever it may be saved. `heard` counts the events before each save. */
function playAndSave(setup: NimonspoliSetup, seats: { name: string; agent: string }[], key: number) {
  const events: Event[] = [];
  const luck = new Luck(key);
  const match = startMatch(new Rules(setup), seats.length, luck, (event) => events.push(event));
  const agents = seats.map(({ agent }) => agent);
  const players = agentsOf(agents);
  const names = seats.map(({ name }) => name);
  const saves: { save: Save; heard: number }[] = [];
  while (match.actor !== NOBODY) {
    if (isAtTurnStart(stateOf(match))) {
      const position = positionOf(stateOf(match));
      const listed = names.map((_, at) => (at + key) % names.length);
      const log = [{ round: position.round, player: names[0], type: 'DADU', detail: '1 + 2 = 3' }];
      const save = { setup, position, names, listed, agents, luck: { key, drawn: luck.drawn() }, log };
      saves.push({ save, heard: events.length });
    }
    match.apply(players[match.actor].decide(match.view(match.actor)) as never);
  }
  return { saves, events, outcome: match.outcome() };
}

test("at any turn's start, save, load and play on gives the same game as playing on", async () => {
  await fc.assert(
    fc.asyncProperty(setups, table, fc.nat(), fc.noBias(fc.nat()), (setup, seats, key, pick) => {
      const { saves, events, outcome } = playAndSave(setup, seats, key);
      // The rare moments matter most: a discard or a fourth-turn fine that is still due, and a bankrupt seat.
      const when = (test: (player: Save['position']['players'][number]) => boolean) =>
        saves.findLast(({ save: { position } }) => test(position.players[position.current]));
      const moments = [saves[pick % saves.length], saves.at(-1), when((p) => p.jailTurn > 2), when((p) => !!p.hand[3])];
      for (const { save, heard } of moments.filter((moment) => moment !== undefined)) {
        const { save: loaded, warnings } = parseSave(decode(Buffer.from(formatSave(save))), 'game.txt', standard);
        expect([loaded, warnings]).toEqual([save, []]);
        const later: Event[] = [];
        const luck = new Luck(loaded.luck?.key ?? 0, loaded.luck?.drawn);
        const match = resumeMatch(new Rules(loaded.setup), loaded.position, luck, (event) => later.push(event));
        expect(playOut(match, agentsOf(loaded.agents as string[]))).toEqual(outcome);
        // A debt that was open at the save is announced again.
        const unsaved = events.slice(heard);
        expect(JSON.stringify(later.slice(later.length - unsaved.length))).toBe(JSON.stringify(unsaved));
      }
    }),
  );
});

const samples = filesOf(SAVES);
const threesome = ['Ana', 'Budi', '3'].map((name) => ({ name, agent: 'greedy' }));
const played = playAndSave(readBoard(ISLANDS), threesome, 5).saves[9].save;
const words = ['Ana', 'BANK', 'BANKRUPT', 'JAILED_4', 'MORTGAGED', 'H', 'GRT', 'AMB', 'MoveCard', 'null', '"go"', '8'];

test.each([
  ['plain.txt', samples['plain.txt']],
  ['loose.txt', samples['loose.txt']],
  ['save of our own', formatSave(played)],
])('a damaged %s gives a coded error, or a game that plays to its end', async (_, text) => {
  const outcomes = new Set<boolean>();
  const runs = { numRuns: 2 * (fc.readConfigureGlobal().numRuns ?? 100) };
  await fc.assert(
    fc.asyncProperty(
      fc.oneof({ arbitrary: damaged(text, words), weight: 19 }, fc.uint8Array().map(decode)),
      async (content) => {
        const faults = faultsOf(() => parseSave(content, 'game.txt', standard));
        outcomes.add(faults.length === 0);
        if (faults.length > 0) {
          expect(faults).toMatchObject([{ code: expect.any(String), line: expect.any(Number) }]);
          return;
        }
        const { save } = parseSave(content, 'game.txt', standard);
        expect(parseSave(formatSave(save), 'again.txt', standard).save).toEqual(save);
        const settings = { ...save.setup.settings, MAX_TURN: 12 };
        const setup = await checkSetup(
          await loadKit(),
          { ...save.setup, settings, position: save.position },
          'game.txt',
        );
        const match = nimonspoli.prepare(setup)(save.names.length, new Luck(save.luck?.key ?? 0, save.luck?.drawn));
        expect(playOut(match, agentsOf(save.names.map(() => 'random'))).end).toBeDefined();
      },
    ),
    runs,
  );
  expect(outcomes.size).toBe(2);
});
