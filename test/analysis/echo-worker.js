import { parentPort, threadId } from 'node:worker_threads';

parentPort.on('message', (job) => {
  if (job === 'throw') throw new Error('Out of order.');
  if (job === 'exit') process.exit(3);
  if (job === 'ignore') return;
  parentPort.postMessage({ result: { job, threadId } });
});
