import type { IncomingMessage } from 'node:http';
import type { Socket } from 'socket.io';
import { wireError } from '../../shared/errors.ts';
import type { Runtime } from '../base/runtime.ts';
import type { Clients } from './clients.ts';
import { deviceLabel } from './device-label.ts';
import { tokenInCookie } from './identity-cookie.ts';
import { CONNECTIONS_PER_ADDRESS, MAX_UNREAD_BYTES, type Limits } from './limits.ts';

type Transport = Socket['conn'];
type Queued = { data?: string };
type Guards = Pick<Runtime, 'telemetry'> & { readonly clients: Clients; readonly limits: Limits };

/** What is kept of a connection's first request. */
interface Admission {
  readonly address: string;
  readonly label: string;
  readonly cookieToken: string | undefined;
  isUsed: boolean;
  /** Packets queue up while the client is not reading. One that comes back takes a snapshot. */
  unread: number;
}

const UNKNOWN: Admission = {
  address: 'unknown',
  label: '',
  cookieToken: undefined,
  isUsed: true,
  unread: 0,
};

/** Decides who may connect, and cuts off a connection that costs more than it should. */
export class Gate {
  private readonly counts = new Map<string, number>();
  private readonly admissions = new Map<Transport, Admission>();

  /** Every transport has the same three, which saves each a few hundred bytes. */
  private readonly listeners = {
    close: withTransport((transport) => this.release(transport)),
    flush: withTransport((conn) => (this.admissionOf({ conn }).unread = 0)),
    packetCreate: withTransport((transport, packet: Queued) => this.queue(transport, packet)),
  };

  constructor(private readonly guards: Guards) {}

  /** An address up to twice over its limit may still connect, so that it can be told why it is refused. */
  allows(request: IncomingMessage): boolean {
    const { clients } = this.guards;
    const isFlooding = this.exceeds(clients.addressOf(request), 2 * CONNECTIONS_PER_ADDRESS);
    return !isFlooding && !isJsonp(request) && clients.isOwnOrigin(request);
  }

  track(transport: Transport): void {
    const { request } = transport;
    const [address, cookieToken] = [this.guards.clients.addressOf(request), tokenInCookie(request)];
    const label = deviceLabel(request);
    this.admissions.set(transport, { address, label, cookieToken, isUsed: false, unread: 0 });
    this.count(address, 1);
    const { close, flush, packetCreate } = this.listeners;
    transport.on('close', close).on('flush', flush).on('packetCreate', packetCreate);
  }

  admissionOf({ conn }: Pick<Socket, 'conn'>): Admission {
    return this.admissions.get(conn) ?? UNKNOWN;
  }

  /** A page that has lost its token offers a provisional one, which gives way to its cookie's. */
  tokenOf({ conn, handshake: { auth } }: Socket): unknown {
    if (auth.token && auth.provisional !== true) return auth.token;
    return this.admissionOf({ conn }).cookieToken ?? auth.token;
  }

  refusalOf(socket: Socket): Error | undefined {
    const admission = this.admissionOf(socket);
    if (admission.isUsed) return cutOff(socket.conn);
    admission.isUsed = true;
    if (!this.exceeds(admission.address, CONNECTIONS_PER_ADDRESS)) return undefined;
    const data = wireError('rate_limited', { reason: 'connections from your network' });
    this.guards.telemetry.refused(data.code);
    return Object.assign(new Error(data.message), { data });
  }

  private queue(conn: Transport, { data = '' }: Queued): void {
    if ((this.admissionOf({ conn }).unread += data.length) > MAX_UNREAD_BYTES) conn.close(true);
  }

  private release(transport: Transport): void {
    this.count(this.admissionOf({ conn: transport }).address, -1);
    this.admissions.delete(transport);
  }

  private exceeds(address: string, limit: number): boolean {
    return this.guards.limits.enabled && (this.counts.get(address) ?? 0) > limit;
  }

  private count(address: string, change: number): void {
    const count = (this.counts.get(address) ?? 0) + change;
    this.counts.set(address, count);
    if (count === 0) this.counts.delete(address);
  }
}

/** Any site can load JSONP in a script tag, which names no origin. */
function isJsonp({ url = '' }: IncomingMessage): boolean {
  return new URLSearchParams(url.replace(/^[^?]*/, '')).has('j');
}

/** Connections are counted by their transports, so a transport may carry only one. */
function cutOff(transport: Transport): Error {
  transport.close(true);
  return new Error('This transport is already in use');
}

function withTransport<Detail>(
  hear: (transport: Transport, detail: Detail) => unknown,
): (this: Transport, detail: Detail) => void {
  return function (detail) {
    hear(this, detail);
  };
}
