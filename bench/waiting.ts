/** Rejects with `complaint` if the work takes longer than this. */
export function deadline<T>(seconds: number, complaint: string, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const giveUp = (): void => reject(new Error(`${complaint} within ${seconds} s`));
    const timer = setTimeout(giveUp, seconds * 1000);
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Runs `task` for 0, 1, 2… with so many at a time, and resolves to the results in that order. */
export async function inBatches<T>(
  count: number,
  atOnce: number,
  task: (index: number) => Promise<T>,
): Promise<T[]> {
  const results: T[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    for (let index = next++; index < count; index = next++) results[index] = await task(index);
  };
  await Promise.all(Array.from({ length: atOnce }, work));
  return results;
}

export function inTurn<T>(count: number, task: (index: number) => Promise<T>): Promise<T[]> {
  return inBatches(count, 1, task);
}
