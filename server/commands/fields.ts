import * as z from 'zod';
import type { Command, Payload } from '../../shared/protocol.ts';

// The parts that many payloads share.

export const id = z.string().max(64);
export const language = z.string().max(16).optional();
export const flag = z.boolean().optional();
export const nothing = z.object({});

export type Schemas<Some extends Command> = { [C in Some]: z.ZodType<Payload<C>> };
