import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import { lanUrl, newPage, press, readyToPlay, SCREENS, see } from '../support/browser.ts';
import { storeToken } from '../support/browser.ts';
import { roomOfTwo } from '../support/client.ts';
import { inspect } from '../support/inspect.ts';
import { CHROMIUM } from '../support/programs.ts';
import { startServer } from '../support/server.ts';

/** Keeps this command from the server until what is returned is called. */
async function holdBack(page: Page, command: string) {
  let release!: () => void;
  const released = new Promise<void>((resolve) => (release = resolve));
  await page.routeWebSocket(/socket\.io/, (route) => {
    const server = route.connectToServer();
    route.onMessage(async (message) => {
      if (message.includes(command)) await released;
      server.send(message);
    });
  });
  return release;
}

describe.skipIf(!CHROMIUM)('on a slow line', () => {
  test('a name can be typed before the socket has answered, and a namesake is still asked', async () => {
    const server = await startServer();
    const { ann, code } = await roomOfTwo(server);
    const page = await newPage();
    const release = await holdBack(page, 'room:peek');
    await page.goto(lanUrl(server, `r/${code}`));
    await see(page, 'Ann’s room');
    await page.getByLabel('Your name').fill('ben');
    await press(page, 'Join the room');
    release();
    await see(page, 'Are you Ben?');
    expect((await ann.sync()).players).toHaveLength(2);
  });

  test('drawings that failed to come are fetched again', async () => {
    const server = await startServer();
    const { code } = await roomOfTwo(server);
    const page = await newPage();
    await page.route(/assets.*\.svg/, (route) => route.abort(), { times: 1 });
    await Promise.all([page.waitForEvent('requestfailed'), page.goto(lanUrl(server, `r/${code}`))]);
    const face = page.locator('.faces use').first();
    const width = () => face.evaluate((use: SVGUseElement) => use.getBBox().width);
    await expect.poll(width).toBeGreaterThan(0);
  });

  test('a guess that arrives after its game has ended is said to be too late', async () => {
    const server = await startServer();
    const { ann, ben, code } = await roomOfTwo(server);
    const page = await newPage();
    const release = await holdBack(page, 'round:guess');
    await storeToken(page, ben.identity.token);
    await page.goto(lanUrl(server, `r/${code}`));
    await page.locator('.room').waitFor();
    await ann.start({ mode: 'random' });
    await readyToPlay(page);
    await page.keyboard.type('spill\n');
    await ann.must('round:stop', {});
    await page.locator('.results').waitFor();
    release();
    await see(page, 'Too late: that game is already over.');
    await inspect(page, 'too-late', { screens: { smallPhone: SCREENS.smallPhone } });
  });
});
