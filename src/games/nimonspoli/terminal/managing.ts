import type { Action, Refusal } from '../../../engine/nimonspoli/actions.js';
import { HOTEL } from '../../../engine/nimonspoli/board.js';
import { aligned } from '../../../support/table.js';
import { byGroup, groupLabel, notesAbout } from './listings.js';
import type { Prompter } from './prompter.js';

// Each takes the code that followed its command, if any. It returns a legal action, or else tells the person why not.

/** A mortgage, or first the sale of the buildings that stand in its way. `tile` is the property that was picked. */
export async function askMortgage(prompter: Prompter, code: string): Promise<(Action & { tile: number }) | undefined> {
  const { terminal, words, view } = prompter;
  const { questions } = words.text;
  const tiles = view.properties().filter((tile) => !view.isMortgaged(tile));
  if (code === '' && tiles.length === 0) return terminal.refuse(questions.nothingToMortgage);
  const row = (tile: number): string[] => propertyRow(prompter, tile, `+${words.money(view.tile(tile).mortgage)}`);
  const tile = code === '' ? await prompter.pick(questions.mortgageList, tiles, row) : prompter.findProperty(code);
  if (tile === undefined || !prompter.allow({ type: 'mortgage', tile })) return undefined;

  const sale = { type: 'sellBuildings', tile } as const;
  if (view.check(sale) !== undefined) return { type: 'mortgage', tile };
  const built = view.groupOf(tile).filter((street) => view.ownerOf(street) === view.seat && view.levelOf(street) > 0);
  terminal.say(
    questions.buildingsFirst(words.group(view.tile(tile))),
    ...aligned(built.map((street) => [`  ${words.tile(street)}`, words.buildings(view.levelOf(street))])),
  );
  return (await prompter.confirm(questions.sellBuildings(words.money(-view.cost(sale))))) ? sale : prompter.cancel();
}

/** The second half of a mortgage, once the buildings are sold. */
export async function confirmMortgage(prompter: Prompter, tile: number): Promise<Action | undefined> {
  const { words, view } = prompter;
  const question = words.text.questions.goOnMortgaging(words.tile(tile), words.money(view.tile(tile).mortgage));
  return (await prompter.confirm(question)) ? prompter.allow({ type: 'mortgage', tile }) : undefined;
}

export async function askRedemption(prompter: Prompter, code: string): Promise<Action | undefined> {
  const { terminal, words, view } = prompter;
  const { questions } = words.text;
  const tiles = view.properties().filter((tile) => view.isMortgaged(tile));
  if (code === '' && tiles.length === 0) return terminal.refuse(questions.nothingToRedeem);
  const row = (tile: number): string[] => propertyRow(prompter, tile, words.money(view.cost({ type: 'redeem', tile })));
  const tile = code === '' ? await prompter.pick(questions.redeemList, tiles, row) : prompter.findProperty(code);
  return tile === undefined ? undefined : prompter.allow({ type: 'redeem', tile });
}

export async function askBuilding(prompter: Prompter, code: string): Promise<Action | undefined> {
  const { words, view } = prompter;
  const tile = code === '' ? await pickStreet(prompter) : prompter.findProperty(code);
  if (tile === undefined) return undefined;
  const action = prompter.allow({ type: 'build', tile });
  if (action === undefined || view.levelOf(tile) < HOTEL - 1) return action;
  const question = words.text.questions.confirmHotel(words.tile(tile), words.money(view.cost(action)));
  return (await prompter.confirm(question)) ? action : prompter.cancel();
}

async function pickStreet(prompter: Prompter): Promise<number | undefined> {
  const { words, view } = prompter;
  const { questions } = words.text;
  const colours = byGroup(view, view.buildable());
  if (colours.length === 0) return sayWhyNoBuilding(prompter);
  const streets = await prompter.pick(questions.colourList, colours, ([first]) => [
    groupLabel(words, view, first),
    view
      .groupOf(first)
      .map((tile) => `${prompter.codesOf([tile])}: ${words.buildings(view.levelOf(tile))}`)
      .join(', '),
  ]);
  if (streets === undefined) return undefined;
  return prompter.pick(questions.streetList, streets, (tile) => {
    const next = view.levelOf(tile) === HOTEL - 1 ? questions.hotel : questions.house;
    return [
      words.tile(tile),
      words.buildings(view.levelOf(tile)),
      `-> ${next(words.money(view.cost({ type: 'build', tile })))}`,
    ];
  });
}

/** Gives the reason for the street that is closest to being buildable. */
function sayWhyNoBuilding(prompter: Prompter): undefined {
  const { terminal, words, view } = prompter;
  const builds = view.properties().map((tile): Action => ({ type: 'build', tile }));
  builds.sort((a, b) => view.cost(a) - view.cost(b));
  for (const reason of ['stalled', 'notEnoughCash', 'colourMortgaged', 'fullyBuilt'] satisfies Refusal[]) {
    const nearest = builds.find((build) => view.check(build) === reason);
    if (nearest !== undefined) return void prompter.allow(nearest);
  }
  return terminal.refuse(words.text.actions.refusals.noFullColour);
}

function propertyRow({ words, view }: Prompter, tile: number, amount: string): string[] {
  return [words.tile(tile), groupLabel(words, view, tile), amount, notesAbout(words, view, tile)];
}
