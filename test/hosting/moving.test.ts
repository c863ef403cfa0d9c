import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '../../server/base/package-root.ts';
import { saveBackup } from '../../server/store/backup/save.ts';
import { readLanguageInfo, readLanguagePool } from '../../server/words/language-folder.ts';
import { summarizeLanguages } from '../../server/words/language-report.ts';
import { folderWithGreek } from '../languages/own-language.ts';
import { connect } from '../support/client.ts';
import { runProgram, serveProgram } from '../support/process.ts';
import { scratchFolder } from '../support/programs.ts';
import { startServer } from '../support/server.ts';
import { post, signIn } from './dashboard.ts';

test('a restore, the log, the dashboard and a player all say that a language was left behind', async () => {
  const old = await startServer({ env: { LANGUAGES_DIR: folderWithGreek() } });
  const ann = await connect(old);
  for (const language of ['el', 'de', 'el'])
    await ann.must('room:create', { name: 'Ann', language });
  expect(await (await signIn(old)).read()).not.toContain('cannot be played');
  const file = join(scratchFolder(), 'games.gz');
  await saveBackup(old.store, file);

  const env = { DATA_DIR: scratchFolder(), ADMIN_PASSWORD: 'a long enough password' };
  const warning =
    /2 rooms cannot be played: this server lacks the language \S+el\b[^]*LANGUAGES_DIR/;
  const restore = runProgram(['restore', file], env);
  expect(await restore.exited).toBe(0);
  expect(restore.output.stdout).toMatch(warning);
  expect(restore.output.stdout).toContain('any signed out since are back');

  const server = await serveProgram(env);
  await expect.poll(() => server.output.stdout).toMatch(warning);
  const entry = await post(server, 'sign-in', { password: env.ADMIN_PASSWORD });
  expect(await (await signIn(server, entry)).read()).toMatch(warning);
  const player = await connect(server);
  const reply = await player.send('language:get', { language: 'el' });
  expect(JSON.stringify(reply)).toContain('"message":"This server does not have that language.');
  await server.stop('SIGTERM');
});

test('a host is told of keys that are misspelt or missing, and of a fold that could do nothing', () => {
  const parent = folderWithGreek();
  const [text, info] = ['text.json', 'language.json'].map((name) => join(parent, 'el', name));
  writeFileSync(text!, JSON.stringify({ page: { common: { joinn: 'Μπες' }, comon: {} } }));
  expect(summarizeLanguages(parent).slice(1)).toEqual([
    `${text} has keys that are ignored, as the English has none such: page.common.joinn, page.comon.`,
    expect.stringMatching(/leaves these in English: page\.common\.\w+, .*, and \d+ more\.$/),
  ]);
  const language = JSON.parse(readFileSync(info!, 'utf8'));
  language.alphabet.folds = { ου: 'υ' };
  writeFileSync(info!, JSON.stringify(language));
  expect(() => summarizeLanguages(parent)).toThrow(
    'alphabet.folds: each key must be one character',
  );
});

test('a host’s language is named at the start, and its list is judged by its own letters', async () => {
  const parent = folderWithGreek();
  const [folder, file] = [join(parent, 'el'), join(parent, 'el', 'words.txt')];
  expect(summarizeLanguages(parent)).toEqual([
    `Words in Ελληνικά (el) from ${file}: Wordle has 1 answer and 1 valid guess; Hangman has 1 word.`,
  ]);
  expect(summarizeLanguages(folder)).toEqual([expect.stringContaining('holds no language')]);

  const elsewhere = join(scratchFolder(), 'list.txt');
  for (const each of [file, elsewhere]) writeFileSync(each, 'λόγος\nνερό\nκόσμoς\n');
  const fault = 'line 3: κόσμoς ("o", U+006F, is not in the alphabet)';
  expect(() => readLanguagePool(folder, readLanguageInfo(folder).alphabet)).toThrow(fault);
  for (const { exited, output } of [
    runProgram(['words', file]),
    runProgram(['words', elsewhere, '--words-in', 'el'], { LANGUAGES_DIR: parent }),
  ]) {
    expect(await exited).toBe(1);
    expect(output.stdout).toContain('Hangman has 2 words');
    expect(output.stdout).toContain(fault);
  }
});

test('the commands for systemd take the unit’s user and settings', async () => {
  const read = (path: string) => readFileSync(packagePath(path), 'utf8');
  const unit = read('deploy/wordrace.service');
  const [command] = /sudo systemd-run[^`]+/.exec(read('docs/hosting.md'))!;
  expect(command).toContain(`--uid=${/^User=(.+)/m.exec(unit)![1]} `);
  expect(command).toContain(`-E ${/DATA_DIR=\S+/.exec(unit)![0]} `);
  expect(command).toContain(`-p EnvironmentFile=${/^EnvironmentFile=-(.+)/m.exec(unit)![1]} `);
  expect(await (await fetch(`${(await startServer()).url}admin`)).text()).toContain(command);
});
