import type { Home } from '../../../shared/history-views.ts';
import { parseRoomPath, tidyCode } from '../../../shared/room-links.ts';
import type { RoomView } from '../../../shared/room-views.ts';
import { liveRound } from '../../rounds.ts';
import { t } from '../messages/messages.ts';
import { myGame } from '../room/props.ts';
import { showTab } from '../room/tab.ts';
import { showToast } from '../state/notices.ts';
import { hardMode, playerName, timeZone } from '../state/preferences.ts';
import { navigate } from '../state/route.ts';
import { connection, request, unlessRefused } from '../state/server.ts';
import { remembered } from '../state/storage.ts';

const TABS = { daily: 'today', hangman: 'live' } as const;
const SIGNS_OF_A_TYPO = ['room_not_found', 'bad_request'];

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

/** Takes a whole link as gladly as a code. A mistyped one stays in its field, to be put right. */
export async function goToRoom(typed: string): Promise<void> {
  const code = parseRoomPath(typed.trim().replace(/[?#].*/, ''))?.code ?? tidyCode(typed);
  if (!code) return;
  const reply = await connection.send('room:peek', { code });
  if (!reply.ok && SIGNS_OF_A_TYPO.includes(reply.error.code)) return showToast(t().wrongCode);
  navigate(`r/${encodeURIComponent(code)}`);
}

async function enterSoloRoom(): Promise<RoomView | undefined> {
  const [code, name] = [soloCode.value, playerName.value || t().defaultName];
  const known = code !== '' && (await connection.send('room:peek', { code }));
  if (known && known.ok && known.seatedAs && known.summary.players.length === 1) {
    return unlessRefused(await connection.enter('room:join', { code, name }))?.room;
  }
  return unlessRefused(await connection.enter('room:create', { name, timeZone }))?.room;
}

/** A run that was left unfinished is taken up again. */
async function begin(mode: 'daily' | 'hangman', room: RoomView): Promise<boolean> {
  if (mode === 'hangman' && myGame(room, liveRound(room))?.status === 'playing') return true;
  const hard = mode === 'daily' && hardMode.value;
  const started = await request('round:start', { mode, hard, alone: true, countdownSeconds: 0 });
  await connection.sync();
  return started !== undefined;
}

export async function playAlone(mode: 'daily' | 'hangman'): Promise<void> {
  const room = await enterSoloRoom();
  if (!room?.code) return;
  soloCode.value = room.code;
  if (!(await begin(mode, room))) return;
  showTab(TABS[mode]);
  navigate(`r/${room.code}`);
}
