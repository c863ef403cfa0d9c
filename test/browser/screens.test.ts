import { describe, expect, test } from 'vitest';
import {
  confirm,
  createRoom,
  guess,
  joinRoom,
  playAlone,
  press,
  pressOnCard,
  readyToPlay,
  see,
  visit,
} from '../support/browser.ts';
import { connect, join, type TestClient } from '../support/client.ts';
import { inspect, inspectDialog } from '../support/inspect.ts';
import { CHROMIUM } from '../support/programs.ts';
import {
  BUNDLED,
  DAY,
  startServer,
  StoppedClock,
  type TestServer,
  withAnswers,
} from '../support/server.ts';

// A tour of every screen. `SCREENSHOTS=1` also saves each, in every size and theme, to screenshots/.

const LONG_NAME = 'Bartholomew Featherstonehaugh Jr';
const NAMES = ['Ben', LONG_NAME, '김민준 🐯', 'Zoë', 'Chidi', 'Ravi', 'Mei', 'Olu', 'Sven', 'Inés'];
const MISSES = ['crane', 'hello', 'label', 'spell', 'split', 'mount'];
const STILL = { reducedMotion: 'reduce' } as const;

async function seatFriends(server: TestServer, code: string, count: number) {
  const friends: TestClient[] = [];
  for (let seat = 0; seat < count; seat++) {
    friends.push(await join(server, code, NAMES[seat % NAMES.length]!));
  }
  return friends;
}

/** Each friend gets a different distance, and every third one finishes. */
function playSome(friends: TestClient[], round: string, answer: string) {
  const guessesOf = (seat: number) => [
    ...MISSES.slice(seat % 3, 2 + (seat % 4)),
    ...(seat % 3 === 1 ? [answer] : []),
  ];
  return Promise.all(friends.map((friend, seat) => friend.play(round, ...guessesOf(seat))));
}

