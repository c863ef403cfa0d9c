import { EventEmitter } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { expect, onTestFinished, test, vi } from 'vitest';
import { NO_TELEMETRY } from '../../server/base/runtime.ts';
import { withoutRow, type Table } from '../../server/base/table.ts';
import { Document, type Storage } from '../../server/store/document.ts';
import { FORMAT } from '../../server/store/format.ts';
import { LEASE_MS } from '../../server/store/jobs.ts';
import type { Kind } from '../../server/store/kind.ts';
import { MemoryStore } from '../../server/store/memory/memory-store.ts';
import { refuse } from '../../shared/errors.ts';
import { NOON } from '../support/rooms.ts';
import { DAY, StoppedClock } from '../support/server.ts';

interface Tally {
  total: number;
  rows: Table<number>;
}

const TALLY: Kind<Tally> = {
  name: 'tally',
  blank: { total: 0, rows: new Map() },
  ttlSeconds: () => 60,
  jobs: (_before, { total }, id, now) =>
    total === 7
      ? [
          { kind: 'now', subject: [id] },
          { kind: 'later', subject: [id], at: now + DAY },
        ]
      : [],
};

const plus = (amount: number) => (tally: Tally) => ({ ...tally, total: tally.total + amount });

function open() {
  const [store, clock] = [new MemoryStore(), new StoppedClock()];
  onTestFinished(() => store.close());
  const log = pino({ level: 'silent' });
  const storage: Storage = {
    store,
    clock: clock.now,
    log,
    telemetry: NO_TELEMETRY,
    ownJobs: new EventEmitter(),
  };
  return {
    store,
    clock,
    storage,
    document: (hooks = {}) => new Document(storage, TALLY, 'one', hooks),
  };
}

test('edits that arrive together share a commit, and a refusal spoils none of the others', async () => {
  const { store, document } = open();
  const [tally, commit] = [document(), vi.spyOn(store, 'commit')];
  const edits = [plus(1), () => refuse('not_host'), plus(2)].map((edit) => tally.update(edit));
  expect(await Promise.allSettled(edits)).toMatchObject([
    { value: { total: 1 } },
    { status: 'rejected' },
    { value: { total: 3 } },
  ]);
  expect(commit).toHaveBeenCalledOnce();
});

test('an edit is applied again to what another writer has stored', async () => {
  const { document } = open();
  const [one, other] = [document(), document()];
  await Promise.all([one.refresh(), other.refresh()]);
  await one.update(plus(1));
  expect(await other.update(plus(10))).toMatchObject({ total: 11 });
  expect(await one.refresh()).toMatchObject({ total: 11 });
});

test('a commit whose outcome is unknown rejects, and the next edit sees what happened', async () => {
  const { store, document } = open();
  const [tally, commit] = [document(), store.commit.bind(store)];
  vi.spyOn(store, 'commit').mockImplementationOnce(async (...args) => {
    await commit(...args);
    throw new Error('The answer was lost');
  });
  await expect(tally.update(plus(1))).rejects.toThrow('lost');
  expect(await tally.update(plus(1))).toMatchObject({ total: 2 });
});

test('edits and the settling around them are given the injected time', async () => {
  const { clock, document } = open();
  clock.skip(DAY);
  const times: number[] = [];
  const note = (tally: Tally, now: number) => (times.push(now), { ...tally });
  await document({ settle: note }).update(note);
  expect(times).toEqual([NOON + DAY, NOON + DAY, NOON + DAY]);
});

test('a row whose id has a colon is stored, read and removed whole', async () => {
  const { document } = open();
  const rows = new Map([
    ['a:b', 1],
    ['a:c', 2],
  ]);
  await document().update((tally) => ({ ...tally, rows }));
  const reader = document();
  expect((await reader.refresh()).rows).toEqual(rows);
  await document().update((tally) => ({ ...tally, rows: withoutRow(tally.rows, 'a:b') }));
  expect([...(await reader.refresh()).rows]).toEqual([['a:c', 2]]);
});

test('a commit’s jobs go to its own process first, and to any process if that one dies', async () => {
  const { store, storage, document } = open();
  const leased: string[] = [];
  storage.ownJobs.on('leased', (name) => leased.push(name));
  await document().update(plus(7));
  expect(leased).toEqual(['now one']);
  expect(await store.leaseJobs(NOON + LEASE_MS - 1, Infinity, 9)).toEqual([]);
  expect(await store.leaseJobs(NOON + LEASE_MS, Infinity, 9)).toEqual(['now one']);
  expect(await store.leaseJobs(NOON + DAY, Infinity, 9)).toEqual(['later one']);
});

test('follows an announced commit, but not one in a later format', async () => {
  const tally = open().document();
  await tally.update(plus(1));
  const announce = (version: string, total: string) =>
    tally.hear({ expected: tally.saved.version, version, set: [['total', total]], remove: [] });
  await setImmediate();
  announce(`${FORMAT}:2:other`, '2');
  expect(tally.saved.state.total).toBe(2);
  announce(`${FORMAT + 1}:3:other`, '3');
  expect(tally.saved.state.total).toBe(2);
});
