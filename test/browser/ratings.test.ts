import { describe, expect, test } from 'vitest';
import { lanUrl, newPage, press, SCREENS, see, storeToken } from '../support/browser.ts';
import { connect, join } from '../support/client.ts';
import { inspect } from '../support/inspect.ts';
import { CHROMIUM } from '../support/programs.ts';
import { BUNDLED, DAY, startServer, withAnswers } from '../support/server.ts';

const SMALL = { screens: { smallPhone: SCREENS.smallPhone, laptop: SCREENS.laptop } };

describe.skipIf(!CHROMIUM)('a week of play', () => {
  test('crowns the best, opens a player’s page, and reviews a match', async () => {
    // The opener AAHED then leaves more words than the analysis shows at first.
    const answers = BUNDLED.answers.filter((word) => !/[ahed]/.test(word));
    const server = await startServer({ words: withAnswers(...answers) });
    const ann = await connect(server);
    const { code } = await ann.must('room:create', { name: 'Ann' });
    const [ben, cat] = [await join(server, code, 'Ben'), await join(server, code, 'Catherine')];
    const misses = ['aahed', 'fjord', 'zymic'];
    for (let day = 0; day < 9; day++) {
      server.clock.skip(DAY);
      const tries = [
        [ann, 1 + (day % 3)],
        [ben, 3 - (day % 2)],
        [cat, day % 4],
      ] as const;
      for (const [who, count] of tries.slice(0, day % 2 ? 2 : 3)) {
        const round = await who.start({ mode: 'daily', alone: true });
        await who.play(round, ...misses.slice(0, count), server.answer());
      }
    }
    const page = await newPage();
    await storeToken(page, ann.identity.token!);
    await page.goto(lanUrl(server, `r/${code}`));
    await press(page, 'Standings');
    await see(page, 'Catherine is the best');
    await inspect(page, 'ratings', SMALL);
    await page.getByRole('radio', { name: 'All time' }).check();
    await page.locator('dialog tr', { hasText: 'Ann' }).getByLabel('Place 1').waitFor();
    await inspect(page, 'all-time', SMALL);
    await page.getByRole('dialog').getByRole('button', { name: 'About Catherine' }).click();
    await see(page, /Words you both played: you won \d, drew \d and lost \d/);
    await see(page, 'Solved %');
    await page.getByRole('button', { name: 'Challenge Catherine' }).waitFor();
    await inspect(page, 'player', SMALL);
    await press(page, 'Back');
    await see(page, 'Days won');
    await press(page, 'Close');

    await ann.start({ mode: 'random', rounds: 2, pause: 0 });
    for (const opener of ['aahed', 'zymic']) {
      const round = (await ben.sync()).rounds.find(({ match }) => match)!.id;
      await ben.play(round, opener);
      await ben.must('round:quit', { round });
      await ben.sync();
      const { answer } = ben.round(round)!.solution!;
      await ann.play(round, opener, 'fjord', answer);
      await cat.play(round, answer);
    }
    await press(page, 'Previous word');
    await see(page, 'Word 1 of 2');
    await expect.poll(() => page.locator('.results').textContent()).toMatch(/aahed/i);
    await inspect(page, 'review', SMALL);
    await press(page, 'Analysis');
    await see(page, 'It ended after guess 1');
    await page
      .getByRole('button', { name: /\d more/ })
      .first()
      .click();
    await expect
      .poll(() => page.locator('.words-left').first().locator('span').count())
      .toBeGreaterThan(4);
    await inspect(page, 'analysis-of-match', SMALL);
  });
});
