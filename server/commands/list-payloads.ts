import * as z from 'zod';
import type { ListCommands } from '../../shared/list-commands.ts';
import { MAX_LIST_NAME_LENGTH, MAX_SEPARATOR_LENGTH } from '../../shared/word-lists.ts';
import { isShowable, tidyText } from '../base/user-text.ts';
import { flag, id, type Schemas } from './fields.ts';

const name = z
  .string()
  .max(1000)
  .transform(tidyText)
  .refine((text) => text === '' || isShowable(text, MAX_LIST_NAME_LENGTH), {
    error: `at most ${MAX_LIST_NAME_LENGTH} printable characters`,
  });
const aReport = z.object({ report: id.optional() });

const column = z.int().min(-1).max(1000);
const separator = z.string().max(MAX_SEPARATOR_LENGTH);
const layout = z
  .object({ separator, rowSeparator: separator.min(1), word: column, clue: column })
  .extend({ heading: z.boolean() })
  .partial();
const source = z.object({
  text: z.string().nullish(),
  layout: layout.optional(),
  rows: z.array(z.tuple([z.string(), z.string().optional()])).optional(),
  accents: flag,
});

export const LIST_SCHEMAS: Schemas<keyof ListCommands> = {
  'room:preview-words': source,
  'room:words': source.extend({ list: id.optional(), name: name.optional() }),
  'room:report': aReport,
  'room:practice': aReport,
};
