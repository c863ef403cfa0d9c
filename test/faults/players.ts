import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { Connection } from '../../client/connection.ts';
import type { GameView, WordleView } from '../../shared/game-views.ts';
import type { Command, Reply } from '../../shared/protocol.ts';
import type { RoomView } from '../../shared/room-views.ts';
import type { StartRequest } from '../../shared/round-commands.ts';
import { connect } from '../support/client.ts';
import { BUNDLED } from '../support/server.ts';

export const PATIENCE = { timeout: 45_000 };

// Real processes run on the real clock, so their rooms are put where it is now about noon.
const hoursAhead = 12 - new Date().getUTCHours();
export const NOON_ZONE = `Etc/GMT${hoursAhead > 0 ? '-' : '+'}${Math.abs(hoursAhead)}`;

/** Where it is another date, and midnight is an hour away or more. */
export const FAR_ZONE = new Date().getUTCHours() <= 10 ? 'Etc/GMT+12' : 'Etc/GMT-14';

const answers = new Set(BUNDLED.answers);
const NEVER_ANSWERS = [...BUNDLED.guesses].filter((word) => !answers.has(word));
let wordsUsed = 0;

/** A valid guess that wins nothing, and that differs from those before it. */
export function nextMiss() {
  return NEVER_ANSWERS[wordsUsed++ % NEVER_ANSWERS.length]!;
}

/** A store that is filled for a moment refuses new rooms and challenges. */
const PASSING = ['offline', 'unavailable', 'server_full'];

/** Asks again for as long as the refusal is one that passes, as a person would. */
export async function insist<Answer extends Reply<Command>>(ask: () => Promise<Answer>) {
  const giveUpAt = performance.now() + PATIENCE.timeout;
  for (;;) {
    const reply: Reply<Command> = await ask();
    if (reply.ok || !PASSING.includes(reply.error.code)) return reply as Answer;
    if (performance.now() > giveUpAt)
      throw new Error(`The answer to ${ask} stayed ${reply.error.code}`);
    await sleep(50);
  }
}

/** The real client connection, with a ledger of every guess that it saw acknowledged. */
export class Player {
  readonly connection: Connection;
  readonly ledger = new Map<string, string[]>();
  timeZone = NOON_ZONE;

  constructor(
    server: { url: string },
    readonly name = 'Ann',
    token?: string,
  ) {
    this.connection = new Connection(new URL(server.url), token);
    onTestFinished(() => this.connection.close());
  }

  get identity() {
    return this.connection.state.identity!;
  }

  get room() {
    return this.connection.state.room!;
  }

  get acknowledged() {
    return [...this.ledger.values()].flat().length;
  }

  round(id: string) {
    return this.room.rounds.find((round) => round.id === id);
  }

  isOnline(other: Player) {
    return this.room.players.find(({ id }) => id === other.identity.playerId)?.online;
  }

  /** One try. `text` counts as played only if the reply says so. */
  async offer(round: string, text: string) {
    const before = this.ledger.get(round) ?? [];
    const reply = await this.connection.guess({ round, turn: before.length, text });
    if (reply.ok) this.ledger.set(round, [...before, text]);
    return reply;
  }

  async guess(round: string, text = nextMiss()) {
    const reply = await insist(() => this.offer(round, text));
    expect(reply, JSON.stringify(!reply.ok && reply.error)).toMatchObject({ ok: true });
  }

  async join(code: string) {
    const { name, timeZone, connection } = this;
    const reply = await insist(() => connection.enter('room:join', { code, name, timeZone }));
    expect(reply, JSON.stringify(!reply.ok && reply.error)).toMatchObject({ ok: true });
    return this;
  }
}

export interface Table {
  code: string;
  players: [Player, Player, ...Player[]];
  /** Today's round, which commits to the player's record and then the room, and a live one. */
  rounds: [daily: string, live: string, ...challenges: string[]];
}

/** A room whose players, dealt over the servers in turn, are all in both kinds of round. */
export async function seatTable(
  servers: { url: string }[],
  seats = 2,
  game: StartRequest = { mode: 'random' },
  zoneOfLast = NOON_ZONE,
): Promise<Table> {
  const players = Array.from(
    { length: seats },
    (_, seat) => new Player(servers[seat % servers.length]!, `Player ${seat}`),
  ) as Table['players'];
  players.at(-1)!.timeZone = zoneOfLast;
  const [{ connection: host, name }, ...guests] = players;
  const made = await insist(() => host.enter('room:create', { name, timeZone: NOON_ZONE }));
  if (!made.ok) throw new Error(made.error.code);
  const code = host.state.room!.code!;
  await Promise.all(guests.map((guest) => guest.join(code)));
  const today = { mode: 'daily', alone: true, countdownSeconds: 0 } as const;
  await Promise.all(
    players.map((each) => insist(() => each.connection.send('round:start', today))),
  );
  const rounds = () => {
    const { rounds: all, today } = host.state.room!;
    return all.filter(({ match, puzzle }) => match || puzzle === today.puzzle).map(({ id }) => id);
  };
  // An outage may have passed the host's role on, so everyone asks until someone has succeeded.
  const live = { ...game, seconds: 3600, countdownSeconds: 0 };
  for (let asked = 0; rounds().length < 2; asked++) {
    await insist(() => players[asked % seats]!.connection.send('round:start', live));
    await host.sync();
  }
  return { code, players, rounds: rounds() as Table['rounds'] };
}

