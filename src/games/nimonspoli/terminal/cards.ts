import { type Action, cardAction } from '../../../engine/nimonspoli/actions.js';
import type { Desk } from './desk.js';

/** A card of the hand and then its target, or, having said why, no action. */
export async function askCard(desk: Desk): Promise<Action | undefined> {
  const { terminal, words, view } = desk;
  const { questions, actions } = words.text;
  if (view.cardUsed) return terminal.refuse(actions.refusals.oneCardATurn);
  const refusal = view.check(cardAction('useCard', 0));
  if (refusal === 'alreadyRolled') return terminal.refuse(questions.cardAfterRoll);
  if (refusal === 'noSuchCard') return terminal.refuse(questions.noCards);

  const hand = [...view.hand.entries()];
  const picked = await desk.pick(questions.cardList, hand, ([, card]) => [words.card(card), words.effect(card)]);
  if (picked === undefined) return undefined;
  const [at, { kind }] = picked;
  if (view.targetKind(at) === 'none' || !view.mayUse(at)) return desk.allow(cardAction('useCard', at));
  const target = await (kind === 'teleport' ? askDestination(desk, at) : pickTarget(desk, at));
  return target === undefined ? undefined : desk.allow(cardAction('useCard', at, target));
}

async function pickTarget(desk: Desk, card: number): Promise<number | undefined> {
  const { terminal, words, view } = desk;
  const { questions } = words.text;
  const targets = view.targets(card);
  if (targets.length === 0) return terminal.refuse(questions.noTarget(words.effect(view.hand[card])));
  return desk.pick(questions.targetList, targets, (target) =>
    view.targetKind(card) === 'seat'
      ? [words.name(target), words.tile(view.positionOf(target))]
      : [words.tile(target), words.name(view.ownerOf(target)), words.buildings(view.levelOf(target))],
  );
}

async function askDestination(desk: Desk, card: number): Promise<number | undefined> {
  const { terminal, words, view } = desk;
  const { questions } = words.text;
  const targets = view.targets(card);
  const tiles = await desk.askCode(`${questions.tileCode} (${questions.zeroCancels})`, targets, (line) => {
    if (line === '0') return [];
    const found = desk.findTiles(line)?.filter((tile) => targets.includes(tile));
    return found?.length === 0 ? terminal.refuse(questions.alreadyThere) : found;
  });
  if (tiles.length <= 1) return tiles[0] ?? desk.cancel();
  const size = view.board.tiles.length;
  return desk.pick(questions.whichTile, tiles, (tile) => [
    words.tile(tile),
    questions.tilesAhead((tile - view.position + size) % size),
  ]);
}
