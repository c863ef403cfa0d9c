import { DAY_MS } from '../../shared/puzzle-dates.ts';
import type { NewDevice } from '../../shared/devices.ts';
import { refuse } from '../../shared/errors.ts';

// The devices that a player is signed in on. The player's record alone decides which they are.

/** Counted apart, so that no owner's word can push out one of the player's own devices. */
export const MOST_SIGN_INS = { confirmed: 30, unconfirmed: 10 };
const NEWS_KEPT = 10;

/** This type is also the stored format. */
export interface SignIn extends NewDevice {
  readonly addedAt?: number;
  readonly lastSeen: number;
  /** Set until it is confirmed: the rooms whose owners let it in, by their keys. */
  readonly rooms?: readonly string[];
  /** The devices added since this one last listed them. */
  readonly news?: readonly NewDevice[];
}

/** A device that is being let in: by a room's owner if there is a `room`, and else for good. */
export interface Admission extends NewDevice {
  readonly room?: string;
  /** The device that approved it, which needs no telling. */
  readonly by?: string;
}

interface SignedIn {
  readonly signIns: readonly SignIn[] | null;
  readonly lastSeen: number;
}

/** A player begins with one device, whose id is their own. */
export function signInsOf({ signIns, lastSeen }: SignedIn, playerId: string): readonly SignIn[] {
  return signIns ?? [{ id: playerId, label: '', lastSeen: lastSeen * DAY_MS }];
}

export function signInOf(record: SignedIn, playerId: string, id: string): SignIn | undefined {
  for (const signIn of signInsOf(record, playerId)) if (signIn.id === id) return signIn;
}

export function requireSignIn(all: readonly SignIn[], id: string): SignIn {
  const found = all.find((each) => each.id === id);
  return found ?? refuse('bad_request', { field: 'device', reason: 'not one of your devices' });
}

export function withAdmitted(
  all: readonly SignIn[],
  admission: Admission,
  now: number,
): readonly SignIn[] {
  const { id, label, room, by } = admission;
  if (all.some((each) => each.id === id)) return withWiderReach(all, admission);
  const tell = (each: SignIn): SignIn => {
    if (each.rooms || each.id === by) return each;
    return { ...each, news: [...(each.news ?? []), { id, label }].slice(-NEWS_KEPT) };
  };
  const added = { id, label, addedAt: now, lastSeen: now };
  if (room) return withinLimit([...all.map(tell), { ...added, rooms: [room] }], id);
  return withinLimit([...all.map(tell), added], id);
}

function withWiderReach(all: readonly SignIn[], { id, room }: Admission): readonly SignIn[] {
  if (!room) return withConfirmed(all, id);
  const { rooms } = requireSignIn(all, id);
  if (!rooms) return all;
  return withChange(all, id, { rooms: [...new Set([...rooms, room])] });
}

export function withConfirmed(all: readonly SignIn[], id: string): readonly SignIn[] {
  if (!requireSignIn(all, id).rooms) return all;
  return withinLimit(withChange(all, id, { rooms: undefined }), id);
}

/** A chat app's browser forgets its token, so the device that was used longest ago makes way. */
function withinLimit(all: readonly SignIn[], newest: string): readonly SignIn[] {
  const byUse = all.filter(({ id }) => id !== newest).sort((a, b) => b.lastSeen - a.lastSeen);
  const latestFirst = [requireSignIn(all, newest), ...byUse];
  const spare = [
    ...latestFirst.filter(({ rooms }) => !rooms).slice(MOST_SIGN_INS.confirmed),
    ...latestFirst.filter(({ rooms }) => rooms).slice(MOST_SIGN_INS.unconfirmed),
  ];
  return all.filter((each) => !spare.includes(each));
}

export function withChange(
  all: readonly SignIn[],
  id: string,
  change: Partial<SignIn>,
): readonly SignIn[] {
  return all.map((each) => {
    if (each.id !== id) return each;
    return { ...each, ...change };
  });
}

/** Changes at most once a day. */
export function noteUse<R extends SignedIn>(
  record: R,
  playerId: string,
  { id, label }: NewDevice,
  now: number,
): R {
  const known = signInOf(record, playerId, id);
  const dayOf = (time: number): number => Math.floor(time / DAY_MS);
  if (!known) return record;
  if ((known.label || !label) && dayOf(known.lastSeen) === dayOf(now)) return record;
  const signIns = withChange(signInsOf(record, playerId), id, { label, lastSeen: now });
  return { ...record, signIns };
}

/** After a deletion, the first token may begin again as its player, unless it was signed out. */
export function signInsAfterDeletion({ signIns }: SignedIn): SignedIn['signIns'] {
  if (!signIns || signIns.some(({ addedAt }) => addedAt === undefined)) return null;
  return [];
}
