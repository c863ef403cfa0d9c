import { signal } from '@preact/signals';
import type { RoomView, RoundView } from '../../../shared/room-views.ts';
import { dailyRound, isRunning, liveRound } from '../../rounds.ts';
import { closeDialog } from '../state/dialog.ts';
import { connection, currentRoom } from '../state/server.ts';
import { isSeated, myGame } from './props.ts';

// Which of a room's rounds is on the screen: the newest thing to start, until the player chooses.

const STILL_NEWS_MS = 15 * 60_000;

export type Tab = 'yesterday' | 'today' | 'live';

export const tab = signal<Tab>('today');

export function showTab(next: Tab): void {
  tab.value = next;
}

export function roundsByTab(room: RoomView): Record<Tab, RoundView | undefined> {
  const yesterday = dailyRound(room, room.today.puzzle - 1);
  return { yesterday, today: dailyRound(room), live: liveRound(room) };
}

/** When this viewer's daily race began: their own game, or for a spectator the latest one. */
function dailyStart(room: RoomView): number {
  const round = dailyRound(room);
  if (isSeated(room)) return myGame(room, round)?.startsAt ?? 0;
  return Math.max(0, ...Object.values(round?.games ?? {}).map((game) => game.startsAt));
}

function tabOnArrival(room: RoomView): Tab {
  const { yesterday, today, live } = roundsByTab(room);
  if (live && isRunning(live)) return 'live';
  if (myGame(room, today)?.status === 'playing') return 'today';
  const recently = Math.max(dailyStart(room), connection.now() - STILL_NEWS_MS);
  if (live && live.startsAt > recently) return 'live';
  const unfinished = myGame(room, yesterday);
  if (unfinished?.status === 'playing' && unfinished.turn > 0 && !dailyStart(room))
    return 'yesterday';
  return 'today';
}

function tabAfter(before: RoomView, room: RoomView): Tab | undefined {
  const { yesterday, live } = roundsByTab(room);
  if (live && live.id !== liveRound(before)?.id) return 'live';
  const isBusy = live && isRunning(live) && myGame(room, live)?.status !== 'won';
  if (dailyStart(room) > dailyStart(before) && !isBusy) return 'today';
  // At midnight a game in hand stays on the screen, under its new name.
  const wasGuessing = tab.peek() === 'today' && myGame(room, yesterday)?.status === 'playing';
  if (room.today.puzzle > before.today.puzzle && wasGuessing) return 'yesterday';
  return undefined;
}

let before: RoomView | undefined;

function follow(room: RoomView | undefined): void {
  const previous = before;
  before = room;
  if (!room) return;
  if (previous?.watchCode !== room.watchCode) return showTab(tabOnArrival(room));
  const next = tabAfter(previous, room);
  if (!next) return;
  showTab(next);
  // A race must not start behind a dialog.
  if (myGame(room, roundsByTab(room)[next])?.turn === 0) closeDialog();
}

currentRoom.subscribe(follow);
