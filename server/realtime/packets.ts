import type { ServerEvents } from '../../shared/protocol.ts';

const EVENT_PACKET = '2';

/** An event in Socket.IO's wire format, encoded once however many connections it is written to. */
export function encodeEvent<Name extends keyof ServerEvents>(
  name: Name,
  ...args: Parameters<ServerEvents[Name]>
): string {
  return EVENT_PACKET + JSON.stringify([name, ...args]);
}

/** Adds one recipient's field to an encoded event's payload, without encoding the rest again. */
export function withField(packet: string, name: string, value: unknown): string {
  return `${packet.slice(0, -'}]'.length)},"${name}":${JSON.stringify(value)}}]`;
}
