import { describe, expect, test } from 'vitest';
import { connect } from '../support/client.ts';
import { serveProgram } from '../support/process.ts';
import { freePort, REDIS } from '../support/programs.ts';
import { TestRedis } from '../support/redis.ts';
import { audit, expectAllInformed, PATIENCE, playTurn, seatTable, statusOf } from './players.ts';
import type { Table } from './players.ts';
import { DURABLE } from './processes.ts';

const SLOT_RANGES = ['0 5460', '5461 10922', '10923 16383'];

async function clusterNode() {
  const bus = String(await freePort());
  const flags = ['--cluster-enabled', 'yes', '--cluster-port', bus, ...DURABLE];
  const address = ['--cluster-announce-ip', '127.0.0.1'];
  return Object.assign(new TestRedis(await freePort(), [...flags, ...address]), { bus });
}

type Node = Awaited<ReturnType<typeof clusterNode>>;

async function formCluster(nodes: Node[]) {
  for (const [index, node] of nodes.entries()) {
    await node.command('CLUSTER', 'SET-CONFIG-EPOCH', String(index + 1));
    await node.command('CLUSTER', 'ADDSLOTSRANGE', ...SLOT_RANGES[index]!.split(' '));
  }
  for (const [index, node] of nodes.entries()) {
    const { port, bus } = nodes[(index + 1) % nodes.length]!;
    await node.command('CLUSTER', 'MEET', '127.0.0.1', String(port), bus);
  }
  for (const node of nodes) {
    await expect.poll(() => node.command('CLUSTER', 'INFO'), PATIENCE).toContain('state:ok');
  }
}

function roomsOpenOn(node: Node) {
  return node.command<string[]>('PUBSUB', 'SHARDCHANNELS');
}

async function expectReactionToCross({ players: [ann, ben] }: Table) {
  const reaction = new Promise((resolve) => ben.connection.onReaction(resolve));
  await ann.connection.send('room:react', { emoji: '🔥' });
  expect(await reaction).toMatchObject({ emoji: '🔥' });
}

describe.skipIf(!REDIS)('a Redis Cluster of three nodes', () => {
  test('is waited for, spreads the rooms of two processes, and survives a node’s crash', async () => {
    const nodes = [await clusterNode(), await clusterNode(), await clusterNode()] as const;
    const serveFrom = ({ url }: Node) => serveProgram({ REDIS_URL: url, REDIS_CLUSTER: 'true' });
    const servers = await Promise.all([serveFrom(nodes[0]), serveFrom(nodes[1])]);
    const early = await connect(servers[0]);
    expect(await early.outcome('room:create', { name: 'Ann' })).toBe('unavailable');
    expect(await statusOf(servers[0], 'readyz')).toBe(503);

    await Promise.all(nodes.map((node) => node.start()));
    await expect.poll(() => servers[0].output.stdout).toContain('have no node');
    await formCluster([...nodes]);
    for (const server of servers) await expect.poll(() => statusOf(server, 'readyz')).toBe(200);

    const tables: Table[] = [];
    const isSpread = async () => (await Promise.all(nodes.map(roomsOpenOn))).every(([one]) => one);
    while (!(await isSpread())) tables.push(await seatTable(servers));
    await Promise.all(tables.map(playTurn));
    await Promise.all(tables.map(expectReactionToCross));

    const [victim] = nodes;
    const channels = await roomsOpenOn(victim);
    const turns = Promise.all(tables.map(playTurn));
    await victim.kill();
    await victim.start();
    await turns;
    await Promise.all(tables.map(playTurn));
    await expect
      .poll(() => victim.command('PUBSUB', 'SHARDNUMSUB', ...channels))
      .toEqual(channels.flatMap((channel) => [channel, 2]));
    await expect.poll(() => victim.command('CLUSTER', 'INFO')).toContain('state:ok');
    await Promise.all(tables.map(expectReactionToCross));
    await Promise.all(tables.map(expectAllInformed));
    await Promise.all(tables.map((table) => audit(servers[1], table)));

    for (const { connection } of tables.flatMap(({ players }) => players)) connection.close();
    await expect.poll(() => Promise.all(nodes.map(roomsOpenOn))).toEqual([[], [], []]);
    expect(await Promise.all(servers.map(({ stop }) => stop('SIGTERM')))).toEqual([0, 0]);
  }, 120_000);
});
