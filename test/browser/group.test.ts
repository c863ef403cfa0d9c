import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import {
  confirm,
  copiedBy,
  createRoom,
  guess,
  joinRoom,
  lanUrl,
  newPage,
  press,
  pressInMenu,
  SCREENS,
  see,
  storeToken,
  visit,
} from '../support/browser.ts';
import { connect, join, roomOfTwo } from '../support/client.ts';
import { inspect } from '../support/inspect.ts';
import { CHROMIUM, freePort } from '../support/programs.ts';
import { DAY, startServer, withAnswers } from '../support/server.ts';

const STILL = { reducedMotion: 'reduce' } as const;
const PHONES = { screens: { smallPhone: SCREENS.smallPhone, phone: SCREENS.phone } };

describe.skipIf(!CHROMIUM)('a group in the page', { timeout: 180_000 }, () => {
  test('the cookie brings back a browser that has lost its storage, and a recovery link a lost phone', async () => {
    const server = await startServer({ words: withAnswers('spill') });
    const page = await visit(server, '', STILL);
    const code = await createRoom(page, 'Dad');
    await press(page, 'Play now');
    await guess(page, 'spill');
    await see(page, 'Solved in 1/6');
    const [cookie] = await page.context().cookies();
    expect(cookie).toMatchObject({ httpOnly: true, sameSite: 'Lax' });

    server.clock.skip(DAY);
    await page.evaluate(() => localStorage.clear());
    await page.reload();
    await press(page, 'Play now');
    await guess(page, 'spill');
    await press(page, 'Keep your streak safe');
    await press(page, 'Make my link');
    const link = await page.getByRole('textbox', { name: 'Recovery link' }).inputValue();
    await inspect(page, 'recovery', PHONES);

    const phone = await visit(server);
    await phone.getByLabel('Have a room code?').fill(`my link: ${link}`);
    await press(phone, 'Go');
    await press(phone, 'Continue as Dad');
    await see(phone, 'Played today: Dad');
    await phone.goto(lanUrl(server, `r/${code}`));
    await see(phone, 'Solved in 1/6');
  });

  test('an evening: a phone locks mid-match, and today’s word counts in a second room', async () => {
    const server = await startServer({ words: withAnswers('crane', 'those') });
    const [family, office] = [await roomOfTwo(server), await roomOfTwo(server)];
    const phone = await joinRoom(server, office.code, 'Cat');
    await phone.goto(lanUrl(server, `r/${family.code}`));
    await press(phone, 'Join the room');
    await press(phone, 'Play now');
    await guess(phone, 'hello', 'those');
    await expect
      .poll(() => Object.values(office.ann.room.rounds[0]?.games ?? {}))
      .toMatchObject([{ status: 'won', turn: 2 }]);

    const round = await family.ann.start({ mode: 'random' });
    await guess(phone, 'slate');
    await phone.goto('about:blank');
    for (const player of [family.ann, family.ben])
      await player.play(round, 'hello', 'mount', 'crane');
    server.clock.skip(30_000);
    await phone.goBack();
    await guess(phone, 'crane');
    await see(phone, 'Cat won the race');
  });

  test('a newcomer at another host name is moved to PUBLIC_URL, and a player there is not', async () => {
    const PORT = String(await freePort());
    const server = await startServer({ env: { PORT, PUBLIC_URL: `http://lan.test:${PORT}/` } });
    const [newcomer, player, local] = [await newPage(), await newPage(), await newPage()];
    const { token } = (await connect(server)).identity;
    await storeToken(player, token);
    await Promise.all(
      [newcomer, player].map((page) =>
        page.goto(`http://www.lan.test:${PORT}/r/ZZZZZZ`, { waitUntil: 'commit' }),
      ),
    );
    await local.goto(`${server.url}r/ZZZZZZ`);
    for (const page of [newcomer, player, local]) await see(page, 'There is no such room');
    const hosts = [newcomer, player, local].map((page) => new URL(page.url()).hostname);
    expect(hosts).toEqual(['lan.test', 'www.lan.test', '127.0.0.1']);
  });

  test('the tables, the champion, the history and what is copied for the chat', async () => {
    const server = await startServer({ words: withAnswers('spill') });
    server.clock.set('2026-02-28T12:00:00Z');
    const ann = await visit(server, '', STILL);
    const code = await createRoom(ann, 'Ann');
    const ben = await join(server, code, '=Ben @all');
    await join(server, code, 'Cat');
    for (const day of [0, 1]) {
      server.clock.skip(day * DAY);
      await ben.play(await ben.start({ mode: 'daily', alone: true }), 'spill');
    }
    await ann.reload();
    await ann.getByRole('button', { name: 'Start the race' }).click();
    await guess(ann, 'crane', 'spill');
    await see(ann, 'Solved in 2/6');
    expect(await copiedBy(ann, 'Share result')).toMatch(
      /^Wordrace #1716 2\/6\n⬜⬜⬜⬜⬜\n🟩🟩🟩🟩🟩\nhttp.*\/s\/\w+$/,
    );

    await press(ann, 'Standings');
    await ann.getByRole('radio', { name: 'Today' }).check();
    expect(await copiedBy(ann, 'Share as text')).toMatch(
      new RegExp(
        `^Ann’s room · Word #1716\n🥇 =Ben ＠all 1/6 .*\n🥈 Ann 2/6 .*\nYet to play: Cat$`,
      ),
    );
    await ann.getByRole('radio', { name: 'Month' }).check();
    await ann.locator('dialog .scoreboard').getByText('=Ben @all').waitFor();
    await inspect(ann, 'standings-month', PHONES);
    await ann.getByRole('radio', { name: 'All time' }).check();
    await see(ann, 'The group’s streak: 2 (best 2)');
    await inspect(ann, 'standings-records', PHONES);
    const [file] = await Promise.all([ann.waitForEvent('download'), press(ann, 'Download as CSV')]);
    expect(readFileSync(await file.path(), 'utf8').split('\r\n')[1]).toMatch(
      /^"?2026-02-28"?,"'=Ben @all",1,1,1,\d+,6$/,
    );
    await press(ann, 'Close');
    await press(ann, 'Room menu');
    await ann.getByLabel('Language of the words').selectOption('Español');
    await see(ann, 'The room changes to Spanish tomorrow.');
  });

  test('top five holds in the tables, a spectator has today’s alone, and erasing is for good', async () => {
    const server = await startServer({ env: { RATE_LIMITS: 'off' } });
    const { ann, ben, code, watchCode } = await roomOfTwo(server);
    await ann.must('room:settings', { topFive: true });
    const others = ['Cat', 'Dan', 'Eve', 'Fay'].map((name) => join(server, code, name));
    for (const player of [ann, ben, ...(await Promise.all(others))])
      await player.play(await player.start({ mode: 'daily', alone: true }), server.answer());
    await join(server, code, 'Idle');
    const page = await joinRoom(server, code, 'Gus', STILL);
    await press(page, 'Play now');
    await guess(page, 'fjord', server.answer());
    await press(page, 'Standings');
    await page.getByRole('radio', { name: 'Today' }).check();
    await page.getByRole('dialog').getByRole('img', { name: 'Place 7' }).waitFor();
    expect(await page.locator('dialog tbody tr').count()).toBe(6);
    await inspect(page, 'standings-top-five', PHONES);
    const copied = await copiedBy(page, 'Share as text');
    expect(copied.match(/ \d\/6/g)).toHaveLength(5);
    expect(copied).not.toMatch(/Gus|Idle/);
    await page.getByLabel('Calendar').check();
    await expect.poll(() => page.locator('dialog .scoreboard li').count()).toBe(6);
    await press(page, 'Close');

    const gus = (await ann.sync()).players.at(-1)!;
    await ann.must('room:kick', { playerId: gus.id, keepResults: false });
    await ann.must('room:readmit', { playerId: gus.id });
    await page.reload();
    await see(page, 'Your result was erased from this room.');
    await inspect(page, 'result-erased', PHONES);

    await page.goto(lanUrl(server, `w/${watchCode}`));
    await press(page, 'Standings');
    await expect.poll(() => page.locator('dialog tbody tr').count()).toBe(5);
    expect(await page.locator('dialog').getByRole('radio').count()).toBe(0);
    await inspect(page, 'standings-spectator', PHONES);
  });

  test('the owner sets a race time, a time zone and a chat, and replaces the link', async () => {
    const server = await startServer({ env: { WEBHOOK_HOSTS: `127.0.0.1:${await freePort()}` } });
    const ann = await visit(server, '', STILL);
    const code = await createRoom(ann, 'Ann');
    const ben = await joinRoom(server, code, 'Ben', { ...STILL, locale: 'en-GB' });
    await press(ann, 'Room menu');
    await ann.getByText('More options').click();
    await ann.getByLabel('Race every day at').fill('19:00');
    await ann.keyboard.press('Enter');
    await ben.getByRole('switch', { name: /Ready for the race at 19:00/ }).click();
    await see(ben, '1 player ready');
    await ben.getByText('Options', { exact: true }).click();
    await ben.getByRole('switch', { name: 'Hard mode' }).check();
    await see(ben, 'Every clue must be used');
    await inspect(ben, 'race-time', PHONES);
    await ann.getByLabel('Time zone').selectOption('Europe/Paris');
    const zoneForm = ann.locator('form', { has: ann.getByLabel('Time zone') });
    await zoneForm.getByRole('button', { name: 'Save' }).click();
    const watcher = await connect(server);
    await watcher.must('room:watch', { code });
    await expect.poll(() => watcher.room.timeZone).toBe('Europe/Paris');
    watcher.socket.disconnect();
    await inspect(ann, 'room-options', PHONES);
    await press(ann, 'Post to a chat');
    await ann.getByLabel('Webhook address').fill('not an address');
    await press(ann, 'Save');
    await see(ann, 'Paste the whole address of a Discord');
    await inspect(ann, 'webhook', PHONES);
    await press(ann, 'Close');

    await pressInMenu(ben, 'You', 'Notifications');
    await see(ben, 'Notifications need HTTPS');
    await pressInMenu(ann, 'Room menu', 'Invite');
    await ann.getByText('Has a link leaked?').click();
    await press(ann, 'Replace the invite link');
    await confirm(ann, 'Replace the invite link');
    await expect.poll(() => ben.url()).toMatch(/\/r\/\w{7}$/);
    await see(ben, 'Or wait for Ann');
    await see(await visit(server, `r/${code}`), 'There is no such room');
  });

  test('notifications are turned on with the server’s key, and the service worker shows one', async () => {
    const server = await startServer();
    const page = await newPage({ permissions: ['notifications'] });
    // A test's browser has no push service, so it is given a subscription that nothing is sent to.
    await page.addInitScript(() => {
      const made = (p256dh: string | null) =>
        p256dh && {
          endpoint: 'https://fcm.googleapis.com/fcm/send/none',
          unsubscribe: async () => sessionStorage.removeItem('key'),
          toJSON() {
            return { endpoint: this.endpoint, keys: { p256dh, auth: 'a'.repeat(22) } };
          },
        };
      Object.defineProperty(Notification, 'permission', { value: 'granted' });
      PushManager.prototype.getSubscription = async () =>
        made(sessionStorage.getItem('key')) as never;
      PushManager.prototype.subscribe = async (options) => {
        sessionStorage.setItem('key', options!.applicationServerKey as string);
        return made(sessionStorage.getItem('key')) as never;
      };
      const { resolvedOptions } = Intl.DateTimeFormat.prototype;
      Intl.DateTimeFormat.prototype.resolvedOptions = function () {
        return { ...resolvedOptions.call(this), timeZone: 'Etc/Unknown' };
      };
    });
    await page.goto(server.url);
    await createRoom(page, 'Ann');
    await pressInMenu(page, 'You', 'Notifications');
    await press(page, 'Turn on');
    await page.getByLabel('Remind me at').selectOption('No reminder');
    await inspect(page, 'notifications', PHONES);
    const shownAs = () => page.evaluate(() => localStorage.getItem('wordrace.notifying'));
    await expect.poll(shownAs).toContain('"hour":null');
    await page.evaluate(() => localStorage.removeItem('wordrace.notifying'));
    await page.reload();
    await expect.poll(shownAs).toContain('"hour":null');

    const [worker] = page.context().serviceWorkers();
    const shown = await worker!.evaluate(`new Promise((resolve) => {
      registration.showNotification = async (...args) => resolve(args);
      const event = new PushEvent('push', { data: '{"title":"Room","body":"Race!","path":"r/ABC"}' });
      event.waitUntil = () => {};
      dispatchEvent(event);
    })`);
    expect(shown).toMatchObject(['Room', { body: 'Race!', data: `${server.url}r/ABC` }]);
  });

  test('a server’s password is asked for when it is needed and never stored, and the dashboard is usable', async () => {
    const server = await startServer({
      env: { CREATE_PASSWORD: 'sesame', ADMIN_PASSWORD: 'horse' },
    });
    const page = await visit(server, '', STILL);
    await page.evaluate(() => localStorage.setItem('wordrace.password', '"sesame"'));
    await page.reload();
    await page.getByLabel('Your name').fill('Ann');
    await press(page, 'Create a room');
    await page.getByLabel('The server’s password').fill('sesame');
    const code = await createRoom(page, 'Ann');
    expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('sesame');
    await join(server, code, 'Ben');

    const admin = await visit(server, 'admin');
    await admin.getByLabel('Password').fill('horse');
    await press(admin, 'Sign in');
    await see(admin, 'Playing now');
    const screens = { phone: SCREENS.phone, laptop: SCREENS.laptop };
    await inspect(admin, 'admin', { screens });
    await admin.getByRole('link', { name: code }).click();
    await admin.getByText('Close…').click();
    await inspect(admin, 'admin-room', { screens });
    await press(admin, 'Close this room');
    await see(page, 'The server’s operator has closed this room.');
  });
});
