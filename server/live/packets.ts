import type { Socket } from 'socket.io';
import type { ServerEvents } from '../../shared/protocol.ts';
import { clearWire } from './engine-internals.ts';

const SOCKET_IO_EVENT = '2';
const ENGINE_IO_MESSAGE = '4';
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

/** An event as JSON: what many recipients share, and an end that may hold one's own fields. */
interface Event {
  readonly shared: { readonly text: string; bytes?: Buffer };
  readonly end: string;
}

function frameOf({ shared, end }: Event): Buffer {
  const bytes = (shared.bytes ??= Buffer.from(ENGINE_IO_MESSAGE + SOCKET_IO_EVENT + shared.text));
  const length = bytes.length + Buffer.byteLength(end);
  const header = frameHeader(length);
  const frame = Buffer.allocUnsafe(header.length + length);
  frame.set(header);
  frame.set(bytes, header.length);
  frame.write(end, header.length + bytes.length);
  return frame;
}

/**
 * Events that are encoded and framed once, however many connections they are written to.
 * Socket.IO's own broadcast does the same for one event, but only to one whole room in one go.
 */
export class Packet {
  private frames?: Buffer;

  private constructor(private readonly events: readonly Event[]) {}

  static of<Name extends keyof ServerEvents>(
    name: Name,
    payload: Parameters<ServerEvents[Name]>[0] & object,
  ): Packet {
    const text = JSON.stringify([name, payload]).slice(0, -PAYLOAD_END.length);
    return new Packet([{ shared: { text }, end: PAYLOAD_END }]);
  }

  get texts(): string[] {
    return this.events.map(({ shared, end }) => shared.text + end);
  }

  /** Both, for one write. */
  followedBy(next: Packet): Packet {
    return new Packet([...this.events, ...next.events]);
  }

  /** Adds one recipient's field to each payload, without encoding the rest again. */
  withField(name: string, value: unknown): Packet {
    const field = `,"${name}":${JSON.stringify(value)}`;
    return new Packet(this.events.map(({ shared, end }) => ({ shared, end: field + end })));
  }

  writeTo(socket: Pick<Socket, 'conn'>): void {
    const wire = clearWire(socket);
    if (wire) return void wire.write((this.frames ??= this.framed()));
    for (const text of this.texts) socket.conn.write(SOCKET_IO_EVENT + text);
  }

  private framed(): Buffer {
    const frames = this.events.map(frameOf);
    if (frames.length === 1 && frames[0]) return frames[0];
    return Buffer.concat(frames);
  }
}
