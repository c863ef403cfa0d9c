import { expect, test } from 'vitest';
import { connect, roomOfTwo } from '../support/client.ts';
import { startServer, type TestServer } from '../support/server.ts';

async function open(server: TestServer, path: string, token = '') {
  const headers = { cookie: `wordrace-${server.port}=${token}` };
  const page = await (await fetch(server.url + path, { headers })).text();
  const json = /name="invitation" content="(.*?)"/.exec(page)![1]!.replaceAll('&quot;', '"');
  return { page, invitation: JSON.parse(json || 'null') };
}

test('a join link’s page has what the form needs, and nothing of the guests but their characters', async () => {
  const server = await startServer();
  const { ann, ben, code, watchCode } = await roomOfTwo(server);
  await ben.play(await ben.start({ mode: 'daily', alone: true }), server.answer());
  await ann.must('room:settings', { locked: true });
  const players = (await ann.sync()).players.map(({ character }) => ({ character }));
  const { page, invitation } = await open(server, `r/${code.toLowerCase()}`);
  expect(invitation).toEqual({
    ...{ title: '', founder: 'Ann', locked: true, solo: false, language: 'en' },
    ...{ watchCode, players },
  });
  expect(page).not.toMatch(/\bBen\b/);
});

test('no other link’s page has an invitation', async () => {
  const server = await startServer();
  const { ann, code, watchCode } = await roomOfTwo(server);
  for (const path of ['', 'r/ZZZZZZ', `r/${watchCode}`, `w/${code}`, `tv/${code}`])
    expect((await open(server, path)).invitation, path).toBeNull();
  await ann.must('room:replace-link', { link: 'join' });
  expect((await open(server, `r/${code}`)).invitation).toBeNull();
});

test('nor has that of a player who has a seat, on any device, or was removed', async () => {
  const server = await startServer();
  const { ann, ben, code } = await roomOfTwo(server);
  const [tablet, stranger] = [await connect(server), await connect(server)];
  const claimed = await tablet.must('player:claim', await ann.must('player:link', {}));
  await ann.must('room:kick', { playerId: ben.identity.playerId });
  for (const token of [ann.identity.token, claimed.token, ben.identity.token])
    expect((await open(server, `r/${code}`, token)).invitation).toBeNull();
  expect((await open(server, `r/${code}`, stranger.identity.token)).invitation).not.toBeNull();
});
