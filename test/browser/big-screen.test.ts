import type { Page } from 'playwright-core';
import { describe, expect, test } from 'vitest';
import {
  catchUp,
  confirm,
  createRoom,
  newPage,
  press,
  pressOnCard,
  rowsIn,
  SCREENS,
  see,
  storeToken,
  visit,
} from '../support/browser.ts';
import { connect, join, roomOfTwo, type TestClient } from '../support/client.ts';
import { inspect } from '../support/inspect.ts';
import { CHROMIUM } from '../support/programs.ts';
import { startServer, StoppedClock, withAnswers } from '../support/server.ts';

const NAMES = [
  'Margaret Whitlow',
  'Alexandra Müller',
  'Alexander Owusu',
  '김민준 🐯',
  'Zoë',
  'Chidi',
  'Bartholomew Featherstonehaugh Jr',
  'Inés',
];
const MISSES = ['crane', 'hello', 'label', 'spell', 'split', 'mount'];
const TELEVISIONS = { small: { width: 1280, height: 720 }, television: SCREENS.television };
const STILL = { reducedMotion: 'reduce', viewport: SCREENS.television } as const;
/** `SCREENSHOTS=1` also goes through the sizes of crowd between these. */
const CROWDS = process.env.SCREENSHOTS ? [2, 8, 30, 100] : [2, 100];

/** The scene fits, passes axe, and at 1080p has no name under 28 px or off the screen. */
async function inspectScene(page: Page, scene: string, name: string) {
  await page.locator(`[data-scene=${scene}]`).waitFor();
  await inspect(page, `screen-${name}`, { fits: true, screens: TELEVISIONS });
  const faults = await page
    .locator('main :is(bdi, .ticker li):not(.arrivals *)')
    .evaluateAll((names) => {
      const stage = document.querySelector('main')!.getBoundingClientRect();
      const isOutside = ({ top, right }: DOMRect) => top < stage.top - 1 || right > stage.right + 1;
      // The camera may have cut away from a name since it was found.
      return names
        .filter((it) => it.isConnected)
        .filter(
          (it) =>
            parseFloat(getComputedStyle(it).fontSize) < 28 || isOutside(it.getBoundingClientRect()),
        )
        .map((it) => it.textContent);
    });
  expect.soft(faults, name).toEqual([]);
}

function overlapsIn(page: Page, selector: string) {
  return page.locator(selector).evaluateAll((all) => {
    const boxes = all.map((it) => it.getBoundingClientRect());
    const covers = (a: DOMRect, b: DOMRect) =>
      a.left < b.right - 1 && b.left < a.right - 1 && a.top < b.bottom - 1 && b.top < a.bottom - 1;
    return all
      .filter((_, index) => boxes.slice(0, index).some((box) => covers(box, boxes[index]!)))
      .map((it) => it.textContent);
  });
}

async function answerOf(players: TestClient[], round: string, answers: string[]) {
  const { status } = await players[0]!.play(round, answers[0]!);
  if (status === 'won') return answers[0]!;
  await players[0]!.play(round, answers[1]!);
  return answers[1]!;
}

