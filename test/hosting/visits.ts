import { once } from 'node:events';
import { request as plainRequest, type IncomingMessage } from 'node:http';
import { request as secureRequest, type RequestOptions } from 'node:https';
import { buffer } from 'node:stream/consumers';
import { expect } from 'vitest';
import { connect, type ClientOptions } from '../support/client.ts';
import { BUNDLED } from '../support/server.ts';

const answers = new Set(BUNDLED.answers);
export const MISSES = [...BUNDLED.guesses].filter((word) => !answers.has(word)).slice(0, 6);

/** Unlike fetch, this leaves the body as it was sent, and takes an agent or a Host header. */
export async function get(url: string | URL, options: RequestOptions = {}) {
  const send = String(url).startsWith('https:') ? secureRequest : plainRequest;
  const request = send(url, { agent: false, ...options }).end();
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  const body = await buffer(response);
  return { status: response.statusCode, headers: response.headers, body, text: String(body) };
}

/** The scripts and styles of a page, at the addresses that a browser would work out. */
export function assetsOf(html: string, pageUrl: string) {
  const base = new URL(/<base href="([^"]*)"/.exec(html)![1]!, pageUrl);
  const paths = [...html.matchAll(/(?:src|href)="([^"]*assets\/[^"]*)"/g)];
  expect(paths).not.toEqual([]);
  return paths.map(([, path]) => new URL(path!, base));
}

export async function expectPageToLoad(url: string, options: RequestOptions = {}) {
  const page = await get(url, options);
  expect(page.status).toBe(200);
  for (const asset of assetsOf(page.text, url)) {
    const { status, headers } = await get(asset, options);
    expect([status, headers['content-type']]).toEqual([200, expect.stringMatching(/script|css/)]);
  }
}

/** Ann loses and so learns the answer, and Ben wins with it. */
export async function playWholeGame(
  server: { url: string },
  annsOptions: ClientOptions = {},
  bensOptions = annsOptions,
) {
  const ann = await connect(server, annsOptions);
  const ben = await connect(server, bensOptions);
  const { code } = await ann.must('room:create', { name: 'Ann' });
  await ben.must('room:join', { code, name: 'Ben' });
  const round = await ann.start({ mode: 'daily', date: '2024-01-02' });

  expect(await ann.play(round, ...MISSES)).toMatchObject({ status: 'lost' });
  await ann.sync();
  const { answer, definition } = ann.round(round)!.solution!;
  expect(definition).toBeTruthy();
  expect(await ben.play(round, answer)).toMatchObject({ status: 'won' });
  await expect.poll(() => ann.game(round, ben.id)?.status).toBe('won');
  return { ann, ben, code, round };
}

/** Everything that ships is needed for this: the page, the words, their meanings, the solver. */
export async function expectWholeServer(server: { url: string }) {
  await expectPageToLoad(server.url);
  const { ann, round } = await playWholeGame(server);
  // The first use of the solver may outlast a command's deadline on a busy machine.
  await expect.poll(() => ann.outcome('round:analysis', { round })).toBe('ok');
  const { analysis } = await ann.must('round:analysis', { round });
  expect(analysis[ann.id]).toHaveLength(MISSES.length);
}
