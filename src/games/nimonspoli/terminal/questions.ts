import {
  type Action,
  BUY,
  cardAction,
  DECLINE,
  FLAT_TAX,
  PASS,
  PERCENT_TAX,
  type TileAction,
} from '../../../engine/nimonspoli/actions.js';
import { isProperty } from '../../../engine/nimonspoli/board.js';
import { THOUSANDS_SEPARATOR } from '../../../ui/messages/language.js';
import { describeBidding, describeDebt } from '../messages/narration.js';
import { deedOf, holdingLines } from './listings.js';
import type { Prompter } from './prompter.js';

export async function askPurchase(prompter: Prompter): Promise<Action> {
  const { terminal, words, view } = prompter;
  const { questions } = words.text;
  terminal.say(...deedOf(words, view, view.lot));
  if (view.discount > 0) terminal.say(questions.discounted(view.discount));
  return (await prompter.confirm(questions.buy(words.tile(view.lot), words.money(view.cost(BUY))))) ? BUY : DECLINE;
}

export function askBid(prompter: Prompter): Promise<Action> {
  const { terminal, words, view } = prompter;
  const { questions, actions } = words.text;
  const standing = describeBidding(words, view.toJSON());
  if (view.mustBid) terminal.say(actions.refusals.mustBid);
  const read = (line: string): Action | undefined => {
    if (/^(pass|lewat)$/i.test(line)) return prompter.allow(PASS);
    const amount = /^(?:bid|tawar)\s+(.*)$/i.exec(line)?.[1];
    if (amount === undefined) return terminal.refuse(questions.bidHelp);
    return prompter.allow({ type: 'bid', amount: amountIn(amount, THOUSANDS_SEPARATOR[terminal.lang]) });
  };
  const prompt = `${prompter.prefix} ${words.tile(view.lot)}, ${standing}. ${view.mustBid ? 'BID n' : questions.passOrBid}: `;
  return terminal.ask(prompt, read, { complete: (before) => (before.length === 0 ? ['PASS', 'BID'] : []) });
}

/** Plain digits, or money as the game writes it. Anything else is `NaN`, which the engine refuses. */
function amountIn(text: string, separator: string): number {
  const digits = new RegExp(`^M?(\\d{1,15}|[1-9]\\d{0,2}([${separator}]\\d{3}){1,4})$`, 'i').exec(text)?.[1];
  return Number(digits?.replaceAll(separator, ''));
}

export function askTax(prompter: Prompter): Promise<Action> {
  const { words, view } = prompter;
  const { tax, flatTax, percentTax } = words.text.questions;
  return prompter.require(tax, [FLAT_TAX, PERCENT_TAX], (choice) => [
    choice === FLAT_TAX ? flatTax(words.money(view.cost(choice))) : percentTax(view.settings.PPH_PERSENTASE),
  ]);
}

export function askFestival(prompter: Prompter): Promise<Action> {
  const { terminal, words, view } = prompter;
  terminal.say(words.text.questions.festival, ...holdingLines(words, view));
  return prompter.askCode(words.text.questions.propertyCode, view.properties(), (line) => {
    const tile = prompter.findProperty(line);
    return tile === undefined ? undefined : prompter.allow({ type: 'festival', tile });
  });
}

export async function askDiscard(prompter: Prompter): Promise<Action> {
  const { terminal, words, view } = prompter;
  const { questions, terms, shell } = words.text;
  if (prompter.shared && terminal.interactive) await terminal.line(`${prompter.prefix} ${shell.showHand} `);
  const title = questions.discard(terms.cards(view.settings.handLimit));
  const picked = await prompter.privately(() =>
    prompter.require(title, [...view.hand.entries()], ([, card]) => [words.card(card), words.effect(card)]),
  );
  return cardAction('discard', picked?.[0] ?? 0);
}

export function askLiquidation(prompter: Prompter): Promise<Action> {
  const { words, view } = prompter;
  const { questions } = words.text;
  const steps = (['sell', 'mortgage'] as const).flatMap((type) =>
    view.liquidatable(type).map((tile) => ({ type, tile })),
  );
  const row = (step: TileAction & { type: 'sell' | 'mortgage' }): string[] => [
    questions[step.type](words.tile(step.tile)),
    `+${words.money(-view.cost(step))}`,
    step.type === 'mortgage' && view.cost({ ...step, type: 'sellBuildings' }) < 0 ? questions.withBuildings : '',
  ];
  return prompter.require(describeDebt(words, view.toJSON()), steps, row);
}

/** Asks for a card of the hand and then for its target. If there is no action to return, the person is told why. */
export async function askCard(prompter: Prompter): Promise<Action | undefined> {
  const { terminal, words, view } = prompter;
  const { questions, actions } = words.text;
  if (view.cardUsed) return terminal.refuse(actions.refusals.oneCardATurn);
  const refusal = view.check(cardAction('useCard', 0));
  if (refusal === 'alreadyRolled') return terminal.refuse(questions.cardAfterRoll);
  if (refusal === 'noSuchCard') return terminal.refuse(questions.noCards);
  return prompter.privately(() => pickCard(prompter));
}

async function pickCard(prompter: Prompter): Promise<Action | undefined> {
  const { words, view } = prompter;
  const { questions } = words.text;
  const hand = [...view.hand.entries()];
  const picked = await prompter.pick(questions.cardList, hand, ([, card]) => [words.card(card), words.effect(card)]);
  if (picked === undefined) return undefined;
  const [at] = picked;
  if (view.targetKind(at) === 'none' || !view.mayUse(at)) return prompter.allow(cardAction('useCard', at));
  const targets = view.targets(at);
  const isAnywhere = view.board.tiles.every((_, tile) => tile === view.position || targets.includes(tile));
  const target = await (isAnywhere ? askDestination(prompter, at) : pickTarget(prompter, at));
  return target === undefined ? undefined : prompter.allow(cardAction('useCard', at, target));
}

async function pickTarget(prompter: Prompter, card: number): Promise<number | undefined> {
  const { terminal, words, view } = prompter;
  const { questions } = words.text;
  const targets = view.targets(card);
  if (targets.length === 0) return terminal.refuse(questions.noTarget(words.effect(view.hand[card])));
  return prompter.pick(questions.targetList, targets, (target) => {
    if (view.targetKind(card) === 'seat') return [words.name(target), words.tile(view.positionOf(target))];
    if (!isProperty(view.tile(target))) return [words.tile(target)];
    return [words.tile(target), words.name(view.ownerOf(target)), words.buildings(view.levelOf(target))];
  });
}

/** For a card that may be aimed at any other tile, where a list would be too long. */
async function askDestination(prompter: Prompter, card: number): Promise<number | undefined> {
  const { terminal, words, view } = prompter;
  const { questions } = words.text;
  const targets = view.targets(card);
  const tiles = await prompter.askCode(`${questions.tileCode} (${questions.zeroCancels})`, targets, (line) => {
    if (line === '0') return [];
    const found = prompter.findTiles(line)?.filter((tile) => targets.includes(tile));
    return found?.length === 0 ? terminal.refuse(questions.alreadyThere) : found;
  });
  if (tiles.length <= 1) return tiles[0] ?? prompter.cancel();
  const size = view.board.tiles.length;
  return prompter.pick(questions.whichTile, tiles, (tile) => [
    words.tile(tile),
    questions.tilesAhead((tile - view.position + size) % size),
  ]);
}
