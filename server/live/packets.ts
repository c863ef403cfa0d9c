import type { Socket } from 'socket.io';
import type { ServerEvents } from '../../shared/protocol.ts';
import { clearWire } from './engine-internals.ts';

const SOCKET_IO_EVENT = '2';
const ENGINE_IO_MESSAGE = '4';
const EVENT_BYTES = [...Buffer.from(ENGINE_IO_MESSAGE + SOCKET_IO_EVENT)];
const PAYLOAD_END = '}]';
const WHOLE_TEXT_FRAME = 0x81;
const LENGTH_IN_16_BITS = 126;
const LENGTH_IN_64_BITS = 127;

/** What an unmasked WebSocket text frame of this many bytes begins with, by RFC 6455. */
function frameHeader(length: number): number[] {
  if (length < LENGTH_IN_16_BITS) return [WHOLE_TEXT_FRAME, length];
  const bytes = [length >>> 24, length >>> 16, length >>> 8, length];
  if (length < 2 ** 16) return [WHOLE_TEXT_FRAME, LENGTH_IN_16_BITS, ...bytes.slice(2)];
  return [WHOLE_TEXT_FRAME, LENGTH_IN_64_BITS, 0, 0, 0, 0, ...bytes];
}

function frameOf(json: string): Buffer {
  const length = Buffer.byteLength(json);
  const start = frameHeader(EVENT_BYTES.length + length).concat(EVENT_BYTES);
  const frame = Buffer.allocUnsafe(start.length + length);
  frame.set(start);
  frame.write(json, start.length);
  return frame;
}

/**
 * Events that are encoded and framed once, however many connections they are written to.
 * Socket.IO's own broadcast does the same for one event, but only to one whole room in one go.
 */
export class Packet {
  private frames?: Buffer;

  private constructor(readonly texts: readonly string[]) {}

  static of<Name extends keyof ServerEvents>(
    name: Name,
    payload: Parameters<ServerEvents[Name]>[0] & object,
  ): Packet {
    return new Packet([JSON.stringify([name, payload])]);
  }

  /** Both, for one write. */
  followedBy(next: Packet): Packet {
    return new Packet([...this.texts, ...next.texts]);
  }

  /** Adds one recipient's field to each payload, without encoding the rest again. */
  withField(name: string, value: unknown): Packet {
    const field = `,"${name}":${JSON.stringify(value)}${PAYLOAD_END}`;
    return new Packet(this.texts.map((text) => text.slice(0, -PAYLOAD_END.length) + field));
  }

  writeTo(socket: Pick<Socket, 'conn'>): void {
    const wire = clearWire(socket);
    if (wire) return void wire.write((this.frames ??= this.framed()));
    for (const text of this.texts) socket.conn.write(SOCKET_IO_EVENT + text);
  }

  private framed(): Buffer {
    const frames = this.texts.map(frameOf);
    if (frames.length === 1 && frames[0]) return frames[0];
    return Buffer.concat(frames);
  }
}
