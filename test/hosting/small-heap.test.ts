import { execFile } from 'node:child_process';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { packagePath } from '../../server/base/package-root.ts';
import { isCollectionDue } from '../../server/base/small-heap.ts';

const MB = 1e6;
const load = ([heap, spectators]: readonly number[]) => ({
  heapBytes: heap! * MB,
  spectators: spectators!,
});

test.each([
  ['a small heap', [80, 0], [30, 0], 900, false],
  ['a heap that has grown by a twentieth', [157, 0], [150, 0], 900, false],
  ['one that has grown by a fifth', [180, 999], [150, 999], 900, true],
  ['the same in front of a crowd', [180, 1_000], [150, 999], 900, false],
  ['a crowd that is still gathering', [180, 9_000], [150, 7_000], 900, true],
  ['a crowd on a machine that is nearly full', [180, 9_000], [150, 9_000], 150, true],
  ['a crowd that has gone', [700, 10], [150, 9_000], 900, true],
] as const)('whether to collect %s', (_, now, collected, spare, isDue) => {
  expect(isCollectionDue(load(now), load(collected), () => spare * MB)).toBe(isDue);
});

/** Makes 400 MB of garbage that outlives the young heap, and prints the heap's peak. */
const litter = (spectators: number) => `
  import { setTimeout as sleep } from 'node:timers/promises';
  import { keepHeapSmall } from '${pathToFileURL(packagePath('server/base/small-heap.ts'))}';
  keepHeapSmall(() => ${spectators});
  const kept = [];
  let peak = 0;
  for (let step = 0; step < 1000; step++) {
    kept[step % 40] = Array.from({ length: 50 }, () => new Array(1000).fill(step));
    peak = Math.max(peak, process.memoryUsage().heapUsed);
    await sleep(3);
  }
  console.log(peak);`;

async function peakWith(spectators: number) {
  const heap = ['--max-semi-space-size=4', '--initial-old-space-size=900'];
  const program = ['--import', 'tsx', '--input-type=module', '--eval', litter(spectators)];
  const run = promisify(execFile)(process.execPath, [...heap, ...program], { cwd: packagePath() });
  return Number((await run).stdout);
}

test('Node collects when it is asked, and is not asked again in front of a crowd', async () => {
  const [alone, crowded] = await Promise.all([peakWith(0), peakWith(5_000)]);
  expect(crowded).toBeGreaterThan(1.3 * alone);
});
