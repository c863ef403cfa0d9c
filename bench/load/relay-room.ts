import { randomUUID } from 'node:crypto';
import { inTurn } from '../waiting.ts';
import { itemAt, type Room, type Size, type Witness } from './room.ts';
import { SocketIoClient } from './socket-io.ts';

type RelayEvent = ['round'] | ['row', { seat: number; turn: number }];

async function join(
  port: number,
  room: string,
  seat: number,
  witness: Witness,
): Promise<SocketIoClient> {
  const client = new SocketIoClient(port, { room, seat }, (json) => {
    const [, row] = JSON.parse(json) as RelayEvent;
    if (row) witness.saw(seat, row.seat, row.turn);
  });
  await client.connected;
  return client;
}

export async function openRelayRoom(port: number, size: Size, witness: Witness): Promise<Room> {
  const room = randomUUID();
  const clients = await inTurn(size.players, (seat) => join(port, room, seat, witness));
  return {
    start: () => itemAt(clients, 0).ask('start', {}),
    guess: (seat, _turn, text) => itemAt(clients, seat).ask('guess', { text }),
    close: () => clients.forEach((client) => client.close()),
  };
}
