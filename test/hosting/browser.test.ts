import { expect, test } from 'vitest';
import { cardOf, createRoom, guess, newPage, press, rowsIn, see } from '../support/browser.ts';
import { CHROMIUM, NGINX } from '../support/programs.ts';
import { BUNDLED, startServer, withAnswers } from '../support/server.ts';
import { OPENSSL, Site } from './proxies.ts';

test.skipIf(!CHROMIUM || !NGINX || !OPENSSL)(
  'two browsers race over HTTPS under a sub-path, where WebSocket upgrades fail',
  async () => {
    const site = await Site.at('/games/');
    const env = { PUBLIC_URL: site.url, TRUST_PROXY: 'true' };
    const server = await startServer({ env, words: withAnswers('spill') });
    await site.nginx(server.port, [['proxy_set_header Upgrade $http_upgrade;', '']]);

    const ann = await newPage({ ignoreHTTPSErrors: true });
    const ben = await newPage({ ignoreHTTPSErrors: true });
    const requests: string[] = [];
    const failedUpgrades: string[] = [];
    ann.on('request', (request) => requests.push(request.url()));
    ann.on('websocket', (socket) =>
      socket.on('socketerror', () => failedUpgrades.push(socket.url())),
    );

    await ann.goto(site.url);
    const code = await createRoom(ann, 'Ann');
    const invitation = await ann.getByRole('textbox', { name: 'Invite link' }).inputValue();
    expect(invitation).toBe(`${site.url}r/${code}`);
    await ben.goto(invitation);
    await ben.getByLabel('Your name').fill('Ben');
    await press(ben, 'Join the room');
    await press(ann, 'Start the race');

    await guess(ben, 'hello');
    await expect.poll(() => rowsIn(ann, cardOf('Ben'))).toEqual([':--YG-']);
    await guess(ann, 'spill');
    await guess(ben, 'spill');
    await ann.reload();
    await see(ann, BUNDLED.define('spill')!);

    expect(failedUpgrades).not.toEqual([]);
    expect(requests.filter((url) => !url.startsWith(site.url))).toEqual([]);
  },
);
