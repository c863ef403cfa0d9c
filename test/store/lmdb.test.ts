import { readdirSync, statSync, truncateSync, writeFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DamagedData, lmdbFile } from '../../server/store/data-folder.ts';
import { LmdbStore } from '../../server/store/lmdb/lmdb-store.ts';
import { scratchFolder } from '../support/programs.ts';
import { lmdbFolder, visit, write } from '../support/stores.ts';

test('what has expired is swept away, and its room in the file is used again', async () => {
  const file = lmdbFile(scratchFolder());
  const store = new LmdbStore(file);
  onTestFinished(() => store.close());
  onTestFinished(() => void vi.useRealTimers());
  vi.useFakeTimers({ toFake: ['Date'] });
  await write(store, 'test:{kept}', { a: '1' }, { ttlSeconds: 1e6 });
  const sizes: number[] = [];
  for (let day = 0; day < 6; day++) {
    const text = { text: 'x'.repeat(10_000) };
    const keys = Array.from({ length: 120 }, (_, n) => `test:{${day}-${n}}`);
    await Promise.all(keys.map((key) => write(store, key, text, { archive: text })));
    expect((await store.usage()).bytes).toBeGreaterThan(2_400_000);
    vi.setSystemTime(Date.now() + 601_000);
    await store.sweep();
    expect((await store.usage()).bytes).toBeLessThan(100_000);
    sizes.push(statSync(file).size);
  }
  expect(sizes.at(-1)).toBeLessThan(3 * sizes[0]!);
  expect(await store.read('test:{kept}')).toMatchObject({ a: '1' });
});

test('a change that cannot be written leaves nothing of itself, and spares its neighbours', async () => {
  const store = await visit({ DATA_DIR: await lmdbFolder() });
  const [failed] = await Promise.allSettled([
    write(store, 'test:{one}', { a: '1', ['n'.repeat(5_000)]: '2' }),
    write(store, 'test:{two}', { a: '1' }),
  ]);
  expect(failed.status).toBe('rejected');
  await write(store, 'test:{one}');
  expect(await store.fieldNames('test:{one}')).toEqual(['version']);
  expect(await store.read('test:{two}')).toMatchObject({ a: '1' });
});

test('a folder stays with LMDB, in private files, although Redis may be installed', async () => {
  const DATA_DIR = await lmdbFolder();
  expect((await visit({ DATA_DIR })).description).toContain('LMDB');
  expect(readdirSync(DATA_DIR)).not.toContain('appendonlydir');
  expect(statSync(lmdbFile(DATA_DIR)).mode & 0o777).toBe(0o600);
});

test('a file that is not LMDB’s is refused as damaged', async () => {
  const DATA_DIR = scratchFolder();
  writeFileSync(lmdbFile(DATA_DIR), 'x'.repeat(50_000));
  await expect(visit({ DATA_DIR })).rejects.toThrow(DamagedData);
});

test('a file that was cut short is refused as damaged', async () => {
  const DATA_DIR = await lmdbFolder();
  const store = await visit({ DATA_DIR });
  await write(store, 'test:{one}', { text: 'x'.repeat(500_000) });
  await store.close();
  truncateSync(lmdbFile(DATA_DIR), 400_000);
  await expect(visit({ DATA_DIR })).rejects.toThrow('the end of the file is missing');
});

test('an empty file is not taken for a new store', async () => {
  const DATA_DIR = await lmdbFolder();
  truncateSync(lmdbFile(DATA_DIR), 0);
  await expect(visit({ DATA_DIR })).rejects.toThrow('the file is empty');
});

test('a run of reads lets other work in between', async () => {
  const store = await visit({ DATA_DIR: await lmdbFolder() });
  const reads = [
    () => store.read('a'),
    () => store.fieldNames('a'),
    () => store.readFields('a', []),
  ];
  for (const read of reads) {
    const other = vi.fn();
    setImmediate(other);
    await read();
    expect(other).toHaveBeenCalled();
  }
});

test('a store that is closing finishes its writes, and refuses what comes later', async () => {
  const env = { DATA_DIR: await lmdbFolder() };
  const store = await visit(env);
  const [early, closing] = [write(store, 'test:{early}'), store.close()];
  await expect(write(store, 'test:{late}')).rejects.toThrow();
  await expect(store.usage()).rejects.toThrow('The store is closed');
  await closing;
  await expect(store.read('test:{early}')).rejects.toThrow();
  expect(await early).toBe(true);
  expect(await (await visit(env)).fieldNames('test:{early}')).toEqual(['version']);
});
