import { once } from 'node:events';
import { closeSync, fstatSync, openSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { Server, type Socket } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test, vi } from 'vitest';
import { takeEvents, Wire } from '../../server/live/engine-internals.ts';
import { acknowledge, Packet } from '../../server/live/packets.ts';
import { scratchFolder } from '../support/programs.ts';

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
  return { client, socket, wire: new Wire(socket.conn), next };
}

test.each(['websocket', 'polling'])(
  'a packet encoded by hand arrives as an event over %s',
  async (transport) => {
    const { wire, next } = await connected(transport);
    Packet.of('room:reaction', { emoji: '🔥' }).withFields({ playerId: '민수' }).writeTo(wire);
    expect(await next('room:reaction')).toEqual({ emoji: '🔥', playerId: '민수' });
  },
);

test.each(['websocket', 'polling'])(
  'joined packets arrive one by one over %s',
  async (transport) => {
    const { client, wire, next } = await connected(transport);
    const heard: unknown[] = [];
    client.onAny((...event) => heard.push(event));
    Packet.of('room:typing', { playerId: 'ann' })
      .followedBy(Packet.of('room:reaction', { emoji: '🔥' }))
      .writeTo(wire);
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
    const { socket, client, wire } = await connected(transport);
    const unanswered: unknown[] = [];
    takeEvents(socket, ({ data, id }) => {
      if (id === undefined) return void unanswered.push(data);
      acknowledge(wire, id, { heard: data });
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
  const { socket, client, wire, next } = await connected('websocket');
  await expect.poll(() => socket.conn.transport.writable).toBe(true);
  const [heard, queued]: [string[], unknown[]] = [[], []];
  client.onAny((event) => heard.push(event));
  socket.conn.on('packetCreate', ({ data }) => queued.push(data));
  Packet.of('room:typing', { playerId: 'ann' }).writeTo(wire);
  expect(queued).toEqual([]);
  socket.emit('written');
  socket.emit('waiting');
  Packet.of('room:reaction', { emoji: '🔥' }).writeTo(wire);
  await next('room:reaction');
  expect(heard).toEqual(['room:typing', 'written', 'waiting', 'room:reaction']);
});

test('packets for a client that is not reading queue in Engine.IO, where they can be counted', async () => {
  const { socket, wire } = await connected('websocket');
  let queued = 0;
  socket.conn.on('packetCreate', () => queued++);
  const packet = Packet.of('room:typing', { playerId: 'a'.repeat(10_000) });
  // It cannot read while this loop runs.
  for (let sent = 0; sent < 3_000 && queued === 0; sent++) packet.writeTo(wire);
  expect(queued).toBe(1);
});

test('nothing is written after a WebSocket has begun to close', async () => {
  const { socket, wire } = await connected('websocket');
  await expect.poll(() => wire.isClear).toBe(true);
  socket.conn.close();
  expect(wire.isClear).toBe(false);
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
  const { wire, next } = await connected('websocket');
  const packet = Packet.of('room:typing', { playerId: 'é'.repeat(length) });
  for (const each of [packet, packet.withFields({ more: 1 })]) {
    each.writeTo(wire);
    expect(await next('room:typing')).toMatchObject({ playerId: 'é'.repeat(length) });
  }
});

const typing = (playerId: string) => Packet.of('room:typing', { playerId });

async function listening() {
  const { client, socket, wire } = await connected('websocket');
  await expect.poll(() => socket.conn.transport.writable).toBe(true);
  const heard: string[] = [];
  client.on('room:typing', ({ playerId }) => heard.push(playerId));
  const tcp = Reflect.get(socket.conn.transport, 'socket')._socket;
  return { socket, wire, heard, tcp };
}

test('packets that are held go to the descriptor in one write, and in their order', async () => {
  const { wire, heard, tcp } = await listening();
  const { bytesWritten } = tcp;
  const writes = vi.spyOn(wire, 'tryAtOnce' as never);
  wire.hold();
  ['ann', 'bo'].forEach((id) => typing(id).writeTo(wire));
  await expect.poll(() => heard).toEqual(['ann', 'bo']);
  expect(writes).toHaveBeenCalledOnce();
  expect(tcp.bytesWritten).toBe(bytesWritten);
});

test('an event of Socket.IO’s own does not overtake a packet that is held', async () => {
  const { socket, wire, heard } = await listening();
  wire.hold();
  typing('held').writeTo(wire);
  socket.emit('room:typing', { playerId: 'emitted' });
  typing('later').writeTo(wire);
  await expect.poll(() => heard).toEqual(['held', 'emitted', 'later']);
});

test('a packet that the system takes only in part arrives whole, and before the next', async () => {
  const { wire, heard, tcp } = await listening();
  const sent: string[] = [];
  // It cannot read while this loop runs.
  for (let after = 0; after < 3; after += Number(tcp.writableLength > 0)) {
    sent.push(`${sent.length}`.padEnd(10_007, 'é'));
    typing(sent.at(-1)!).writeTo(wire);
  }
  await expect.poll(() => heard.length).toBe(sent.length);
  expect(heard).toEqual(sent);
});

test('a held packet does not go to whatever has since taken its socket’s descriptor', async () => {
  const { wire, tcp } = await listening();
  const [descriptor, folder] = [tcp._handle.fd, scratchFolder()];
  const opened: number[] = [];
  onTestFinished(() => opened.forEach((each) => closeSync(each)));
  typing('first').writeTo(wire);
  wire.hold();
  typing('secret').writeTo(wire);
  tcp.destroy();
  while ((opened.at(-1) ?? 0) < descriptor) opened.push(openSync(join(folder, 'heir'), 'a'));
  wire.release();
  expect(opened).toContain(descriptor);
  expect(fstatSync(descriptor).size).toBe(0);
  expect(wire.isClear).toBe(false);
});
