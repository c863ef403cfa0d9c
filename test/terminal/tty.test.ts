import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connect } from '../support/client.ts';
import { PROGRAM } from '../support/process.ts';
import { scratchFolder, SCRIPT } from '../support/programs.ts';
import { startServer, withAnswers } from '../support/server.ts';
import { wordsFile, type Environment } from './terminal.ts';

const CTRL_C = '\x03';
const CTRL_D = '\x04';

/** `script` lends the program a pseudo-terminal. */
function onTty(args: string[], env: Environment = {}) {
  const command = [process.execPath, PROGRAM, ...args].map((word) => `'${word}'`).join(' ');
  const child = spawn(SCRIPT!, ['-qefc', `exec ${command}`, '/dev/null'], {
    env: { TERM: 'xterm-256color', XDG_CONFIG_HOME: scratchFolder(), ...env },
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let screen = '';
  child.stdout.setEncoding('utf8').on('data', (text: string) => (screen += text));
  return {
    screen: () => screen,
    press: (keys: string) => child.stdin.write(keys),
    shows: (text: string | RegExp) => expect.poll(() => screen).toMatch(text),
    exited: once(child, 'close').then(([code]) => code),
  };
}

describe.skipIf(!SCRIPT)('on a terminal', () => {
  test('tiles are coloured letters, and Ctrl-C leaves', async () => {
    const game = onTty(['play', '--words', wordsFile('spill')]);
    await game.shows('Enter your guess.');
    game.press('hello\r');
    await game.shows('\x1b[30;43m L \x1b[0m\x1b[30;42m L \x1b[0m');
    game.press(CTRL_C);
    expect(await game.exited).toBe(0);
  });

  test('Hangman offers another run, and NO_COLOR is respected', async () => {
    const game = onTty(['play', '--hangman', '--words', wordsFile('aaa')], { NO_COLOR: '1' });
    await game.shows('Enter a letter.');
    game.press('a\r');
    await game.shows('Play again?');
    game.press('y\r');
    await game.shows(/Play again\?[^]*Enter a letter\./);
    game.press('a\r');
    await game.shows(/Play again\?[^]*Play again\?/);
    game.press('n\r');
    expect(await game.exited).toBe(0);
    expect(game.screen()).not.toMatch(/\[[\d;]+m/);
  });

  test('a rival’s row leaves a half-typed guess whole, and the seat lasts into the next round', async () => {
    const server = await startServer({ words: withAnswers('spill') });
    const ann = await connect(server);
    const { code } = await ann.must('room:create', { name: 'Ann' });
    const round = await ann.start({ mode: 'daily' });
    const tom = onTty(['play', `${server.url}r/${code}`]);
    await tom.shows('Enter your guess.');
    tom.press('spi');
    await tom.shows('spi');
    await ann.play(round, 'hello');
    await tom.shows(/1\/6 Ann\r\n.*> spi/);
    tom.press('ll\r');
    await tom.shows('Waiting for the next round.');
    tom.press('crane\r');
    await tom.shows('There is nothing to guess just now.');
    await ann.start({ mode: 'custom', word: 'crane' });
    await tom.shows(/A friend’s word[^]*Enter your guess\./);
    tom.press(CTRL_D);
    expect(await tom.exited).toBe(0);
    expect(Object.values((await ann.sync()).rounds.at(-1)!.games)).toMatchObject([{ turn: 0 }]);
  });
});
