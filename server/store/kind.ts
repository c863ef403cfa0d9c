import { decode, editsBetween } from './fields.ts';
import { FORMAT, formatOf, keyOf, requireKnownFormat, versionAfter } from './format.ts';
import type { Job } from './jobs.ts';
import type { Change, Fields, Store } from './store.ts';

/** How one kind of document is stored. */
export interface Kind<State extends object> {
  readonly name: string;
  /** What a document holds before anything is read into it. */
  readonly blank: Partial<State>;
  ttlSeconds(state: State): number;
  /** Whether it is kept for as long as the operator keeps history, if that is longer. */
  isLasting?(state: State): boolean;
  /** By format, the step from it to the next. The result is written back with the next change. */
  readonly upgrades?: Partial<Record<number, (stored: State) => State>>;
  archive?(before: State, after: State): Fields | undefined;
  /** The work that a change calls for. */
  jobs?(before: State, after: State, id: string, now: number): Job[];
  /** Its commits leave the expiry as it is, and are announced to every listener. */
  readonly background?: boolean;
}

export interface Saved<State> {
  readonly state: State;
  /** '' while the document does not exist. */
  readonly version: string;
  /** What the store holds, while that is an older format of `state`. */
  readonly stored?: State;
}

export function blankOf<State extends object>(kind: Kind<State>): Saved<State> {
  return { state: kind.blank as State, version: '' };
}

export async function load<State extends object>(
  store: Store,
  kind: Kind<State>,
  id: string,
  known = blankOf(kind),
): Promise<Saved<State>> {
  const { version, ...fields } = await store.read(keyOf(kind.name, id));
  if (version === undefined) return blankOf(kind);
  requireKnownFormat(version);
  if (formatOf(version) === FORMAT) return { state: decode(fields, known.state), version };
  const stored = decode(fields, blankOf(kind).state);
  return { state: upgraded(kind, stored, formatOf(version)), version, stored };
}

function upgraded<State extends object>(kind: Kind<State>, state: State, format: number): State {
  if (format < FORMAT) return upgraded(kind, kind.upgrades?.[format]?.(state) ?? state, format + 1);
  return state;
}

export async function find<State extends object>(
  store: Store,
  kind: Kind<State>,
  id: string,
): Promise<State | undefined> {
  const { state, version } = await load(store, kind, id);
  if (version === '') return undefined;
  return state;
}

export function changeTo<State extends object>(
  kind: Kind<State>,
  saved: Saved<State>,
  state: State,
  due?: Change['due'],
): Change {
  const { set, remove } = editsBetween(storedPart(saved), state);
  const archive = kind.archive?.(saved.state, state);
  const [expected, version] = [saved.version, versionAfter(saved.version)];
  const [ttlSeconds, background] = [kind.ttlSeconds(state), kind.background];
  return { expected, version, set, remove, ttlSeconds, archive, due, background };
}

/** A blank's values are not in the store, so a document's first write must hold them all. */
function storedPart({ state, version, stored }: Saved<object>): object {
  if (version === '') return {};
  return stored ?? state;
}

/** False if the id is taken. */
export function create<State extends object>(
  store: Store,
  kind: Kind<State>,
  id: string,
  state: State,
): Promise<boolean> {
  return store.commit(keyOf(kind.name, id), changeTo(kind, blankOf(kind), state));
}

/** Edits a document with only a store at hand, and sets no job. Nothing if it does not exist. */
export async function rewrite<State extends object>(
  store: Store,
  kind: Kind<State>,
  id: string,
  edit: (state: State) => State,
): Promise<State | undefined> {
  const saved = await load(store, kind, id);
  if (saved.version === '') return undefined;
  const state = edit(saved.state);
  if (state === saved.state) return state;
  if (await store.commit(keyOf(kind.name, id), changeTo(kind, saved, state))) return state;
  return rewrite(store, kind, id, edit);
}

/** Writes over whatever is there, in whatever format: for a key that no other process writes. */
export async function put<State extends object>(
  store: Store,
  kind: Kind<State>,
  id: string,
  state: State,
): Promise<void> {
  const change = { ...changeTo(kind, blankOf(kind), state), expected: undefined };
  await store.commit(keyOf(kind.name, id), change);
}
