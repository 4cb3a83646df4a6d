import fc from 'fast-check';
import { expect, test } from 'vitest';
import { NOBODY } from '../../../../src/engine/game.js';
import { formatSave, parseSave } from '../../../../src/games/nimonspoli/files/saves/index.js';
import { NimonspoliSeats } from '../../../../src/games/nimonspoli/session/seats.js';
import { Session } from '../../../../src/games/nimonspoli/session/session.js';
import { InputError } from '../../../../src/support/errors.js';
import { readPlayers } from '../../../../src/ui/session/players.js';
import { setupOf } from '../../../support/setup.js';

const setup = setupOf({ set: { MAX_TURN: 8, jailFreeCard: true } });

async function start(players: string, seed = '1') {
  const seating = new NimonspoliSeats(setup, 'en');
  await seating.addAll(readPlayers(players));
  return Session.start(setup, seating.seats, seed, 'en');
}

async function reloaded(session: Session, players?: string) {
  let text = '';
  session.save('x', (save) => {
    text = formatSave(save);
  });
  const { save } = parseSave(text, 'x', setup);
  const seating = new NimonspoliSeats(save.setup, 'en');
  await seating.addSaved(save, players === undefined ? undefined : readPlayers(players));
  return Session.resume(save, 'x', seating.seats, () => expect.unreachable(), 'en');
}

async function advance(session: Session, moves = Infinity) {
  for (let move = 0; move < moves && session.actor !== NOBODY; move++) await session.moveCom();
  return session;
}

const storyOf = (session: Session) => session.log.filter(({ type }) => !['SIMPAN', 'MUAT', 'UTANG'].includes(type));

test('a match saved at any moment goes on from the start of that turn exactly as it would have', async () => {
  const property = fc.asyncProperty(fc.nat(), fc.nat(120), async (seed, moves) => {
    const session = await advance(await start('random,greedy,com,com:random', `${seed}`), moves);
    const copy = await advance(await reloaded(session));
    await advance(session);
    expect(storyOf(copy)).toEqual(storyOf(session));
    expect(copy.result()).toEqual(session.result());
  });
  await fc.assert(property, { numRuns: 25 });
});

test('the seed draws the turn order', async () => {
  const orders = new Set();
  for (let seed = 0; seed < 40; seed++) orders.add((await start('A,B,C', `${seed}`)).names.join(''));
  expect(orders.size).toBe(6);
});

test("a review covers the COMs' moves since the match was loaded, and can be worded again", async () => {
  const session = await start('random,com');
  while (session.view(0).round < 6) await session.moveCom();
  const loaded = await advance(await reloaded(session));
  const [english, indonesian] = [loaded.review('en'), loaded.review('id')];
  expect(english.chances.map(({ round }) => round)).toEqual([6, 7, 8]);
  expect(english.seats.map(({ end }) => end === 1)).toEqual(loaded.result().outcome.seats.map(({ won }) => won));
  expect(english.seats.every(({ luck }) => luck !== 0)).toBe(true);
  expect(indonesian.seats).toEqual(english.seats);
});

test('a hint is legal and changes nothing, but the match is unranked from then on', async () => {
  const [plain, hinted] = [await start('random,random'), await start('random,random')];
  await advance(hinted, 20);
  expect(hinted.view(hinted.actor).check(hinted.hint().options[0].actions[0])).toBeUndefined();
  expect((await reloaded(hinted)).unranked).toBe(true);
  expect(storyOf(await advance(hinted))).toEqual(storyOf(await advance(plain)));
  expect([plain.result().unranked, hinted.result().unranked]).toEqual([false, true]);
});

test('dice cannot be set where there is no roll to take', async () => {
  const session = await start('Ana,Budi');
  session.setDice(4, 6);
  session.apply({ type: 'roll' });
  expect(session.view(session.actor).position).toBe(10);
  expect(session.setDice(1, 1)).toBe('alreadyRolled');
});

test.each([
  ['Ana', 'takes 2 to 4 players'],
  ['Ana,,com', 'it is empty'],
])('--players %s is bad input', async (players, cause) => {
  await expect(start(players)).rejects.toThrow(InputError);
  await expect(start(players)).rejects.toThrow(cause);
});

test('COMs get names of their own', async () => {
  const { players } = (await start('com,com,COM-B,com:greedy:name=Gus')).result();
  expect(Object.fromEntries(players.map(({ name, agent }) => [name, agent]))).toEqual({
    'COM-A': 'expert',
    'COM-C': 'expert',
    'COM-B': undefined,
    Gus: 'greedy:name=Gus',
  });
});

test("--players takes a save's seats by name, and otherwise in the order listed", async () => {
  const session = await start('Ana,Budi,com');
  const { players } = (await reloaded(session, 'com:greedy,Dewi,budi')).result();
  const seats = ['Ana', 'Budi', 'COM-A'].map((name) => players[session.names.indexOf(name)]);
  expect(seats).toEqual([{ name: 'Ana', agent: 'greedy' }, { name: 'Budi' }, { name: 'Dewi' }]);
  await expect(reloaded(session, 'Ana,Budi')).rejects.toThrow('the save has 3 players');
  await expect(reloaded(session, 'Ana,ana,com')).rejects.toThrow('already taken');
  await expect(reloaded(session, 'Eko,Eko,com')).rejects.toThrow('already taken');
});

test('a command in --players keeps its commas', () => {
  expect(readPlayers('Ana, com:exec:bot --levels 1,2')).toEqual([
    { com: false, name: 'Ana' },
    { com: true, agent: 'exec:bot --levels 1,2' },
  ]);
});
