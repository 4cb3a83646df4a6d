import { expect, it } from 'vitest';
import { describeInBrowser } from '../../support/browser.js';
import { runInProcess } from '../../support/in-process.js';
import { eventually } from '../../support/waiting.js';
import { button, serve } from '../../ui/web/serve.js';

describeInBrowser('the Sudoku board', () => {
  it('marks entries, pauses, clears, and takes a solved puzzle to the high scores', async () => {
    const server = await serve();
    const page = await server.open();
    await page.getByRole('link', { name: 'Sudoku' }).click();
    await button(page, 'Start').click();
    const cells = page.getByRole('group', { name: 'Sudoku grid' }).getByRole('button');
    await cells.first().waitFor();
    const read = async () => (await cells.allTextContents()).map((digit) => digit || '.').join('');
    const puzzle = await read();
    const solution = (await runInProcess(['sudoku', 'solve', '-'], { input: puzzle })).stdout
      .trim()
      .replace('one ', '');

    const blank = puzzle.indexOf('.');
    await page.keyboard.press('Enter');
    await page.keyboard.press(solution[blank]);
    await button(page, /right$/).waitFor();
    await page.keyboard.press('Delete');
    await eventually(async () => expect(await read()).toBe(puzzle));

    const given = puzzle.search(/\d/);
    await cells.nth(given).press('5');
    await page.getByText('That cell is a given, and cannot be changed.').waitFor();
    await cells.nth(blank).click();
    await button(page, puzzle[given]).click();
    await button(page, /wrong, clashes$/).waitFor();
    expect(await cells.nth(blank).getAttribute('data-mark')).toBe('✕');
    expect(await cells.nth(given).getAttribute('aria-label')).toMatch(/given, clashes$/);

    await button(page, 'Pause').click();
    await page.getByText(/Paused at \d+:\d\d/).waitFor();
    await server.restart();
    await page.reload();
    await button(page, 'Resume').waitFor();
    expect(await read()).toBe('.'.repeat(81));
    await button(page, 'Resume').click();
    await button(page, /wrong/).waitFor();
    const chosen = () => cells.evaluateAll((all) => all.indexOf(document.activeElement as HTMLElement));
    const from = await chosen();
    await page.keyboard.press('ArrowDown');
    expect(await chosen()).toBe(from + 9);
    for (const command of ['Restart', 'Exit']) {
      await button(page, command).click();
      await page.getByText(`${command}, and lose your entries?`).waitFor();
      await page.keyboard.press('Enter');
      await button(page, 'No').click();
    }
    await button(page, 'Clear').click();
    await button(page, 'Yes').click();
    await eventually(async () => expect(await read()).toBe(puzzle));

    await cells.first().focus();
    for (const [cell, digit] of [...solution].entries()) {
      if (puzzle[cell] === '.') await page.keyboard.press(digit);
      await page.keyboard.press('ArrowRight');
      if (cell % 9 === 8) await page.keyboard.press('ArrowDown');
    }
    await page.getByText(/Solved in \d+:\d\d!/).waitFor();
    expect(await button(page, /right$/).count()).toBe(45);
    await button(page, 'Exit').click();
    await page.getByText('Exit, and lose your time').waitFor();
    await page.keyboard.press('Escape');
    await page.getByLabel('Your name').fill('<b>Ana</b>');
    await page.keyboard.press('Enter');
    await page.getByText('<b>Ana</b> takes place 1 in easy.').waitFor();
    await page.getByRole('cell', { name: '<b>Ana</b>' }).waitFor();

    await page.getByLabel('Level').selectOption('hard');
    await button(page, 'Restart').click();
    await page.getByText('Sudoku, hard').waitFor();
    expect(await button(page, /given$/).count()).toBe(9);
    await button(page, 'Exit').click();
    await button(page, 'Start').waitFor();
  });
});

it('refuses an entry that was meant for an earlier puzzle', async () => {
  const { ask } = await serve();
  const { puzzle } = (await ask('sudoku/deal', { level: 'hard' })).body.session;
  const { cells } = (await ask('sudoku/deal', { level: 'hard' })).body.session;
  const move = { type: 'enter', cell: cells.findIndex(({ kind }) => kind === 'blank'), digit: 1 };
  expect((await ask('sudoku/move', { puzzle, move })).status).toBe(409);
  expect((await ask('sudoku')).body.session.cells).toEqual(cells);
});