/** The table's rounds, with the word of this player's own date. */
export function roundsOf({ rounds }: Table, player: Player) {
  return [`daily-${player.room.today.puzzle}`, ...rounds.slice(1)] as Table['rounds'];
}

/** Adds a challenge that everyone has begun. One whose answer was lost is made again, and left. */
export async function withChallenge(table: Table) {
  const [{ connection: last }] = table.players.slice(-1) as [Player];
  const made = await insist(() => last.send('challenge:create', { players: 'all' }));
  if (!made.ok) throw new Error(made.error.message);
  const begun = await Promise.all(
    table.players.map(({ connection }) =>
      insist(() => connection.send('challenge:play', { challenge: made.challenge })),
    ),
  );
  const rounds = new Set(begun.map((reply) => (reply.ok ? reply.round : reply.error.code)));
  expect([...rounds]).toEqual([`${made.challenge}-1`]);
  table.rounds.push(...rounds);
  return table;
}

/** Everyone makes one guess in each round, all at once. */
export async function playTurn({ players, rounds }: Table) {
  await Promise.all(players.flatMap((player) => rounds.map((round) => player.guess(round))));
}

/** In a Royale, those of the last two words. */
export function wordsOf(game?: GameView) {
  const { rows = [], previous } = (game ?? {}) as Partial<WordleView>;
  return [...(previous?.rows ?? []), ...rows].map((row) => row.word);
}

/**
 * Checks, through new connections, that each game holds exactly its acknowledged guesses in order.
 * Today's are checked twice: in the room, and in the record, which a new room copies them from.
 */
export async function audit(server: { url: string }, table: Table) {
  const { code, players } = table;
  for (const player of players) {
    const rounds = roundsOf(table, player);
    const [daily] = rounds;
    const client = await connect(server, { token: player.identity.token });
    await insist(() => client.send('room:watch', { code }));
    // A player's own return would mend the room's copy, so it is counted from outside first.
    expect(client.game(daily)?.turn).toBe(player.ledger.get(daily)?.length ?? 0);
    await client.must('room:join', { code, name: player.name });
    for (const round of rounds) {
      expect(wordsOf(client.game(round))).toEqual(player.ledger.get(round) ?? []);
    }
    await client.must('room:create', { name: player.name, timeZone: player.timeZone });
    expect(wordsOf(client.game(daily))).toEqual(player.ledger.get(daily) ?? []);
    client.socket.disconnect();
  }
}

/** Waits until every player has been told, unasked, of every acknowledged guess at the table. */
export async function expectAllInformed(table: Table) {
  const { players } = table;
  const turnsBy = (count: (player: Player, round: string) => number | undefined) =>
    players.map((player) => roundsOf(table, player).map((round) => count(player, round) ?? 0));
  const played = turnsBy((player, round) => player.ledger.get(round)?.length);
  for (const viewer of players) {
    const seen = () =>
      turnsBy(({ identity }, id) => viewer.round(id)?.games[identity.playerId]?.turn);
    await expect.poll(seen, PATIENCE).toEqual(played);
  }
}

/**
 * A reaction is never stored, so only a live subscription can carry it to another process. One that
 * is sent while a process changes its connection is lost, so it is sent until it is heard.
 */
export async function expectReactionToCross({ players: [ann, ben] }: Table) {
  const heard: string[] = [];
  ben.connection.onReaction(({ emoji }) => heard.push(emoji));
  const react = () => ann.connection.send('room:react', { emoji: '🔥' }).then(() => heard);
  await expect.poll(react, { ...PATIENCE, interval: 500 }).toContain('🔥');
}

/** A view without the parts that differ between two honest copies of it. */
export function timeless(room?: RoomView) {
  return { ...room, now: 0, revision: 0 };
}

export async function statusOf(server: { url: string }, path: 'healthz' | 'readyz') {
  const response = await fetch(server.url + path);
  await response.text();
  return response.status;
}
