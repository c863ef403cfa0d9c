import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { onTestFinished } from 'vitest';

interface Line {
  client: Socket;
  server: Socket;
}

/** Hands connections to these loopback ports in turn, and can spoil them as a network would. */
export async function startBalancer(ports: number[]) {
  const lines = new Set<Line>();
  let turn = 0;
  const passOn = ({ server, client }: Line) => void server.pipe(client);
  let answerNext = passOn;
  const hangUp = (line: Line) => {
    lines.delete(line);
    line.client.destroy();
    line.server.destroy();
  };
  const listener = createServer({ noDelay: true }, (client) => {
    const port = ports[turn++ % ports.length]!;
    const line = { client, server: connect({ port, host: '127.0.0.1', noDelay: true }) };
    lines.add(line);
    client.pipe(line.server);
    answerNext(line);
    answerNext = passOn;
    for (const end of [client, line.server]) end.on('error', () => hangUp(line));
    client.on('close', () => hangUp(line));
  });
  await once(listener.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => {
    listener.close();
    lines.forEach(hangUp);
  });
  return {
    url: `http://127.0.0.1:${(listener.address() as AddressInfo).port}/`,
    /** Returns how many connections were cut. */
    cut(isChosen = () => true) {
      return [...lines].filter(isChosen).map(hangUp).length;
    },
    /** Nothing ever comes back on the next connection. */
    silenceNext() {
      answerNext = () => undefined;
    },
    /** The next connection ends after the headers of its first answer. */
    truncateNext() {
      answerNext = ({ server, client }) =>
        void server.once('data', (bytes) =>
          client.end(bytes.subarray(0, bytes.indexOf('\r\n\r\n') + 4)),
        );
    },
    /** On the connections open now, commands still arrive and nothing comes back. */
    loseAnswers() {
      for (const { client, server } of lines) server.unpipe(client).resume();
    },
  };
}
