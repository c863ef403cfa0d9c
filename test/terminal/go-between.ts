import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { onTestFinished } from 'vitest';
import type { WireError } from '../../shared/errors.ts';

interface Meddling {
  /** Changes the JSON of all that the server sends. */
  rewrite?: (json: string) => string;
  /** An error with which to answer a command in the server's place. */
  refuse?: (command: string) => WireError | undefined;
}

/** Stands in front of a real server, to say what that one would not. Resolves to its address. */
export async function goBetween(server: { url: string }, meddling: Meddling) {
  const { rewrite = (json) => json, refuse } = meddling;
  const changed = (value: unknown) => JSON.parse(rewrite(JSON.stringify(value)));
  const http = createServer().listen(0, '127.0.0.1');
  const front = new Server(http);
  front.on('connection', (client) => {
    const back = io(server.url, { auth: client.handshake.auth, forceNew: true });
    back.onAny((event, payload) => client.emit(event, changed(payload)));
    client.on('disconnect', () => back.disconnect());
    client.onAny((command, payload, answer) => {
      const error = refuse?.(command);
      if (error) answer({ ok: false, error });
      else back.emit(command, payload, (reply: unknown) => answer(changed(reply)));
    });
  });
  onTestFinished(() => front.close());
  await once(http, 'listening');
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}/`;
}
