import { expect, test } from 'vitest';
import { MAX_NAME_LENGTH } from '../../shared/room-views.ts';
import { connect } from '../support/client.ts';
import { startServer } from '../support/server.ts';

const WELCOME = [
  '김민수',
  'Zoë Ångström',
  'Nguyễn',
  'مریم\u200cها',
  '🎉',
  '👩‍👩‍👧‍👦'.repeat(MAX_NAME_LENGTH),
  'x'.repeat(MAX_NAME_LENGTH),
  '__proto__',
  '</title><script>go()</script>',
  '"><img src=x> {{base}} $& %s',
];

const REFUSED = {
  empty: '',
  spaces: ' \u3000\u00a0',
  'too long': 'x'.repeat(MAX_NAME_LENGTH + 1),
  'terminal escape': '\u001b[2JAnn',
  'eight-bit escape': '\u009b2JAnn',
  'forged log line': 'Ann\n{"level":60}',
  'carriage return': 'Ann\r',
  null: 'Ann\0',
  'line separator': 'A\u2028B',
  'zero-width only': '\u200b\u200d\u2060\ufeff',
  'Hangul filler': '\u3164\u115f',
  'blank Braille': '\u2800',
  'direction override': 'Ann\u202egpj',
  'direction isolate': '\u2067Ann',
  'half a character': 'Ann\ud83d',
  'pile of accents': `a${'\u0301\u0316'.repeat(15_000)}`,
};

test('names in any script are kept as text, in the room and in its link preview', async () => {
  const server = await startServer();
  const client = await connect(server);
  for (const name of WELCOME) {
    const { room, code } = await client.must('room:create', { name });
    expect(room.players).toMatchObject([{ name }]);
    const page = await (await fetch(`${server.url}r/${code}`)).text();
    const [, title = ''] = /<title>(.*?)<\/title>/.exec(page) ?? [];
    expect(title).not.toMatch(/[<>"]/);
    const entities = { '&lt;': '<', '&gt;': '>', '&quot;': '"', '&amp;': '&' };
    const shown = title.replace(/&\w+;/g, (entity) => entities[entity as keyof typeof entities]);
    expect(shown).toBe(`${name}’s room · Wordrace`);
    expect(server.logged.join()).not.toContain(JSON.stringify(name).slice(1, -1));
  }
});

test('names and titles that cannot be shown honestly are refused, and never logged', async () => {
  const server = await startServer();
  const client = await connect(server);
  const { code } = await client.must('room:create', { name: 'Host' });
  const error = { code: 'bad_request', message: 'A name needs 1 to 32 visible characters.' };
  for (const [kind, name] of Object.entries(REFUSED)) {
    expect(await client.send('room:create', { name }), kind).toMatchObject({ error });
    expect(await client.send('room:join', { code, name }), kind).toMatchObject({ error });
    if (['empty', 'spaces', 'too long'].includes(kind)) continue;
    expect(await client.outcome('room:settings', { title: name }), kind).toBe('bad_request');
  }
  expect(server.logged.join()).not.toContain('Ann');
});