describe.skipIf(!CHROMIUM)('the big screen', { timeout: 300_000 }, () => {
  test.each(CROWDS)('has a scene for each moment of an evening of %i', async (size) => {
    const words = withAnswers('spill', 'dough', 'those');
    const server = await startServer({
      words,
      clock: new StoppedClock(),
      env: { RATE_LIMITS: 'off' },
    });
    const answers = words.answers.filter((word) => word !== server.answer());
    const players = [await connect(server)];
    const [host] = players as [TestClient];
    const { code } = await host.must('room:create', { name: NAMES[0]! });
    for (let seat = 1; seat < size; seat++)
      players.push(await join(server, code, NAMES[seat % NAMES.length]!));
    const page = await visit(server, `tv/${code}`, STILL);
    await see(page, `${size} players online`);
    expect(await page.locator('.arrivals .name').first().getAttribute('title')).toBe(
      (await host.sync()).players.at(-1)!.name,
    );
    await see(page, `lan.test:${server.port}`);
    await inspectScene(page, 'lobby', `${size}-lobby`);

    const playWord = async (round: string, shift: number) => {
      await page.locator('[data-scene=race]').waitFor();
      server.clock.skip(9_000);
      const answer = await answerOf(players, round, answers);
      for (const [seat, player] of [...players.entries()].slice(1)) {
        server.clock.skip(300);
        const solves = size > 2 && (seat + shift) % 3 === 0;
        await player.play(round, ...MISSES.slice(0, 2 + (seat % 4)), ...(solves ? [answer] : []));
      }
    };
    await playWord(await host.start({ mode: 'random', rounds: 2, pause: 'host', seconds: 600 }), 0);
    await page.locator('.ticker li').first().waitFor();
    await inspectScene(page, 'race', `${size}-race`);
    if (size === 2) await page.locator('.course .mini-grid[aria-label^="Row 3:"]').waitFor();
    expect(await overlapsIn(page, '.stakes, .course > li, .shot, .table li')).toEqual([]);
    await host.must('round:next', {});
    await inspectScene(page, 'reveal', `${size}-reveal`);
    expect(await rowsIn(page, '.path')).toContainEqual(expect.stringMatching(/^\w{5}:GGGGG$/));
    await host.must('round:next', {});
    await playWord((await host.sync()).rounds[0]!.id, 1);
    await host.must('round:next', {});
    server.clock.skip(10_000);
    await catchUp(page);
    await inspectScene(page, 'finale', `${size}-finale`);
    expect(await page.locator('.steps [data-place="1"] bdi').allInnerTexts()).toEqual([NAMES[0]]);

    await page.reload();
    const royale = await host.start({ mode: 'royale', seconds: 600 });
    for (const player of players.slice(0, 5)) await player.play(royale, 'spell', answers[0]!);
    await inspectScene(page, 'race', `${size}-royale`);
    await host.must('round:stop', {});
    const today = await host.start({ mode: 'daily' });
    server.clock.skip(60_000);
    for (const player of players) await player.play(today, 'crane', server.answer());
    server.clock.skip(11 * 60_000);
    await page.reload();
    await inspectScene(page, 'rest', `${size}-rest`);
  });

  test('shows no letter of today’s word, no offensive name, and no join code by the watch link', async () => {
    const server = await startServer({ words: withAnswers('spill') });
    const { ann, ben, code, watchCode } = await roomOfTwo(server);
    await join(server, code, 'Arschloch');
    const today = await ann.start({ mode: 'daily' });
    await ann.play(today, 'hello', 'spill');
    await ben.play(today, 'spell');
    const page = await newPage(STILL);
    await storeToken(page, ann.identity.token);
    await page.goto(`${server.url}tv/${watchCode}`);
    await expect.poll(() => rowsIn(page, '.shots')).toEqual([':GG-GG']);
    expect(await page.content()).not.toMatch(new RegExp(`${code}|spill|Arschloch`));

    await press(page, 'No background, for a stream');
    await page.reload();
    const strip = await page.locator('.overlay').boundingBox();
    expect(strip!.height).toBeLessThan(SCREENS.television.height / 10);
    const background = () =>
      page.evaluate(() => getComputedStyle(document.documentElement).backgroundColor);
    await expect.poll(background).toBe('rgba(0, 0, 0, 0)');
  });

  test('outlives a replaced link, and asks to stay awake again at a gesture', async () => {
    const server = await startServer();
    const { ann, code, watchCode } = await roomOfTwo(server);
    const [own, other] = [await newPage(STILL), await newPage(STILL)];
    await storeToken(own, ann.identity.token);
    await other.addInitScript(() => {
      navigator.wakeLock.request = async () => {
        if (!(window.event instanceof MouseEvent)) throw new Error('Safari wants a gesture');
        document.documentElement.dataset.awake = 'yes';
        return { released: false, release() {} } as never;
      };
    });
    await own.goto(`${server.url}tv/${code}?overlay`);
    await other.goto(`${server.url}tv/${code}`);
    for (const page of [own, other]) await see(page, code);

    await ann.must('room:replace-link', { link: 'join' });
    const replacement = (await ann.sync()).code!;
    await see(own, replacement);
    expect(own.url()).toBe(`${server.url}tv/${replacement}?overlay`);
    await other.waitForURL(`${server.url}tv/${watchCode}`);
    await other.getByText('2 players online').click();
    expect(await other.content()).not.toContain(replacement);
    await other.locator('html[data-awake]').waitFor();
  });

  test('is the host’s remote control in their own browser, and makes sound after a click', async () => {
    const server = await startServer();
    const page = await newPage(STILL);
    await page.addInitScript(() => {
      const { start } = OscillatorNode.prototype;
      OscillatorNode.prototype.start = function (when) {
        document.documentElement.dataset.sounded = 'yes';
        start.call(this, when);
      };
    });
    await page.goto(server.url);
    const code = await createRoom(page, 'Ann');
    await page.goto(`${server.url}tv/${code}`);
    const ben = await join(server, code, 'Ben');

    await press(page, 'Other games');
    await pressOnCard(page, 'Match', 'Options');
    await page.getByText('More options').click();
    await page.getByLabel('Until I tap').check();
    await press(page, 'Start');
    await page.locator('html[data-sounded]').waitFor();
    expect(Object.keys((await ben.sync()).rounds[0]!.games)).toEqual([ben.id]);
    await press(page, 'End this word');
    await confirm(page, 'End this word');
    await press(page, 'Next word');
    await see(page, 'Word 2 of 3');
  });
});
