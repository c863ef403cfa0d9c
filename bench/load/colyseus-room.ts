import { pack } from '@colyseus/msgpackr';
import { inTurn } from '../waiting.ts';
import { PatchReader } from './colyseus-patches.ts';
import { itemAt, Refused, type Room, type Size, type Witness } from './room.ts';
import { BINARY, LeanWebSocket } from './websocket.ts';

const CODE = { join: 10, message: 13, state: 14, patch: 15 };
const OK = Buffer.from([CODE.message, ...pack('ok')]);

interface Reservation {
  room: { processId: string; roomId: string };
  sessionId: string;
}

/** Speaks just enough Colyseus. */
class ColyseusClient {
  readonly joined: Promise<void>;
  private readonly socket: LeanWebSocket;
  /** Replies carry no id, but they come in order. */
  private readonly waiting: (() => void)[] = [];

  constructor(
    port: number,
    { room, sessionId }: Reservation,
    private readonly seat: number,
    private readonly reader: PatchReader,
  ) {
    this.joined = this.nextReply();
    const path = `/${room.processId}/${room.roomId}?sessionId=${sessionId}`;
    this.socket = new LeanWebSocket(port, path, {
      message: (payload): void => this.receive(payload),
      lost: (reason): void => void Promise.reject(reason),
    });
  }

  ask(type: string, message: object): Promise<void> {
    this.socket.send(BINARY, Buffer.concat([Buffer.of(CODE.message), pack(type), pack(message)]));
    return this.nextReply();
  }

  close(): void {
    this.socket.close();
  }

  private nextReply(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private receive(payload: Buffer): void {
    const [code] = payload;
    if (code === CODE.join) return this.socket.send(BINARY, Buffer.of(CODE.join));
    if (code === CODE.patch) return this.reader.readPatch(this.seat, payload);
    if (code === CODE.state) this.reader.readState(payload);
    const isReply = code === CODE.state || OK.compare(payload, 0, OK.length) === 0;
    if (!isReply) throw new Refused(payload.toString());
    this.waiting.shift()?.();
  }
}

async function reserve(port: number, route: string, seat: number): Promise<Reservation> {
  const request = { method: 'POST', body: JSON.stringify({ seat }) };
  const response = await fetch(`http://127.0.0.1:${port}/matchmake/${route}`, request);
  const answer = (await response.json()) as Reservation | { error: string };
  if ('error' in answer) throw new Refused(answer.error);
  return answer;
}

async function joinAll(port: number, size: Size, witness: Witness): Promise<ColyseusClient[]> {
  const reader = new PatchReader(witness);
  let route = 'create/race';
  return inTurn(size.players, async (seat) => {
    const reservation = await reserve(port, route, seat);
    route = `joinById/${reservation.room.roomId}`;
    const client = new ColyseusClient(port, reservation, seat, reader);
    await client.joined;
    return client;
  });
}

export async function openColyseusRoom(port: number, size: Size, witness: Witness): Promise<Room> {
  const clients = await joinAll(port, size, witness);
  return {
    start: () => itemAt(clients, 0).ask('start', {}),
    guess: (seat, _turn, text) => itemAt(clients, seat).ask('guess', { text }),
    close: () => clients.forEach((client) => client.close()),
  };
}
