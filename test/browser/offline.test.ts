import { expect, test } from 'vitest';
import { draftOf, guess, newPage, press, rowsIn, see } from '../support/browser.ts';
import { CHROMIUM, REDIS } from '../support/programs.ts';
import { startServer, withAnswers } from '../support/server.ts';

test.skipIf(!CHROMIUM || !REDIS)(
  'with no network the page opens on the game in hand, says so, and sends the word later, even after a reload',
  async () => {
    const server = await startServer({ words: withAnswers('spill') });
    const page = await newPage();
    // The loopback address is a secure context, as HTTPS is.
    await page.goto(server.url);
    await press(page, /Today’s word/);
    await guess(page, 'hello');
    await page.keyboard.type('sp');
    await expect.poll(() => draftOf(page)).toBe('sp');
    const isKept = () =>
      page.evaluate(async () => {
        await navigator.serviceWorker.ready;
        const loaded = performance.getEntriesByType('resource').map(({ name }) => name);
        const files = loaded.filter((name) => /assets|text/.test(name));
        return (await Promise.all(files.map((name) => caches.match(name)))).every(Boolean);
      });
    await expect.poll(isKept).toBe(true);

    await server.close();
    await (await page.context().newCDPSession(page)).send('Network.clearBrowserCache');
    await page.reload();
    await see(page, 'No connection');
    await page.locator('.keyboard').waitFor();
    expect(await rowsIn(page, '.board')).toEqual(['hello:--YG-']);
    await page.keyboard.type('ill\nth');
    await expect.poll(() => draftOf(page)).toBe('th');
    expect(await page.locator('[data-held=true]').textContent()).toBe('spill');
    await page.keyboard.type('ose\n');
    await see(page, 'One guess is already waiting');
    await page.reload();
    await expect.poll(() => page.locator('[data-held=true]').textContent()).toBe('spill');

    const { redis, clock, port } = server;
    await startServer({ words: withAnswers('spill'), redis, clock, env: { PORT: String(port) } });
    await see(page, 'Solved in 2/6');
  },
);
