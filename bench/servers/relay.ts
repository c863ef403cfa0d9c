// A bare Socket.IO relay: it scores a guess, acknowledges it and tells the room. It saves nothing.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server, type Socket } from 'socket.io';
import { scoreGuess } from '../../server/games/wordle/tiles.ts';
import { DICTIONARY, randomAnswer } from '../words.ts';

type Acknowledge = (reply: object) => void;

const http = createServer();
const io = new Server(http, { serveClient: false });
const rounds = new Map<string, { answer: string; turns: number[] }>();

function start(socket: Socket, acknowledge: Acknowledge): void {
  const { room } = socket.handshake.auth;
  rounds.set(room, { answer: randomAnswer(), turns: [] });
  acknowledge({ ok: true });
  socket.to(room).emit('round');
}

function guess(socket: Socket, text: string, acknowledge: Acknowledge): void {
  const { room, seat } = socket.handshake.auth;
  const round = rounds.get(room);
  if (!round || !DICTIONARY.has(text)) return acknowledge({ ok: false });
  const tiles = scoreGuess(round.answer, text);
  const turn = (round.turns[seat] ?? 0) + 1;
  round.turns[seat] = turn;
  acknowledge({ ok: true, tiles });
  socket.to(room).emit('row', { seat, turn, tiles });
}

io.on('connection', (socket) => {
  void socket.join(socket.handshake.auth.room);
  socket.on('start', (_, acknowledge) => start(socket, acknowledge));
  socket.on('guess', ({ text }, acknowledge) => guess(socket, text, acknowledge));
});

http.listen(0, '127.0.0.1', () => {
  console.log(`The relay is ready at http://127.0.0.1:${(http.address() as AddressInfo).port}/`);
});
