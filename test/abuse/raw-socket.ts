import { once } from 'node:events';
import { request } from 'node:http';
import type { Socket } from 'node:net';
import { onTestFinished } from 'vitest';

const UPGRADE = {
  Connection: 'Upgrade',
  Upgrade: 'websocket',
  'Sec-WebSocket-Version': '13',
  'Sec-WebSocket-Key': Buffer.alloc(16).toString('base64'),
};
export const OPCODES = { text: 1, binary: 2, ping: 9 };

/** One WebSocket frame of under 64 KiB. Its mask is zero, which leaves the data as it is. */
export function frame(text: string, opcode = OPCODES.text) {
  const data = Buffer.from(text);
  const { length } = data;
  const size = length < 126 ? [0x80 | length] : [0x80 | 126, length >> 8, length & 0xff];
  return Buffer.concat([Buffer.from([0x80 | opcode, ...size, 0, 0, 0, 0]), data]);
}

/** A WebSocket to the server with no client library in the way. */
export async function openRawSocket(server: { url: string }) {
  const url = `${server.url}socket.io/?EIO=4&transport=websocket`;
  const [, wire] = (await once(request(url, { headers: UPGRADE }).end(), 'upgrade')) as [0, Socket];
  const raw = {
    wire,
    received: '',
    send: (...packets: string[]) => wire.write(Buffer.concat(packets.map((text) => frame(text)))),
  };
  wire.on('data', (data) => (raw.received += data)).on('error', () => {});
  onTestFinished(() => void wire.destroy());
  return raw;
}
