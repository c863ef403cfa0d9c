import { schema } from '@colyseus/schema';

/** A row is one character for each tile. */
export const Board = schema({ seat: 'uint8', rows: ['string'] });
export const RaceState = schema({ boards: { map: Board } });

export type RaceState = InstanceType<typeof RaceState>;
