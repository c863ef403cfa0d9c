import type { ServerEvents } from '../../shared/protocol.ts';
import type { Wire } from './engine-internals.ts';
import { frameOf } from './frames.ts';

const SOCKET_IO_EVENT = '2';
const SOCKET_IO_ACK = '3';
const ENGINE_IO_MESSAGE = '4';
const MESSAGE_BYTES = Buffer.from(ENGINE_IO_MESSAGE);
const PAYLOAD_END = '}]';

/** An event as JSON: what many recipients share, and an end that may hold one's own fields. */
interface Event {
  readonly shared: { readonly text: string; bytes?: Buffer };
  readonly end: string;
}

function eventFrame({ shared, end }: Event): Buffer {
  shared.bytes ??= Buffer.from(ENGINE_IO_MESSAGE + SOCKET_IO_EVENT + shared.text);
  return frameOf(shared.bytes, end);
}

export function acknowledge(wire: Wire, id: number, reply: object): void {
  const packet = `${SOCKET_IO_ACK}${id}[${JSON.stringify(reply)}]`;
  if (wire.isClear) return wire.write(frameOf(MESSAGE_BYTES, packet));
  wire.conn.write(packet);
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

  /** Adds one recipient's fields, at least one, to each payload, without encoding the rest again. */
  withFields(own: object): Packet {
    const fields = JSON.stringify(own).slice(1, -1);
    return new Packet(this.events.map(({ shared, end }) => ({ shared, end: `,${fields}${end}` })));
  }

  writeTo(wire: Wire): void {
    if (wire.isClear) return wire.write((this.frames ??= this.framed()));
    for (const text of this.texts) wire.conn.write(SOCKET_IO_EVENT + text);
  }

  private framed(): Buffer {
    const frames = this.events.map(eventFrame);
    if (frames.length === 1 && frames[0]) return frames[0];
    return Buffer.concat(frames);
  }
}