describe.skipIf(!CHROMIUM)('every screen fits and passes axe', { timeout: 600_000 }, () => {
  test('the front page, and playing alone', async () => {
    const server = await startServer({ words: { ...withAnswers('spill'), drawable: ['giraffe'] } });
    const page = await visit(server, '', STILL);
    await inspect(page, 'home');
    await inspectDialog(page, 'How to play', 'help');
    await press(page, 'Settings');
    await page.getByLabel('Colour-blind shapes').check();
    await inspect(page, 'settings');
    await press(page, 'Devices');
    await inspectDialog(page, 'Use another device', 'move-link', '.qr');

    await press(page, /Today’s word/);
    await guess(page, 'hello');
    await page.keyboard.type('zzzzz\n');
    await see(page, 'That word is not in the list.');
    await inspect(page, 'alone-refused', { fits: true });
    for (let letter = 0; letter < 5; letter++) await page.keyboard.press('Backspace');
    await guess(page, 'spill');
    await see(page, 'Solved in 2/6');
    await inspect(page, 'alone-finished');
    await inspectDialog(page, 'Statistics', 'statistics', '.chart');

    await page.getByRole('link', { name: 'Front page' }).click();
    await playAlone(page, 'Hangman');
    await readyToPlay(page);
    await page.keyboard.type('qz');
    await see(page, 'Q Z');
    await inspect(page, 'hangman', { fits: true });
    await server.close();
    await see(page, 'Reconnecting…');
    await inspect(page, 'offline', { fits: true });
  });

  test('a host with three friends, a latecomer and a spectator', async () => {
    const server = await startServer({ words: withAnswers('spill') });
    const page = await visit(server, '', STILL);
    const code = await createRoom(page, 'Ann');
    await inspect(page, 'room-empty', { inSight: ['.qr', '.primary'] });
    const friends = await seatFriends(server, code, 3);
    const spectator = await visit(server, `w/${friends[0]!.room.watchCode}`, STILL);
    await see(spectator, 'The grids appear here');
    await inspect(spectator, 'spectator-waiting');
    await see(page, '4 players start together');
    await inspect(page, 'room-waiting', { inSight: ['.crew', '.primary'] });
    await press(page, 'Room menu');
    await inspectDialog(page, 'Invite', 'invite');
    await inspectDialog(page, 'You', 'you');
    await inspectDialog(page, 'Room menu', 'room-menu');

    await press(page, 'Start the race');
    await guess(page, 'crane', 'hello');
    await playSome(friends, friends[0]!.room.rounds[0]!.id, 'spill');
    await page.keyboard.type('spi');
    await inspect(page, 'playing-4', { fits: true });
    await inspect(spectator, 'spectator-4');
    await page.keyboard.type('ll\n');
    await see(page, 'Solved in 3/6');
    await inspect(page, 'finished-4', { inSight: ['.primary'] });
    await inspectDialog(page, 'Analysis', 'analysis', '.analysis');
    await press(page, 'Replay');
    await page.getByRole('slider').fill('100');
    await inspect(page, 'replay');
    await page.keyboard.press('Escape');

    const latecomer = await visit(server, `r/${code}`, STILL);
    await see(latecomer, 'You are invited');
    await inspect(latecomer, 'join');
    await latecomer.getByLabel('Your name').fill('Cat');
    await press(latecomer, 'Join the room');
    await see(latecomer, 'Play now');
    await inspect(latecomer, 'latecomer');

    server.clock.skip(DAY);
    await inspectDialog(page, 'Standings', 'standings', '.standings');
    await press(page, 'Standings');
    await page.getByLabel('Calendar').check();
    await press(page, /March 4, 2026 · Won by/);
    await inspect(page, 'calendar');
    await page.keyboard.press('Escape');
    await page.getByRole('link', { name: 'Front page' }).click();
    await see(page, 'Your rooms');
    await inspect(page, 'home-returning');
  });

  test('thirty players and a match', async () => {
    const server = await startServer({ words: withAnswers('spill', 'those') });
    const answer = ['spill', 'those'].find((word) => word !== server.answer())!;
    const page = await visit(server, '', STILL);
    const code = await createRoom(page, LONG_NAME);
    const friends = await seatFriends(server, code, 29);

    await press(page, 'Other games');
    await see(page, 'Royale');
    await inspect(page, 'new-game');
    await pressOnCard(page, 'Match', 'Options');
    await inspect(page, 'game-options', { inSight: ['dialog .primary'] });
    await page.getByRole('slider').fill('1');
    await page.getByLabel('10 min').check();
    await press(page, 'Start');
    await guess(page, 'crane');
    await playSome(friends, friends[0]!.room.rounds[0]!.id, answer);
    await inspect(page, 'playing-30', { fits: true });
    await guess(page, answer);
    await press(page, 'Room menu');
    await press(page, 'End the game for everyone');
    await page.locator('.question .grave[aria-disabled=false]').waitFor();
    await inspect(page, 'end-the-game', { inSight: ['.grave'] });
    await confirm(page, 'End the game');
    await see(page, 'Rematch');
    await inspect(page, 'podium-30', { inSight: ['.primary'] });
  });

  test('the offer of a live game, the pause in a match, and the offer of a new word', async () => {
    // Whichever word is drawn, the screen has as much to fit.
    const define = () => 'a flour mixture stiff enough to knead or roll';
    const words = { ...withAnswers('spill', 'those', 'dough'), define };
    const server = await startServer({ words, clock: new StoppedClock() });
    const host = await connect(server);
    const { code } = await host.must('room:create', { name: LONG_NAME });
    const friends = [host, ...(await seatFriends(server, code, 4))];
    const page = await joinRoom(server, code, 'Ann', STILL);
    await host.start({ mode: 'daily' });
    await guess(page, 'crane');
    const round = await host.start({ mode: 'random', rounds: 2, seconds: 3600 });
    for (const friend of friends) await friend.must('round:attend', { round, attending: true });
    await see(page, 'A live game is on');
    await inspect(page, 'live-game-offer', { fits: true, inSight: ['.offer'] });

    await press(page, 'A live game is on: join it');
    await see(page, 'Word 1 of 2');
    await guess(page, ...MISSES);
    await see(page, /Waiting for .*, and 2 others…/);
    expect(await page.locator('.scoreboard').count()).toBe(0);
    const answer = (await page.locator('.answer .tile-row').textContent())!;
    await Promise.all(friends.map((friend) => friend.play(round, 'hello', answer)));
    await see(page, 'Next word in');
    await inspect(page, 'match-pause', { inSight: ['.next-word'] });

    server.clock.skip(5_000);
    await host.sync();
    await see(page, 'Word 2 of 2');
    await host.must('round:stop', {});
    await see(page, /tied for first place/);
    expect(await page.locator('.round-bar').innerText()).not.toContain('Word 2 of 2');
    await press(page, 'Today');
    server.clock.skip(DAY);
    await host.sync();
    await see(page, 'A new word is ready');
    await inspect(page, 'new-word-offer', { fits: true, inSight: ['.offer'] });
  });

  test('in Korean, with a Hangman race and a friend’s word', async () => {
    // Long words, none of which the eleven letters below can spell.
    const drawable = BUNDLED.drawable.filter((word) => word.length === 12).slice(0, 12);
    const server = await startServer({ words: { ...withAnswers('spill'), drawable } });
    const host = await connect(server);
    const { code } = await host.must('room:create', { name: '서연' });
    await seatFriends(server, code, 2);
    const page = await visit(server, '', { ...STILL, locale: 'ko-KR' });
    await see(page, '방 만들기');
    await inspect(page, 'korean-home');
    await page.getByLabel('방 코드가 있나요?').fill(code);
    await press(page, '입장');
    await page.getByLabel('이름').fill('지우');
    await press(page, '방에 들어가기');
    await see(page, '서연님이 시작하기를');
    await inspect(page, 'korean-waiting');
    await host.start({ mode: 'hangman', hideAll: true, countdownSeconds: 60, seconds: 3600 });
    await see(page, '준비하세요');
    await inspect(page, 'korean-countdown', { fits: true });
    server.clock.skip(60_000);
    await page.reload();
    await readyToPlay(page);
    await page.keyboard.type('eaiotnsrlzq', { delay: 100 });
    await inspect(page, 'korean-hangman-race', { fits: true });
    await host.must('round:stop', {});
    await see(page, '게임 종료: 0단어 성공');
    await see(page, '우승자가 없습니다');
    expect(await page.getByText('4명 중 1위').count()).toBe(0);
    await inspect(page, 'korean-hangman-over');
  });

  test('the friend who chose the word, and links that lead nowhere', async () => {
    const server = await startServer();
    const friend = await connect(server);
    const { code } = await friend.must('room:create', { name: 'Ben' });
    const page = await joinRoom(server, code, 'Ann', STILL);
    await friend.must('room:host', { playerId: (await friend.sync()).players[1]!.id });
    await press(page, 'Other games');
    await pressOnCard(page, 'Friend’s word', 'Start');
    await page.getByLabel('Your word (3 to 20 letters)').fill('Spill');
    await press(page, 'Start');
    await expect.poll(() => friend.room.rounds[0]?.phase).toBe('playing');
    await friend.play(friend.room.rounds[0]!.id, 'hello', 'label');
    await inspect(page, 'setter');

    const stranger = await visit(server, 'r/ZZZZZZ', STILL);
    await see(stranger, 'There is no such room');
    await see(stranger, 'ask for a new one');
    await inspect(stranger, 'dead-link');
    await stranger.goto(new URL('/move#nothing', stranger.url()).href);
    await see(stranger, 'That link has expired');
    await inspect(stranger, 'move');
  });
});
