import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { clearWire, joinNextWrites, takeEvents } from '../../server/live/engine-internals.ts';
import { acknowledge, Packet } from '../../server/live/packets.ts';

// The server and its clients use a few parts of Socket.IO that are not documented. These tests
// fail if an upgrade changes one.

async function connected(transport: string) {
  const http = createServer().listen(0, '127.0.0.1');
  const server = new Server(http);
  await once(http, 'listening');
  const client = io(`http://127.0.0.1:${(http.address() as AddressInfo).port}`, {
    transports: [transport],
    forceNew: true,
  });
  onTestFinished(() => (client.disconnect(), server.close()));
  const socket = await new Promise<Socket>((resolve) => server.once('connection', resolve));
  const next = (event: string) => new Promise((resolve) => client.once(event, resolve));
  await next('connect');
  return { client, socket, next };
}

test.each(['websocket', 'polling'])(
  'a packet encoded by hand arrives as an event over %s',
  async (transport) => {
    const { socket, next } = await connected(transport);
    Packet.of('room:reaction', { emoji: '🔥' }).withFields({ playerId: '민수' }).writeTo(socket);
    expect(await next('room:reaction')).toEqual({ emoji: '🔥', playerId: '민수' });
  },
);

test.each(['websocket', 'polling'])(
  'joined packets arrive one by one over %s',
  async (transport) => {
    const { socket, client, next } = await connected(transport);
    const heard: unknown[] = [];
    client.onAny((...event) => heard.push(event));
    Packet.of('room:typing', { playerId: 'ann' })
      .followedBy(Packet.of('room:reaction', { emoji: '🔥' }))
      .writeTo(socket);
    await next('room:reaction');
    expect(heard).toEqual([
      ['room:typing', { playerId: 'ann' }],
      ['room:reaction', { emoji: '🔥' }],
    ]);
  },
);

test.each(['websocket', 'polling'])(
  'each event is taken with its own number, and answered by it, over %s',
  async (transport) => {
    const { socket, client } = await connected(transport);
    const unanswered: unknown[] = [];
    takeEvents(socket, ({ data, id }) => {
      if (id === undefined) return void unanswered.push(data);
      acknowledge(socket, id, { heard: data });
    });
    client.emit('told', 1);
    const replies = [client.emitWithAck('asked', { name: '민수' }), client.emitWithAck('bare')];
    expect(await Promise.all(replies)).toEqual([
      { heard: ['asked', { name: '민수' }] },
      { heard: ['bare'] },
    ]);
    expect(unanswered).toEqual([['told', 1]]);
  },
);

test('a packet goes past Engine.IO, but never past what is waiting there', async () => {
  const { socket, client, next } = await connected('websocket');
  await expect.poll(() => socket.conn.transport.writable).toBe(true);
  const [heard, queued]: [string[], unknown[]] = [[], []];
  client.onAny((event) => heard.push(event));
  socket.conn.on('packetCreate', ({ data }) => queued.push(data));
  Packet.of('room:typing', { playerId: 'ann' }).writeTo(socket);
  expect(queued).toEqual([]);
  socket.emit('written');
  socket.emit('waiting');
  Packet.of('room:reaction', { emoji: '🔥' }).writeTo(socket);
  await next('room:reaction');
  expect(heard).toEqual(['room:typing', 'written', 'waiting', 'room:reaction']);
});

test('packets for a client that is not reading queue in Engine.IO, where they can be counted', async () => {
  const { socket } = await connected('websocket');
  let queued = 0;
  socket.conn.on('packetCreate', () => queued++);
  const packet = Packet.of('room:typing', { playerId: 'a'.repeat(10_000) });
  // It cannot read while this loop runs.
  for (let sent = 0; sent < 3_000 && queued === 0; sent++) packet.writeTo(socket);
  expect(queued).toBe(1);
});

test('nothing is written after a WebSocket has begun to close', async () => {
  const { socket } = await connected('websocket');
  await expect.poll(() => clearWire(socket)).toBeDefined();
  socket.conn.close();
  expect(clearWire(socket)).toBeUndefined();
});

test('a transport reports each packet and flush, and works without its first request', async () => {
  const { socket, next } = await connected('polling');
  const events: unknown[] = [];
  socket.conn
    .on('packetCreate', ({ data }) => events.push(data))
    .on('flush', () => events.push('flush'));
  expect(socket.conn.request).toBeTruthy();
  Object.assign(socket.conn, { request: null });
  socket.emit('ping', 1);
  expect(await next('ping')).toBe(1);
  expect(events).toEqual(['2["ping",1]', 'flush']);
});

test('a client holds commands in sendBuffer while it is cut off, and closing its engine cuts it off', async () => {
  const { client, next } = await connected('websocket');
  client.io.reconnection(false);
  const dropped = next('disconnect');
  client.io.engine.close();
  await dropped;
  client.emit('held');
  expect(client.sendBuffer).toMatchObject([{ data: ['held'] }]);
});

test.each([10, 200, 70_000])('a frame with %i characters arrives whole', async (length) => {
  const { socket, next } = await connected('websocket');
  const packet = Packet.of('room:typing', { playerId: 'é'.repeat(length) });
  for (const each of [packet, packet.withFields({ more: 1 })]) {
    each.writeTo(socket);
    expect(await next('room:typing')).toMatchObject({ playerId: 'é'.repeat(length) });
  }
});

test('packets that are held reach the wire in one write, and in their order', async () => {
  const { socket, client, next } = await connected('websocket');
  await expect.poll(() => socket.conn.transport.writable).toBe(true);
  const wire = clearWire(socket)!;
  const writes = [vi.spyOn(wire, '_write'), vi.spyOn(wire, '_writev' as never)];
  const heard: string[] = [];
  client.onAny((event) => heard.push(event));
  joinNextWrites(socket);
  socket.emit('first');
  Packet.of('room:reaction', { emoji: '🔥' }).writeTo(socket);
  await next('room:reaction');
  expect(heard).toEqual(['first', 'room:reaction']);
  expect(writes.map(({ mock }) => mock.calls.length)).toEqual([0, 1]);
});
