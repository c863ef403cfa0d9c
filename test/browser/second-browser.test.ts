import { describe, expect, test } from 'vitest';
import {
  cardOf,
  confirm,
  copiedBy,
  createRoom,
  guess,
  joinRoom,
  lanUrl,
  newPage,
  press,
  pressInMenu,
  readyToPlay,
  resize,
  rowsIn,
  SCREENS,
  see,
  toastOf,
  visit,
} from '../support/browser.ts';
import { connect, roomOfTwo } from '../support/client.ts';
import { inspect } from '../support/inspect.ts';
import { CHROMIUM } from '../support/programs.ts';
import { DAY, startServer, withAnswers } from '../support/server.ts';

const SIZES = { screens: { smallPhone: SCREENS.smallPhone, laptop: SCREENS.laptop } };
const IPHONE = {
  userAgent:
    'Mozilla/5.0 (iPhone; CPU iPhone OS 17_5 like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/17.5 Mobile/15E148 Safari/604.1',
};

describe.skipIf(!CHROMIUM)('a second browser', { timeout: 180_000 }, () => {
  test('is let in with one tap, plays the same game, and is signed out again', async () => {
    const server = await startServer({ words: withAnswers('spill') });
    const ann = await visit(server);
    const code = await createRoom(ann, 'Ann');
    const dad = await joinRoom(server, code, 'Dad');
    await see(ann, 'Save a recovery link');
    await dad.getByRole('button', { name: /play now/i }).click();
    await guess(dad, 'crane');

    const chat = await visit(server, `r/${code}`, IPHONE);
    await chat.getByLabel('Your name').fill('dad');
    await press(chat, 'Join the room');
    await confirm(chat, 'Yes, that is me');
    await see(chat, 'Waiting for an answer');
    await press(ann, 'Is this Dad on a new device?');
    await see(ann, 'Safari · iOS');
    await inspect(ann, 'seat-request', SIZES);
    await press(ann, 'Turn it down');
    await see(chat, 'Your request was turned down.');
    await press(chat, 'Back');
    await press(chat, 'Joined before? That is me');
    await press(chat, 'Ask to be let in');
    await see(chat, 'Waiting for an answer');
    await chat.reload();
    await see(chat, 'Waiting for an answer');
    await press(ann, 'Let in');
    await guess(chat, 'hello');
    await expect.poll(() => rowsIn(dad, '.board')).toEqual(['crane:-----', 'hello:--YG-']);

    await press(dad, 'A new device plays as you');
    await see(dad, 'let in by a room’s owner');
    await inspect(dad, 'devices', SIZES);
    await press(dad, 'It is mine');
    await pressInMenu(chat, 'You', 'Settings');
    await see(chat, 'Delete my data');
    await press(dad, 'Sign out everywhere else');
    await confirm(dad, 'Sign out');
    await see(chat, 'This device has been signed out.');
    expect(await chat.getByLabel('Your name').inputValue()).toBe('');
    await expect
      .poll(() => dad.locator('.devices li').allInnerTexts())
      .toEqual([expect.stringContaining('this device')]);
    await press(dad, 'Sign out');
    await see(dad, 'You have no other device and no recovery link.');
    await confirm(dad, 'Sign out');
    await see(dad, 'This device has been signed out.');
    await dad.goto(ann.url());
    await see(dad, 'You are invited to');
  });

  test('by a shared result races its recording, and a member lands on their board', async () => {
    const server = await startServer({ words: withAnswers('spill') });
    const ann = await visit(server);
    const code = await createRoom(ann, 'Ann');
    await press(ann, 'Play now');
    await guess(ann, 'hello', 'spill');
    const link = (await copiedBy(ann, 'Share result')).split('\n').at(-1)!;
    expect(link).toMatch(/\/s\/\w+$/);

    const ben = await joinRoom(server, code, 'Ben');
    await ben.goto(link);
    await readyToPlay(ben);
    expect(ben.url()).toContain(`/r/${code}`);
    await ben.goto('about:blank');
    server.clock.skip(180_000);
    await ben.goto(ann.url());
    await press(ben, 'Play now');
    await guess(ben, 'spill');
    await see(ben, 'Solved in 1/6');
    await ben.goto(link);
    await ben.locator(cardOf('Ann')).waitFor();
    await see(ben, 'Solved in 1/6');
    expect(await ben.getByRole('dialog').count()).toBe(0);

    await resize(ben, SCREENS.smallPhone);
    await ben.evaluate(() => (document.documentElement.style.fontSize = '150%'));
    const share = ben.getByRole('button', { name: 'Share result' });
    expect(await share.evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(
      20,
    );
    await pressInMenu(ben, 'Room menu', 'Invite');
    const lines = await ben
      .locator('.invitation .code')
      .evaluate((it) => it.clientHeight / parseFloat(getComputedStyle(it).lineHeight));
    expect(Math.round(lines)).toBe(1);

    const stranger = await newPage();
    await stranger.goto(link);
    await see(stranger, 'Ann got it in 2/6');
    await inspect(stranger, 'shared-result', SIZES);
    await press(stranger, 'Race Ann');
    await guess(stranger, 'crane');
    await expect.poll(() => rowsIn(stranger, cardOf('Ann'))).toEqual([':--YG-', ':GGGGG']);
    await guess(stranger, 'hello', 'spill');
    await see(stranger, 'Ann won the race');
    expect(await stranger.locator('.racer .name').allInnerTexts()).toEqual(['Ann', 'You']);
    await press(stranger, 'Play with Ann');
    await see(stranger, 'Ann got it in 2/6');
    await see(stranger, 'Ask for a seat');
    expect(await stranger.getByRole('button', { name: 'Race Ann' }).count()).toBe(0);
    await press(stranger, 'Ask for a seat');
    await stranger.getByLabel('Your name').fill('Sid');
    await press(stranger, 'Ask to be let in');
    await press(ann, 'Sid asks for a seat');
    await press(ann, 'Let in');
    await stranger.waitForURL(new RegExp(`/r/${code}`));
    await see(stranger, 'Solved in 3/6');

    server.clock.skip(DAY);
    const early = await connect(server);
    await early.must('room:join', { code, name: 'Kit', timeZone: 'Pacific/Kiritimati' });
    const round = await early.start({ mode: 'daily', alone: true });
    await early.play(round, 'spill');
    const late = await visit(server, `s/${(await early.must('round:share', { round })).code}`);
    await ann.goto(new URL(new URL(late.url()).pathname, ann.url()).href);
    for (const page of [late, ann]) await see(page, 'has not begun where you are');
    await ann.goto(link);
    await ann.getByRole('dialog').locator(cardOf('Ben')).waitFor();
    await late.goto(link);
    await see(late, 'It does not count towards your streak.');
    await press(late, 'Race Ann');
    await late.locator(cardOf('Ann')).waitFor();
    await guess(late, 'spill');
    await see(late, 'You won the race!');
  });

  test('that was let in while it was closed is invited as anyone is, once the seat is given up', async () => {
    const server = await startServer();
    const { ann, ben, code } = await roomOfTwo(server);
    const chat = await visit(server, `r/${code}`);
    await chat.getByLabel('Your name').fill('Ben');
    await press(chat, 'Join the room');
    await confirm(chat, 'Yes, that is me');
    await see(chat, 'Waiting for an answer');
    await chat.goto('about:blank');
    const { into } = (await ann.sync()).seatRequests![0]!;
    await ben.must('room:answer-request', { into, approve: true });
    await chat.goto(lanUrl(server, `r/${code}`));
    await chat.locator('.room').waitFor();
    await ben.must('room:leave', {});
    await see(chat, 'Join the room');
    expect(await toastOf(chat)).not.toContain('Ben left');
  });
});
