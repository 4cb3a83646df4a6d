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
import { describeBidding, describeDebt } from '../messages/stakes.js';
import type { Desk } from './desk.js';
import { deedOf, holdingLines } from './sheets.js';

export async function askPurchase(desk: Desk): Promise<Action> {
  const { terminal, words, view } = desk;
  const { questions } = words.text;
  terminal.say(...deedOf(words, view, view.lot));
  if (view.discount > 0) terminal.say(questions.discounted(view.discount));
  return (await desk.confirm(questions.buy(words.tile(view.lot), words.money(view.cost(BUY))))) ? BUY : DECLINE;
}

export function askBid(desk: Desk): Promise<Action> {
  const { terminal, words, view } = desk;
  const { questions, actions, terms } = words.text;
  const standing = describeBidding(words, view.toJSON());
  if (view.mustBid) terminal.say(actions.refusals.mustBid);
  const read = (line: string): Action | undefined => {
    if (/^(pass|lewat)$/i.test(line)) return desk.allow(PASS);
    const amount = /^(?:bid|tawar)\s+(.*)$/i.exec(line)?.[1];
    if (amount === undefined) return terminal.refuse(questions.bidHelp);
    return desk.allow({ type: 'bid', amount: amountIn(amount, terms.separator) });
  };
  const prompt = `${desk.badge} ${words.tile(view.lot)}, ${standing}. ${view.mustBid ? 'BID n' : questions.passOrBid}: `;
  return terminal.ask(prompt, read, { complete: (before) => (before.length === 0 ? ['PASS', 'BID'] : []) });
}

/** Plain digits, or money as the game writes it. Anything else is `NaN`, which the engine refuses. */
function amountIn(text: string, separator: string): number {
  const digits = new RegExp(`^M?(\\d{1,15}|[1-9]\\d{0,2}([${separator}]\\d{3}){1,4})$`, 'i').exec(text)?.[1];
  return Number(digits?.replaceAll(separator, ''));
}

export function askTax(desk: Desk): Promise<Action> {
  const { words, view } = desk;
  const { tax, flatTax, percentTax } = words.text.questions;
  return desk.require(tax, [FLAT_TAX, PERCENT_TAX], (choice) => [
    choice === FLAT_TAX ? flatTax(words.money(view.cost(choice))) : percentTax(view.settings.PPH_PERSENTASE),
  ]);
}

export function askFestival(desk: Desk): Promise<Action> {
  const { terminal, words, view } = desk;
  terminal.say(words.text.questions.festival, ...holdingLines(words, view));
  return desk.askCode(words.text.questions.propertyCode, view.properties(), (line) => {
    const tile = desk.findProperty(line);
    return tile === undefined ? undefined : desk.allow({ type: 'festival', tile });
  });
}

export async function askDiscard(desk: Desk): Promise<Action> {
  const { words, view } = desk;
  const hand = [...view.hand.entries()];
  const [at] = await desk.require(
    words.text.questions.discard(words.text.terms.cards(words.setup.settings.handLimit)),
    hand,
    ([, card]) => [words.card(card), words.effect(card)],
  );
  return cardAction('discard', at);
}

export function askLiquidation(desk: Desk): Promise<Action> {
  const { words, view } = desk;
  const { questions } = words.text;
  const steps = (['sell', 'mortgage'] as const).flatMap((type) =>
    view.liquidatable(type).map((tile) => ({ type, tile })),
  );
  const row = (step: TileAction & { type: 'sell' | 'mortgage' }): string[] => [
    questions[step.type](words.tile(step.tile)),
    `+${words.money(-view.cost(step))}`,
    step.type === 'mortgage' && view.cost({ ...step, type: 'sellBuildings' }) < 0 ? questions.withBuildings : '',
  ];
  return desk.require(describeDebt(words, view.toJSON()), steps, row);
}
