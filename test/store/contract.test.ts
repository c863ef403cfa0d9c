import { describe, expect, onTestFinished, test } from 'vitest';
import { keyOf } from '../../server/store/format.ts';
import { idsOf } from '../../server/store/keys.ts';
import { MemoryStore } from '../../server/store/memory/memory-store.ts';
import {
  archiveKey,
  type Change,
  type Fields,
  type Message,
  type Store,
} from '../../server/store/store.ts';
import { REDIS } from '../support/programs.ts';
import { startRedis } from '../support/redis.ts';
import { all, lmdbFolder, visit, write } from '../support/stores.ts';

const KEY = 'test:{one}';
const ARCHIVE = archiveKey(KEY);

/** Each gives two handles on the same data, as two processes would have. */
const STORES: Record<string, () => Promise<[Store, Store]>> = {
  async MemoryStore() {
    const store = new MemoryStore();
    return [store, store];
  },
  async RedisStore() {
    const env = { REDIS_URL: (await startRedis()).url };
    return Promise.all([visit(env), visit(env)]);
  },
  async LmdbStore() {
    const env = { DATA_DIR: await lmdbFolder() };
    return [await visit(env), await visit(env)];
  },
};

type More = Partial<Omit<Change, 'set'>> & { set?: Fields };

function change(expected: string | undefined, version: string, more: More = {}): Change {
  const set = Object.entries(more.set ?? {});
  return { expected, version, remove: [], ttlSeconds: 60, ...more, set };
}

function announced({ expected, version, set, remove }: Change) {
  return { change: { expected, version, set, remove } };
}

async function listenOn(store: Store, key = KEY) {
  const heard: Message[] = [];
  const listener = (message: Message) => void heard.push(message);
  await store.listen(key, listener);
  return { heard, stop: () => store.unlisten(key, listener) };
}

