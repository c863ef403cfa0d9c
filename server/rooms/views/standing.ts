import { NO_STANDING, type Places, type Standing } from '../../../shared/outcome-views.ts';
import { STANDING_PARTS, type StandingChange } from '../../../shared/outcome-views.ts';
import { type RoomUpdate, TOP_FIVE } from '../../../shared/room-views.ts';
import { byId } from '../../base/objects.ts';
import { seesEveryRow } from '../history/shown.ts';
import { resultOf } from '../outcome/outcome.ts';
import type { Room } from '../room.ts';
import type { Round } from '../round.ts';
import { withoutRound } from '../rounds.ts';

// How much of a round's standing a viewer is sent, and what an update says of it.

type Part = Record<string, number | true>;
type Reader = (room: Room, round: Round) => Standing;

function mapParts(
  standing: Standing,
  change: (part: Part, name: keyof Standing) => Part,
): Standing {
  const parts = STANDING_PARTS.map((name) => [name, change(standing[name], name)] as const);
  return { ...NO_STANDING, ...Object.fromEntries(parts) };
}

function holdsBack({ info }: Room): boolean {
  return Boolean(info.topFive || info.clean);
}

/** A classroom, or a room that shows only its top five, names nobody as awaited, for that would name the slowest. */
function sharedStanding(room: Room, round: Round): Standing {
  const { standing } = resultOf(room, round);
  if (!holdsBack(room)) return standing;
  if (!room.info.topFive) return { ...standing, awaited: {} };
  const top = (part: Part): Part =>
    Object.fromEntries(Object.entries(part as Places).filter(([, place]) => place <= TOP_FIVE));
  return { ...mapParts(standing, top), awaited: {} };
}

function ownStanding(room: Room, round: Round, playerId: string): Standing {
  const { standing } = resultOf(room, round);
  const seesAll = room.info.topFive && seesEveryRow(room, playerId);
  return mapParts(standing, (part, name) => {
    // A teacher's screen may be projected.
    if (seesAll && !(name === 'awaited' && room.info.clean)) return part;
    const own = part[playerId];
    if (own === undefined) return {};
    return { [playerId]: own };
  });
}

/** A player always knows where they stand themselves, and the owner where everyone does. */
export function viewStanding(room: Room, round: Round, playerId?: string): Standing {
  const shared = sharedStanding(room, round);
  if (!holdsBack(room) || playerId === undefined) return shared;
  const own = ownStanding(room, round, playerId);
  return mapParts(shared, (part, name) => ({ ...part, ...own[name] }));
}

function partChange(before: Part, after: Part): Record<string, Part[string] | null> | undefined {
  if (before === after) return undefined;
  let change: ReturnType<typeof partChange>;
  for (const id in before) if (!(id in after)) (change ??= byId())[id] = null;
  for (const id in after) if (before[id] !== after[id]) (change ??= byId())[id] = after[id] ?? null;
  return change;
}

function changeIn(round: Round, before: Standing, after: Standing): StandingChange[] {
  const parts = STANDING_PARTS.map(
    (name) => [name, partChange(before[name], after[name])] as const,
  );
  const changed = parts.filter(([, change]) => change);
  if (changed.length === 0) return [];
  return [{ round: round.id, ...Object.fromEntries(changed) }];
}

/** `known` is the room as the viewer has it, without the rounds that they are sent afresh. */
export function standingChanges(
  known: Room,
  room: Room,
  read: Reader = sharedStanding,
): StandingChange[] {
  const changes: StandingChange[] = [];
  for (const round of room.rounds.values()) {
    const earlier = known.rounds.get(round.id);
    const before = (earlier && read(known, earlier)) ?? NO_STANDING;
    const after = read(room, round);
    if (before !== after) changes.push(...changeIn(round, before, after));
  }
  return changes;
}

/** What the shared changes leave out. */
export function ownStandingChanges(
  before: Room,
  room: Room,
  playerId: string | undefined,
  { removed }: RoomUpdate,
): StandingChange[] {
  if (!holdsBack(room) || playerId === undefined) return [];
  const known = removed?.reduce(withoutRound, before) ?? before;
  return standingChanges(known, room, (state, round) => ownStanding(state, round, playerId));
}
