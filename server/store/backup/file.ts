import * as z from 'zod';
import { StartupError } from '../../base/startup-error.ts';
import { FORMAT } from '../format.ts';
import { isDocumentKey, OWN_KEYS } from '../keys.ts';

// A backup is gzipped lines of JSON: a header, then documents and jobs, then a count of those.

/** The shape of these lines. `FORMAT` is that of the values in them. */
export const LAYOUT = 1;
const LONGEST_LINE = 32_000_000;

const fields = z.record(z.string(), z.string());

const headerSchema = z.object({
  wordrace: z.literal('backup'),
  layout: z.int(),
  format: z.int(),
  madeAt: z.int().min(0).max(8.64e15),
});

/** A document with its archive, or a part of a large one. */
const pieceSchema = z.strictObject({
  key: z.string().max(1_000).startsWith(OWN_KEYS).refine(isDocumentKey),
  /** Counted from 0. A document that begins again replaces what came before. */
  part: z.int().min(0),
  version: z.string().min(1),
  expiresAt: z.int(),
  set: fields,
  archive: fields.optional(),
});

const lineSchema = z.union([
  pieceSchema,
  z.strictObject({ jobs: z.record(z.string().max(1_000), z.number()) }),
  z.strictObject({ end: z.int() }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Piece = z.infer<typeof pieceSchema>;
export type Line = z.infer<typeof lineSchema>;

/** Its message completes a sentence that begins with the file's name. */
export class BadBackup extends StartupError {}

export function parseHeader(text: string): Header {
  const { data: header } = headerSchema.safeParse(jsonIn(text));
  if (!header) throw new BadBackup('is not a file that wordrace backup wrote');
  if (header.layout > LAYOUT || header.format > FORMAT) refuseLaterRelease();
  return header;
}

export function parseLine(text: string): Line {
  const { data: line } = lineSchema.safeParse(jsonIn(text));
  if (!line) throw new BadBackup('is damaged');
  if ('key' in line && parseInt(line.version) > FORMAT) refuseLaterRelease();
  return line;
}

function refuseLaterRelease(): never {
  throw new BadBackup('is from a later release of Wordrace, which is needed to restore it');
}

function jsonIn(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Unlike readline, this reads no further ahead than it is asked to, and limits a line. */
export async function* linesIn(chunks: AsyncIterable<string>): AsyncGenerator<string> {
  let unfinished = '';
  for await (const chunk of chunks) {
    const lines = chunk.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    if (unfinished.length > LONGEST_LINE) throw new BadBackup('is damaged');
    yield* lines;
  }
  if (unfinished !== '') yield unfinished;
}
