import { expect, it } from 'vitest';
import { describeInBrowser } from '../../../support/browser.js';
import { ROOT } from '../../../support/command.js';
import { runInProcess } from '../../../support/in-process.js';
import { button, saveOf, serve, setDice, told } from '../../../ui/web/serve.js';

const cashOf = (page, name: string) => page.locator('.player', { hasText: name }).locator('.cash').textContent();

describeInBrowser('the table', () => {
  it('plays a whole match against a COM by clicking, and counts it', async () => {
    const server = await serve(['--set', 'MAX_TURN=3']);
    const page = await server.open();
    const requested = new Set<string>();
    page.on('request', (request) => requested.add(new URL(request.url()).origin));
    await page.getByLabel('Name of player 1').fill('Ana Maria');
    await button(page, 'Start').click();
    expect(await page.getByRole('alert').textContent()).toContain('it holds a space');
    await page.getByLabel('Name of player 1').fill('Ana');
    await button(page, 'Start').click();
    await page.getByLabel('Pace').selectOption('instant');
    await page.reload();

    const answer = page.locator('.prompt').locator('[aria-keyshortcuts="x"]:not(.dimmed), .primary, .choices button');
    let clicks = 0;
    for (; ; clicks++) {
      await answer.or(page.locator('.result')).first().waitFor();
      if ((await answer.count()) === 0) break;
      const before = await answer.last().elementHandle();
      await before?.click();
      await before?.waitForElementState('hidden');
    }
    expect(clicks).toBeGreaterThanOrEqual(6);
    expect(await page.locator('.result').textContent()).toMatch(/Winner: .*the last round.*counts for the leaderboard/);
    expect([...requested]).toEqual([new URL(server.url).origin]);

    await button(page, "The coach's review").click();
    const review = page.locator('.review');
    expect(await review.textContent()).toMatch(/Chance to win.*123End.*Dice and cards.*Ana chose to .*Better: /);
    expect(await review.locator('svg[role=img] .line').count()).toBe(2);
    expect(await review.textContent()).not.toContain('COM-A chose');
    await page.keyboard.press('Escape');

    await button(page, 'New game').click();
    await button(page, 'Start').waitFor();
    await page.getByRole('link', { name: 'Leaderboard' }).click();
    await page.getByRole('cell', { name: 'Ana' }).waitFor();
    expect(await page.locator('tbody tr').allTextContents()).toEqual([
      expect.stringMatching(/^1(Anaperson|expertCOM)151611100.0%$/),
      expect.stringMatching(/^2(Anaperson|expertCOM)1484100.0%$/),
    ]);
  });

  it('builds, mortgages, redeems, uses a card, bids and meets a debt', async () => {
    const anas = ['GRT street Ana OWNED 1 0 4', 'TSK street Ana OWNED 1 0 4', 'BGR street Ana OWNED 1 0 0'];
    const budis = ['MGL', 'SOL', 'YOG'].map((code) => `${code} street Budi OWNED 1 0 3`);
    const save = saveOf({ cash: 300, hand: ['TeleportCard', 'LassoCard'] }, {}, [...anas, ...budis]);
    const page = await (await serve(['--load', 'game.txt'], { 'game.txt': save })).open();
    const choice = (name: RegExp) => page.locator('.choices').getByRole('button', { name });

    await button(page, 'Build').click();
    expect(await choice(/BOGOR.*full colour/).isDisabled()).toBe(true);
    await choice(/GARUT/).click();
    await page.getByText('Replace the four houses on GARUT (GRT) with a hotel, for M50?').waitFor();
    await button(page, 'Yes').click();
    await button(page, 'GARUT (GRT), BROWN, owned by Ana, a hotel').waitFor();

    await button(page, 'Mortgage').click();
    await choice(/GARUT.*with its colour's buildings/).click();
    await button(page, 'No').click();
    await choice(/BOGOR/).click();
    await button(page, /^BOGOR.*mortgaged/).waitFor();
    expect(await cashOf(page, 'Ana')).toBe('M330');
    await button(page, 'Redeem').click();
    await choice(/BOGOR.*M100/).click();
    await told(page, 'Ana redeems BOGOR (BGR) for M100.');

    await button(page, 'Show my cards').click();
    await button(page, 'Use a card').click();
    expect(await choice(/LassoCard.*has no target/).isDisabled()).toBe(true);
    await choice(/TeleportCard/).click();
    await choice(/DEPOK/).click();
    await page.getByText('Buy DEPOK (DPK) for M100?').waitFor();
    await button(page, 'Auction it').click();

    const bid = async (who: string, amount: number) => {
      await page
        .getByRole('group', { name: `${who} to decide` })
        .getByLabel('Amount')
        .fill(String(amount));
      await button(page, 'Bid').click();
    };
    await bid('Budi', 10);
    await bid('Ana', 10);
    await page.getByText('A bid must be higher than M10.').waitFor();
    await bid('Ana', 20);
    await page.getByText('highest M20 by Ana').waitFor();
    await button(page, 'Pass').click();
    await told(page, 'Ana wins the auction, and gets DEPOK (DPK) for M20.');

    await setDice(page, 1, 2);
    await page.getByText('You owe Budi M450 and have M210. Raise M240 more').waitFor();
    await choice(/Sell BOGOR/).click();
    await page.getByText('Raise M140 more').waitFor();
    await choice(/Sell TASIKMALAYA/).click();
    await told(page, 'Ana pays Budi M450 for rent.');
    expect(await cashOf(page, 'Budi')).toBe('M1,450');
    await page.getByText('does not count for the leaderboard').waitFor();
  });

  it('works by keyboard on a narrow screen, in both languages', async () => {
    const hand = ['ShieldCard', 'MoveCard 3', 'MoveCard 5', 'LassoCard'];
    const save = saveOf({ tile: 'PEN', status: 'JAILED', hand }, {}, ['BGR street Ana OWNED 2 3 0']);
    const server = await serve(['--load', 'game.txt'], { 'game.txt': save });
    const page = await server.open({ viewport: { width: 360, height: 740 } });
    const { keyboard } = page;
    await page.getByText('Ana, take the screen').waitFor();
    await keyboard.press('v');
    await button(page, /^MoveCard 3/).press('Enter');
    await told(page, 'Ana discards MoveCard 3.');
    await button(page, /^Jail.*Ana \(in jail, 0 of 3 tries used\)/).waitFor();
    await keyboard.press('f');
    await told(page, 'Ana is out of jail.');
    await keyboard.press('h');
    await page.getByRole('dialog').getByText('will then not count for the leaderboard').waitFor();
    await keyboard.press('y');
    expect(await page.locator('.hint').textContent()).toMatch(/with each option.*\d\.\d%.*roll the dice/);
    await keyboard.press('p');
    await page.getByRole('dialog').getByText('festival x2, 3 turns left').waitFor();
    await keyboard.press('Escape');

    await button(page, /^Go \(GO\)/).focus();
    await keyboard.press('ArrowLeft');
    await keyboard.press('Enter');
    expect(await page.getByRole('dialog').textContent()).toMatch(
      /GARUT.*PriceM60.*Price to redeemM60.*Rent, a hotelM250.*Statuswith the Bank/,
    );
    await keyboard.press('Escape');
    expect(await page.evaluate(() => document.activeElement?.ariaLabel)).toMatch(/^GARUT/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);

    await page.getByLabel('Language').selectOption('id');
    await told(page, 'Ana keluar dari penjara.');
    await page.reload();
    await button(page, 'Lempar dadu').waitFor();
    expect(await cashOf(page, 'Budi')).toBe('M1.000');
  });

  it('saves for the terminal to load, and keeps names and log lines as text', async () => {
    const name = '<img/src=x>';
    const save = saveOf({ cash: 777 }, {}, [], ['1 Ana BELI <script>alert(1)</script>']).replaceAll('Budi', name);
    const server = await serve([], { 'saves/old.txt': save });
    const page = await server.open();
    await button(page, /^old/).click();
    await button(page, 'Log').click();
    await page.getByText('[Turn 1] Ana | BELI | <script>alert(1)</script>').waitFor();
    await button(page, 'Close').click();
    expect(await page.locator('.who b').allTextContents()).toEqual(['Ana', name]);
    expect(await page.locator('body img, body script').count()).toBe(0);

    await button(page, 'Save').click();
    await page.getByLabel('Name of the save').fill('old');
    await page.keyboard.press('Enter');
    await page.getByText('old already exists. Overwrite it?').waitFor();
    await button(page, 'Yes').click();
    await page.getByText('Game saved to old.').waitFor();

    await setDice(page, 4, 6);
    await button(page, 'End turn').waitFor();
    await button(page, 'Quit').click();
    await page.getByLabel('Name of the save').fill('my game');
    await button(page, 'Save and quit').click();
    await button(page, /^my game/).waitFor();

    const { stdout, status } = await runInProcess(['play', '--load', 'saves/my game.txt'], {
      cwd: server.cwd,
      input: 'log\n',
    });
    expect(status).toBe(0);
    expect(stdout).toContain('M777');
    expect(stdout).toContain('SIMPAN | Game saved to old.');
    expect(stdout).not.toContain('DADU');
  });

  it('lays a board of 60 out as a ring, and lets the COMs be stepped by hand', async () => {
    const tiles = 60;
    const server = await serve(['--config', `${ROOT}/config/large`, '--players', 'com:greedy,com:passive']);
    const page = await server.open({ pace: 'paused' });
    await button(page, 'Next move').waitFor();
    const boxes = await page
      .locator('.tile')
      .evaluateAll((all) => all.map((tile) => tile.getBoundingClientRect().toJSON()));
    expect(boxes).toHaveLength(tiles);
    boxes.forEach((box, at) => {
      const next = boxes[(at + 1) % tiles];
      const gaps = [box.left - next.right, box.top - next.bottom, next.left - box.right, next.top - box.bottom];
      expect(gaps[Math.floor((4 * at) / tiles)]).toBeCloseTo(2, 0);
    });
    const moved = page.waitForResponse(/match\/play/);
    await button(page, 'Next move').click();
    expect((await moved).ok()).toBe(true);
  });
});
