import { describe, expect, test } from 'vitest';
import { cardOf, newPage, press, rowsIn, see } from '../support/browser.ts';
import { SCREENS, storeToken, visit } from '../support/browser.ts';
import { join, roomOfTwo } from '../support/client.ts';
import { inspect } from '../support/inspect.ts';
import { CHROMIUM } from '../support/programs.ts';
import { startServer, withAnswers } from '../support/server.ts';

const screens = { smallPhone: SCREENS.smallPhone, laptop: SCREENS.laptop };

describe.skipIf(!CHROMIUM)('the audience', { timeout: 120_000 }, () => {
  test('picks winners by the keyboard, and once done with today’s word sees the words left', async () => {
    const server = await startServer({ words: withAnswers('crane', 'those') });
    const { ann, ben, watchCode } = await roomOfTwo(server);
    const page = await visit(server, `w/${watchCode}`);
    for (const run of ['You picked the winner', '2 right picks in a row']) {
      const round = await ann.start({ mode: 'random', rounds: 1 });
      await page.getByRole('group', { name: /Who will win/ }).waitFor();
      await page.getByRole('button', { name: 'Ben' }).press('Enter');
      await page.getByRole('button', { name: 'Ben 1', pressed: true }).waitFor();
      await ann.must('round:quit', { round });
      await page.getByRole('button', { name: 'Ann', exact: true, disabled: true }).waitFor();
      if (run.startsWith('2')) await inspect(page, 'watch-picking', { screens });
      await ben.play(round, 'crane');
      await see(page, run);
    }

    const today = await ann.start({ mode: 'daily' });
    await ann.play(today, 'those');
    await ben.play(today, 'hello');
    const finisher = await newPage();
    await storeToken(finisher, ann.identity.token);
    await finisher.goto(`${server.url}w/${watchCode}`);
    await finisher.getByText('Today', { exact: true }).click();
    await finisher.locator(cardOf('Ben'), { hasText: '1 word left' }).waitFor();
    expect(await rowsIn(finisher, cardOf('Ben'))).toEqual(['hello:YY--Y']);
  });

  test('takes in whoever is out of a Royale, to follow a survivor and cheer', async () => {
    const server = await startServer({ words: withAnswers('crane', 'those') });
    const { ann, ben, code } = await roomOfTwo(server);
    const cat = await join(server, code, 'Cat');
    const round = await ann.start({ mode: 'royale', bots: 1, seconds: 600 });
    await ben.play(round, 'crate');
    await cat.play(round, 'hello');
    await cat.must('round:quit', { round });
    const page = await newPage();
    await storeToken(page, cat.identity.token);
    await page.goto(`${server.url}r/${code}`);
    await see(page, '3 of 4 left');
    await see(page, /^Lasted 0:/);
    await press(page, 'Ben');
    await expect.poll(() => rowsIn(page, '.followed')).toEqual([':GGG-G']);
    await inspect(page, 'royale-following', { screens });
    const cheer = new Promise((heard) => ben.socket.once('room:reaction', heard));
    await press(page, 'Cheer');
    expect(await cheer).toEqual({ emoji: '👏', playerId: cat.id, to: ben.id });
  });
});