for (const [name, openPair] of Object.entries(STORES)) {
  describe.skipIf(name === 'RedisStore' && !REDIS)(name, () => {
    async function open() {
      const stores = await openPair();
      onTestFinished(async () => void (await Promise.all(stores.map((store) => store.close()))));
      return stores;
    }

    test('has nothing under a key until it is committed, or after it is deleted', async () => {
      const [store] = await open();
      expect(await store.read(KEY)).toEqual({});
      expect(await store.readFields(KEY, ['a', 'version'])).toEqual([null, null]);
      expect(await store.commit(KEY, change('v0', 'v1'))).toBe(false);
      expect(await store.commit(KEY, change('', 'v1', { set: { a: '1' } }))).toBe(true);
      expect(await store.readFields(KEY, ['b', 'a', 'version'])).toEqual([null, '1', 'v1']);
      expect([await store.delete(KEY), await store.delete(KEY)]).toEqual([true, false]);
      expect(await store.read(KEY)).toEqual({});
    });

    test('applies a change whole to the expected version, and otherwise not at all', async () => {
      const [store, other] = await open();
      await store.commit(KEY, change('', 'v1', { set: { a: '1', b: '2', c: '3' } }));
      const edits = { set: { a: '9' }, remove: ['b', 'absent'], archive: { day: 'x' } };
      expect(await other.commit(KEY, change('', 'v2', edits))).toBe(false);
      expect(await other.commit(KEY, change('v0', 'v2', edits))).toBe(false);
      expect(await store.read(KEY)).toEqual({ version: 'v1', a: '1', b: '2', c: '3' });
      expect(await store.read(ARCHIVE)).toEqual({});
      expect(await other.commit(KEY, change('v1', 'v2', edits))).toBe(true);
      expect(await store.read(KEY)).toEqual({ version: 'v2', a: '9', c: '3' });
      expect(await store.read(ARCHIVE)).toEqual({ day: 'x' });
      expect(await store.commit(KEY, change(undefined, 'v3'))).toBe(true);
    });

    test('sets and removes more fields at once than Lua can pass to one command', async () => {
      const [store] = await open();
      const names = Array.from({ length: 9_001 }, (_, at) => `pickers:${at}`);
      const set = Object.fromEntries(names.map((name, at) => [name, String(at)]));
      await store.commit(KEY, change('', 'v1', { set }));
      expect(await store.read(KEY)).toEqual({ version: 'v1', ...set });
      await store.commit(KEY, change('v1', 'v2', { set: {}, remove: names.slice(1) }));
      expect(await store.read(KEY)).toEqual({ version: 'v2', 'pickers:0': '0' });
    });

    test('lets one of many simultaneous commits win', async () => {
      const stores = await open();
      const commits = Array.from({ length: 50 }, (_, n) =>
        stores[n % 2]!.commit(KEY, change('', `v${n}`, { set: { [`by${n}`]: '1' } })),
      );
      const winner = (await Promise.all(commits)).flatMap((won, n) => (won ? [n] : []));
      expect(winner).toHaveLength(1);
      expect(await stores[0].read(KEY)).toEqual({ version: `v${winner}`, [`by${winner}`]: '1' });
    });

    test('gives each of many commits made at once its own result, fields, archive and jobs', async () => {
      const [store] = await open();
      const ids = Array.from({ length: 150 }, (_, n) => n);
      const isStale = (n: number) => n % 3 === 0;
      const commit = (n: number) => {
        const more = {
          set: { n: `${n}` },
          ...(n % 2 && { archive: { n: `${n}` }, due: { [n]: n } }),
        };
        return store.commit(`test:{${n}}`, change(isStale(n) ? 'v0' : '', 'v1', more));
      };
      expect(await Promise.all(ids.map(commit))).toEqual(ids.map((n) => !isStale(n)));
      for (const n of ids) {
        const { fields, archive } = (await store.snapshot(`test:{${n}}`)) ?? {};
        expect(fields).toEqual(isStale(n) ? undefined : { version: 'v1', n: `${n}` });
        expect(archive?.n).toBe(n % 2 && !isStale(n) ? `${n}` : undefined);
      }
      const due = ids.filter((n) => n % 2 && !isStale(n)).map((n) => [n, n]);
      expect(Object.assign({}, ...(await all(store.allJobs())))).toEqual(Object.fromEntries(due));
    });

    test('gives back any JSON text exactly', async () => {
      const [store] = await open();
      const values = ['한글 👩‍👩‍👧', '"\\/\n\0', '\ud800', 2 ** 53, [], {}, 'x'.repeat(200_000)];
      const set = Object.fromEntries(values.map((value, n) => [n, JSON.stringify(value)]));
      await store.commit(KEY, change('', 'v1', { set }));
      expect(await store.read(KEY)).toEqual({ ...set, version: 'v1' });
    });

    test('amends only fields that hold what is expected', async () => {
      const [store] = await open();
      expect(await store.amend(ARCHIVE, { a: '1' }, { a: '0' })).toBe(false);
      expect(await store.read(ARCHIVE)).toEqual({});
      await store.commit(KEY, change('', 'v1', { archive: { a: '1' } }));
      expect(await store.amend(ARCHIVE, { a: '1' }, { a: '2' })).toBe(true);
      expect(await store.amend(ARCHIVE, { a: '1' }, { a: '3' })).toBe(false);
      expect(await store.read(ARCHIVE)).toEqual({ a: '2' });
    });

    test('expires a document with its archive, at the time set by its last commit', async () => {
      const [store] = await open();
      const kept = 'test:{kept}';
      await store.commit(kept, change('', 'v1', { archive: { a: '1' }, ttlSeconds: 1 }));
      await store.commit(kept, change('v1', 'v2'));
      await store.commit(KEY, change('', 'v1', { archive: { a: '1' } }));
      await store.commit(KEY, change('v1', 'v2', { ttlSeconds: 1 }));
      await store.amend(ARCHIVE, { a: '1' }, { a: '2' });
      await expect
        .poll(() => Promise.all([store.read(KEY), store.read(ARCHIVE)]))
        .toEqual([{}, {}]);
      expect(await store.read(archiveKey(kept))).toEqual({ a: '1' });
      expect(await store.commit(KEY, change('', 'v1'))).toBe(true);
    });

    test('leaves the expiry alone in a background commit, and tells a single listener', async () => {
      const [store, other] = await open();
      const { heard } = await listenOn(other);
      await store.commit(KEY, change('', 'v1', { ttlSeconds: 2 }));
      const quiet = change('v1', 'v2', { background: true, archive: { a: '1', b: '2' } });
      expect(await store.commit(KEY, quiet)).toBe(true);
      expect((await store.fieldNames(ARCHIVE)).sort()).toEqual(['a', 'b']);
      await expect.poll(() => heard.at(-1)).toMatchObject(announced(quiet));
      await expect
        .poll(() => Promise.all([store.read(KEY), store.read(ARCHIVE)]))
        .toEqual([{}, {}]);
    });

    test('leases each due job to one taker, and again once the lease has run out', async () => {
      const [store, other] = await open();
      const now = 1_772_593_246_410;
      await store.commit(KEY, change('', 'v1', { due: { b: now, a: now - 1, later: now + 99 } }));
      const leases = await Promise.all(
        [store, other].map((each) => each.leaseJobs(now, now + 10, 1)),
      );
      expect(leases.flat().sort()).toEqual(['a', 'b']);
      expect(await store.leaseJobs(now + 9, now + 19, 9)).toEqual([]);
      await store.settleJob('a', now + 10);
      expect(await other.leaseJobs(now + 10, now + 20, 9)).toEqual(['b']);
      await other.settleJob('b', now + 20, now + 50);
      expect(await store.leaseJobs(now + 49, now + 59, 9)).toEqual([]);
      expect(await store.leaseJobs(now + 99, now + 109, 9)).toEqual(['b', 'later']);
    });

    test('keeps a job that was set again while it was being done', async () => {
      const [store] = await open();
      await store.commit(KEY, change('', 'v1', { due: { job: 1 } }));
      await store.leaseJobs(1, 10, 1);
      await store.commit(KEY, change('v1', 'v2', { due: { job: 15 } }));
      await store.settleJob('job', 10);
      expect(await store.leaseJobs(15, 25, 1)).toEqual(['job']);
    });

    test('a refused commit moves no job, and adds none', async () => {
      const [store] = await open();
      await store.commit(KEY, change('', 'v1', { due: { job: 5 } }));
      expect(await store.commit(KEY, change('', 'v2', { due: { job: 9, more: 1 } }))).toBe(false);
      expect(await all(store.allJobs())).toEqual([{ job: 5 }]);
    });

    test('lists the ids of a kind, and every job, a page at a time', async () => {
      const [store, other] = await open();
      const ids = Array.from({ length: 600 }, (_, n) => `id${n}`).sort();
      const more = (id: string) => ({ archive: { a: '1' }, due: { [id]: 5 } });
      await Promise.all(ids.map((id) => write(store, keyOf('cat', id), {}, more(id))));
      await Promise.all(['ca', 'cats'].map((kind) => write(store, keyOf(kind, 'other'))));
      const pages = await all(idsOf(other, 'cat'));
      expect(pages.length).toBeGreaterThan(2);
      expect([...new Set(pages.flat())].sort()).toEqual(ids);
      const jobs = Object.assign({}, ...(await all(other.allJobs())));
      expect(jobs).toEqual(Object.fromEntries(ids.map((id) => [id, 5])));
      await store.clearJobs();
      await store.addJobs({ only: 9 });
      expect(await other.leaseJobs(9, 10, 9)).toEqual(['only']);
    });

    test('gives a document with its archive and expiry, and counts it in its size', async () => {
      const [store] = await open();
      expect(await store.snapshot(KEY)).toBeUndefined();
      const before = await store.usage();
      const archive = { day: 'x'.repeat(500_000) };
      await store.commit(KEY, change('', 'v1', { set: { a: '1' }, archive, ttlSeconds: 600 }));
      expect((await store.usage()).bytes).toBeGreaterThan(before.bytes + 400_000);
      expect(await store.snapshot(KEY)).toEqual({
        fields: { version: 'v1', a: '1' },
        archive,
        expiresAt: expect.closeTo(Date.now() + 600_000, -5),
      });
    });

    test('tells another listener of commits and notes in order, until it stops', async () => {
      const [store, other] = await open();
      const [writer, reader] = [await listenOn(store), await listenOn(other)];
      const elsewhere = await listenOn(other, 'test:{two}');
      const first = change('', 'v1', { set: { a: '"가/\\\\"' }, remove: ['b'] });
      await store.commit(KEY, first);
      await store.commit(KEY, change('v0', 'refused'));
      await store.publish(KEY, { emoji: '🔥' });
      await expect
        .poll(() => reader.heard)
        .toMatchObject([announced(first), { note: { emoji: '🔥' } }]);

      reader.stop();
      const successor = await listenOn(other);
      await store.publish(KEY, 'last');
      await expect.poll(() => successor.heard).toEqual([{ note: 'last' }]);
      await expect.poll(() => writer.heard.at(-1)).toEqual({ note: 'last' });
      expect(reader.heard).toHaveLength(2);
      expect(elsewhere.heard).toEqual([]);
    });
  });
}
