/** Rejects if the work takes too long. The work itself goes on, so its outcome is unknown. */
export function within<T>(ms: number, work: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer within ${ms} ms`)), ms);
    work.then(resolve, reject).then(() => clearTimeout(timer), reject);
  });
}
