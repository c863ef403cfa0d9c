import { Decoder, type ArraySchema } from '@colyseus/schema';
import { WORD_LENGTH } from '../../shared/game-views.ts';
import { RaceState } from '../servers/colyseus-state.ts';
import type { Witness } from './room.ts';

/** Followed by the id of the structure that the next changes belong to. */
const NEXT_STRUCTURE = 0xff;
/** The header of a row's string, which follows the row's index. */
const ROW = 0xa0 | WORD_LENGTH;

/**
 * Finds the new rows in a room's patches. The library's decoder would cost the generator more than
 * the server spends, so it reads only the full states. In a small room ids and indexes take one
 * byte, and nothing else has either marker's value; a misreading would not get past the ledger.
 */
export class PatchReader {
  private readonly seatsByStructure = new Map<number | undefined, number>();

  constructor(private readonly witness: Witness) {}

  readState(message: Buffer): void {
    const decoder = new Decoder(new RaceState());
    decoder.decode(message, { offset: 1 });
    decoder.state.boards.forEach(({ rows, seat }) => {
      this.seatsByStructure.set(decoder.root.refIds.get(rows as ArraySchema<string>), seat);
    });
  }

  readPatch(viewer: number, message: Buffer): void {
    let seat = NaN;
    for (let at = 1; at < message.length; at++) {
      if (message[at] === NEXT_STRUCTURE) seat = this.seatsByStructure.get(message[++at]) ?? NaN;
      if (message[at] === ROW) this.witness.saw(viewer, seat, message.readUInt8(at - 1) + 1);
    }
  }
}
