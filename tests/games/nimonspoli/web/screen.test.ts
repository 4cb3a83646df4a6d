import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { describeInBrowser } from '../../../support/browser.js';
import { button, saveOf, serve, setDice, told } from '../../../ui/web/serve.js';

const PHONE = { width: 390, height: 844 };
const LAPTOP = { width: 1366, height: 625 };

const load = (save: string, ...args: string[]) => serve(['--load', 'game.txt', ...args], { 'game.txt': save });
const asked = (page: Page, who: string) => page.getByRole('group', { name: `${who} to decide` });
const choice = (page: Page, name: RegExp) => page.locator('.choices').getByRole('button', { name });
const boxesOf = (page: Page, selector: string) =>
  page.locator(selector).evaluateAll((all) => all.map((one) => one.getBoundingClientRect().toJSON()));

describeInBrowser('the screen', () => {
  it('shows a hand only to its owner, and lets no slip cost anything', async () => {
    const budi = { hand: ['LassoCard', 'DemolitionCard', 'DiscountCard 35'] };
    const { open, ask, order, frame } = await load(saveOf({ hand: ['TeleportCard', 'MoveCard 6'] }, budi));
    const page = await open({ viewport: PHONE });
    /** The cards that the page names, or that the server would tell it of. */
    async function known(): Promise<string[]> {
      const { setup, ...sent } = await frame();
      const all = JSON.stringify([sent, await ask('match/log?count=99'), await page.content()]);
      return ['Teleport', 'Move', 'Lasso', 'Demolition', 'Discount'].filter(
        (card) => all.includes(`${card}Card`) || all.includes(`"kind":"${card.toLowerCase()}"`),
      );
    }

    await page.getByText('Ana, take the screen').waitFor();
    expect(await known()).toEqual([]);
    for (const request of [{ type: 'hint' }, { type: 'act', action: { type: 'useCard', card: 1 } }]) {
      expect((await order(await frame(), request)).body.error).toBe('Show your cards first.');
    }
    await button(page, 'Show my cards').click();
    await asked(page, 'Ana').getByText('MoveCard 6').waitFor();
    expect(await known()).toEqual(['Teleport', 'Move']);

    const before = await frame();
    await page.keyboard.press('h');
    await button(page, 'No').click();
    await button(page, 'Use a card').click();
    await choice(page, /TeleportCard/).dblclick();
    await page.keyboard.press('Enter');
    await choice(page, /GARUT/).waitFor();
    await page.keyboard.press('Escape');
    expect(await frame()).toEqual(before);

    await button(page, 'Set dice').click();
    await button(page.getByRole('dialog'), 'Roll').focus();
    await page.keyboard.down('Enter');
    await button(page, /^Buy/).focus();
    await page.keyboard.down('Enter');
    await page.keyboard.up('Enter');
    await button(page, 'Auction it').click();

    await asked(page, 'Budi').getByText('Auction of TASIKMALAYA').waitFor();
    expect(await known()).toEqual([]);
    await button(page, 'Bid').click();
    await button(asked(page, 'Ana'), 'Pass').click();
    await button(page, 'Show my cards').click();
    await button(page, 'Hide my cards').waitFor();
    await button(page, 'End turn').click();

    await page.getByText('Budi, take the screen').waitFor();
    await told(page, 'Budi draws a skill card.');
    expect(await known()).toEqual([]);
    await button(page, 'Show my cards').click();
    await choice(page, /DiscountCard 35/).click();
    await told(page, 'Budi discards DiscountCard 35%.');
    await button(page, 'Hide my cards').click();
    await told(page, 'Budi discards a skill card.');
    expect(await known()).toEqual([]);
  });

  it('fits a long list on a phone and a low laptop, and says that it goes on', async () => {
    const anas = ['GRT', 'TSK', 'MGL', 'SOL', 'MAL', 'MED', 'BDG', 'MKS'].map(
      (code) => `${code} street Ana OWNED 1 0 0`,
    );
    const budis = ['JKT', 'IKN'].map((code) => `${code} street Budi OWNED 1 0 2`);
    const server = await load(saveOf({ cash: 100, tile: 'GUB' }, {}, [...anas, ...budis]), '--lang', 'id');
    const page = await server.open({ viewport: PHONE });
    await setDice(page, 1, 3);
    const more = button(page, '↓ Masih ada di bawah');

    for (const screen of [PHONE, LAPTOP]) {
      await page.setViewportSize(screen);
      await more.waitFor();
      for (const { right, bottom } of await boxesOf(page, '.tile, .scroller > button')) {
        expect(right).toBeLessThanOrEqual(screen.width);
        expect(bottom).toBeLessThanOrEqual(screen.height);
      }
    }
    await page.setViewportSize(PHONE);
    const rows = await boxesOf(page, '.choices > button');
    const parts = await boxesOf(page, '.choices > button > :not(.swatch)');
    expect(rows).toHaveLength(16);
    rows.forEach((row, at) => {
      const [label, amount] = parts.slice(2 * at);
      expect(label.bottom <= amount.top || label.right <= amount.left).toBe(true);
      expect(Math.max(label.bottom, amount.bottom)).toBeLessThanOrEqual(row.bottom);
      expect(row.bottom).toBeLessThanOrEqual(rows[at + 1]?.top ?? Infinity);
    });
    for (const { height } of await boxesOf(page, 'button, select')) expect(height).toBeGreaterThanOrEqual(44);

    await more.click();
    await more.click();
    await more.waitFor({ state: 'hidden' });
    expect((await boxesOf(page, '.choices > button'))[15].bottom).toBeLessThan(PHONE.height);
    await choice(page, /Jual BANDUNG/).click();
    await told(page, /Ana menjual BANDUNG/);
  });

  it('finds the menu after a restart, or a quit elsewhere', async () => {
    const { open, restart, ask, frame } = await load(saveOf({ cash: 777 }, {}));
    const page = await open();
    await asked(page, 'Ana').waitFor();
    await restart();
    await page.getByText('or the server was restarted').waitFor();
    await button(page, /^rescue/).click();
    await asked(page, 'Ana').getByText('M777').waitFor();

    await button(page, 'Quit').click();
    await ask('match/quit', { match: (await frame()).match });
    await page.getByLabel('Name of player 1').fill('expert');
    await button(page, 'Start').click();
    await page.locator('.table').waitFor();
    expect((await frame()).players).toContainEqual({ name: 'expert' });
  });

  it('shows and plays the rules in force', async () => {
    const rules = 'winBy=wealth auctions=false parkingPot=true cards.swap=1 cards.freeze=1 MAX_TURN=3 TSK.price=75';
    const save = saveOf({ tile: 'IKN', hand: ['FreezeCard'] }, { tile: 'GRT', hand: ['SwapCard'] }, [
      'JKT street Budi OWNED 1 0 0',
    ]);
    const page = await (await load(save, ...rules.split(' ').flatMap((rule) => ['--set', rule]))).open();
    const use = async (card: RegExp, target: RegExp) => {
      await button(page, /^(Show my cards|Buka kartuku)$/).click();
      await page.locator('[aria-keyshortcuts=c]').click();
      await choice(page, card).click();
      await choice(page, target).click();
    };
    await button(page, 'Help').click();
    expect(await page.getByRole('dialog').textContent()).toMatch(
      /most wealth .* end of round 3.*stays with the Bank.*go to a pot.*1\s×\sFreezeCard/,
    );
    await button(page, 'Close').click();

    await use(/FreezeCard/, /JAKARTA/);
    await button(page, /^JAKARTA.*frozen until Ana's next turn/).waitFor();
    await setDice(page, 1, 1);
    await button(page, 'Do not buy').click();
    await setDice(page, 1, 2);
    await choice(page, /10% of your wealth/).click();
    await button(page, /^Free Parking.*Pot: M120/).waitFor();
    await button(page, 'End turn').click();

    await page.getByLabel('Language').selectOption('id');
    await use(/SwapCard/, /Ana/);
    await button(page, /^GARUT.*di sini: Ana/).waitFor();
    await setDice(page, 1, 2);
    await choice(page, /JAKARTA/).click();
    await button(page, /^JAKARTA.*festival x2/).waitFor();
    await button(page, 'Akhiri giliran').click();
    await page.getByText('Pemenang: Budi', { exact: true }).waitFor();
    expect(await page.locator('.result').textContent()).toMatch(/Kekayaan terbanyak.*1BudiM1.350.*2AnaM1.080/);
    await button(page, /^TASIKMALAYA/).click();
    expect(await page.getByRole('dialog').textContent()).toMatch(/Harga beliM75.*milik Bank/);
  });
});
