import type { Home } from '../../../shared/history-views.ts';
import type { RoundOptions } from '../../../shared/room-views.ts';
import { t } from '../messages/messages.ts';
import { showTab } from '../room/tab.ts';
import { hardMode, playerName, timeZone } from '../state/preferences.ts';
import { navigate } from '../state/route.ts';
import { connection, unlessRefused } from '../state/server.ts';
import { remembered } from '../state/storage.ts';

/** The room in which this device plays alone. It is used again until a friend joins it. */
const soloCode = remembered('solo', '');

export function isSoloRoom({ code, players }: Home['rooms'][number]): boolean {
  return code === soloCode.value && players.length === 1;
}

export async function createRoom(name: string): Promise<void> {
  const created = unlessRefused(await connection.enter('room:create', { name, timeZone }));
  if (!created) return;
  playerName.value = name;
  navigate(`r/${created.code}`);
}

async function enterSoloRoom(): Promise<string | undefined> {
  const [code, name] = [soloCode.value, playerName.value || t().defaultName];
  const known = code !== '' && (await connection.send('room:peek', { code }));
  if (known && known.ok && known.seatedAs && known.summary.players.length === 1) {
    return unlessRefused(await connection.enter('room:join', { code, name }))?.room.code;
  }
  return unlessRefused(await connection.enter('room:create', { name, timeZone }))?.code;
}

export async function playAlone(mode: 'daily' | 'hangman'): Promise<void> {
  const code = await enterSoloRoom();
  if (!code) return;
  soloCode.value = code;
  const hard = mode === 'daily' && hardMode.value;
  const options: RoundOptions = { mode, hard, alone: true, countdownSeconds: 0 };
  const reply = await connection.send('round:start', options);
  // A run left unfinished is simply taken up again.
  if (!reply.ok && reply.error.code !== 'round_in_progress') return unlessRefused<never>(reply);
  await connection.sync();
  showTab(({ daily: 'today', hangman: 'live' } as const)[mode]);
  navigate(`r/${code}`);
}
