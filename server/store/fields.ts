import { changedRows, removedIds, type Table } from '../table.ts';
import type { Change, Fields } from './store.ts';

// A state is an object of tables and plain values. Each row of a table is stored in a field of its
// own, `table:id`, and each plain value under its name, so a write holds only what changed.

export type Edits = Pick<Change, 'set' | 'remove'>;
type Parts = Record<string, unknown>;

const NO_ROWS: Table<unknown> = new Map();

export function editsBetween(before: object, after: object): Edits {
  const edits: Edits = { set: {}, remove: [] };
  for (const [name, part] of Object.entries(after)) {
    const old = (before as Parts)[name];
    if (part !== old) notePart(edits, name, old, part);
  }
  return edits;
}

function notePart(edits: Edits, name: string, old: unknown, part: unknown): void {
  if (!(part instanceof Map)) {
    edits.set[name] = JSON.stringify(part);
    return;
  }
  const before = (old ?? NO_ROWS) as Table<unknown>;
  for (const [id, row] of changedRows(before, part))
    edits.set[`${name}:${id}`] = JSON.stringify(row);
  for (const id of removedIds(before, part)) edits.remove.push(`${name}:${id}`);
}

export function applyEdits<State extends object>(state: State, { set, remove }: Edits): State {
  const next = { ...state } as Parts;
  const tableToEdit = (name: string): Map<string, unknown> => {
    if (next[name] === (state as Parts)[name]) next[name] = new Map(next[name] as Table<unknown>);
    return next[name] as Map<string, unknown>;
  };
  for (const [field, json] of Object.entries(set)) {
    const [name, id] = splitField(field);
    if (id === undefined) next[name] = JSON.parse(json);
    if (id !== undefined) tableToEdit(name).set(id, JSON.parse(json));
  }
  for (const [name, id = ''] of remove.map(splitField)) tableToEdit(name).delete(id);
  return next as State;
}

function splitField(field: string): [name: string, id?: string] {
  return field.split(':') as [string, string?];
}

function isRow(field: string): boolean {
  return field.includes(':');
}

/** The state that `fields` hold, sharing every unchanged row with `known`. */
export function decode<State extends object>(fields: Fields, known: State): State {
  const knownFields = editsBetween({}, known).set;
  const changed = Object.entries(fields).filter(([field, json]) => knownFields[field] !== json);
  const remove = Object.keys(knownFields).filter((field) => isRow(field) && !(field in fields));
  return applyEdits(known, { set: Object.fromEntries(changed), remove });
}
