import { expect, test } from 'vitest';
import { feedsOf } from '../../server/live/feed.ts';
import { Packet } from '../../server/live/packets.ts';
import type { Member, UpdateCache } from '../../server/live/update-cache.ts';

function crowdOf(size: number, sendTo: UpdateCache['sendTo']) {
  const direct: Packet[] = [];
  const send = (packet: Packet) => void direct.push(packet);
  const crowd = Array.from(
    { length: size },
    (_, seat) => ({ playerId: `${seat}`, send }) as Member,
  );
  const sweeps = { done: 0 };
  const cache = { sendTo, dropUpdates: () => void sweeps.done++ };
  const feed = feedsOf(() => cache as unknown as UpdateCache).spectator;
  crowd.forEach((member) => feed.members.add(member));
  return { feed, crowd, direct, sweeps };
}

test('a sweep of a crowd passes over those who leave, and is not drawn out by arrivals', async () => {
  const written: Member[] = [];
  const { feed, crowd, sweeps } = crowdOf(40, (member) => {
    written.push(member);
    feed.members.delete(crowd.at(-1)!);
    if (written.length < 1_000) feed.members.add({ playerId: 'arrival' } as Member);
  });
  feed.notify();
  await expect.poll(() => sweeps.done).toBe(1);
  expect(written.slice(0, 39)).toEqual(crowd.slice(0, -1));
  expect(written).toHaveLength(40);
});

test('other work gets its turn while a crowd is written to', async () => {
  const order: string[] = [];
  const { feed, sweeps } = crowdOf(3, () => {
    order.push('spectator');
    setImmediate(() => setImmediate(() => setImmediate(() => order.push('guess'))));
    for (const until = performance.now() + 10; performance.now() < until;);
  });
  feed.notify();
  await expect.poll(() => sweeps.done).toBe(1);
  expect(order.slice(0, 5)).toEqual(['spectator', 'guess', 'spectator', 'guess', 'spectator']);
});

const reaction = Packet.of('room:reaction', { emoji: '🔥' });
const typing = Packet.of('room:typing', { playerId: 'ann' });

test('a room of players is told of something at once', () => {
  const { feed, direct } = crowdOf(100, () => undefined);
  feed.broadcast(reaction);
  expect(direct).toEqual(Array(100).fill(reaction));
});

test('a crowd is told with its next update, each of them once and in order', async () => {
  const heard = new Map<Member, string[]>();
  const { feed, crowd, direct, sweeps } = crowdOf(200, (member, news) => {
    heard.set(member, [...(heard.get(member) ?? []), ...(news?.texts ?? [])]);
    if (member === crowd[100] && sweeps.done === 0) feed.broadcast(reaction);
  });
  feed.broadcast(reaction);
  feed.broadcast(typing);
  await expect.poll(() => sweeps.done).toBe(2);
  const all = [reaction, typing, reaction].flatMap(({ texts }) => texts);
  expect([...heard.values()]).toEqual(Array(200).fill(all));
  expect(direct).toEqual([]);
});
