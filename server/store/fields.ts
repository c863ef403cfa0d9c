import { changedRows, removedIds, type Table } from '../base/table.ts';
import type { Change, Fields } from './store.ts';

// A state is an object of tables and plain values. Each row of a table is stored in a field of its
// own, `table:id`, and each plain value under its name, so a write holds only what changed.

export type Edits = Pick<Change, 'set' | 'remove'>;
type Parts = Record<string, unknown>;

const NO_ROWS: Table<unknown> = new Map();

export function editsBetween(before: object, after: object): Edits {
  const edits: Edits = { set: [], remove: [] };
  for (const name in after) {
    const old = (before as Parts)[name];
    const part = (after as Parts)[name];
    if (part !== old) notePart(edits, name, old, part);
  }
  for (const name in before)
    if (!(name in after)) noteDropped(edits, name, (before as Parts)[name]);
  return edits;
}

/** Only an upgrade drops a value or a table. */
function noteDropped(edits: Edits, name: string, old: unknown): void {
  if (old instanceof Map) return notePart(edits, name, old, NO_ROWS);
  edits.remove.push(name);
}

function notePart(edits: Edits, name: string, old: unknown, part: unknown): void {
  if (!(part instanceof Map)) return void edits.set.push([name, JSON.stringify(part)]);
  const before = (old ?? NO_ROWS) as Table<unknown>;
  for (const [id, row] of changedRows(before, part))
    edits.set.push([`${name}:${id}`, JSON.stringify(row)]);
  for (const id of removedIds(before, part)) edits.remove.push(`${name}:${id}`);
}

export function applyEdits<State extends object>(state: State, { set, remove }: Edits): State {
  const next = { ...state } as Parts;
  const tableOf = (field: string): Map<string, unknown> => {
    const name = field.slice(0, field.indexOf(':'));
    if (next[name] === (state as Parts)[name]) next[name] = new Map(next[name] as Table<unknown>);
    return next[name] as Map<string, unknown>;
  };
  for (const [name, json] of set.filter(([each]) => !isRow(each))) next[name] = JSON.parse(json);
  for (const [field, json] of set.filter(([each]) => isRow(each))) {
    tableOf(field).set(rowId(field), JSON.parse(json));
  }
  for (const field of remove) tableOf(field).delete(rowId(field));
  return next as State;
}

function isRow(field: string): boolean {
  return field.includes(':');
}

/** An id may have colons of its own. */
function rowId(field: string): string {
  return field.slice(field.indexOf(':') + 1);
}

/** The state that `fields` hold, sharing every unchanged row with `known`. */
export function decode<State extends object>(fields: Fields, known: State): State {
  const knownFields = new Map(editsBetween({}, known).set);
  const set = Object.entries(fields).filter(([field, json]) => knownFields.get(field) !== json);
  const remove = [...knownFields.keys()].filter((field) => isRow(field) && !(field in fields));
  return applyEdits(known, { set, remove });
}
