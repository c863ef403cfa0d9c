import { Refusal } from '../../shared/errors.ts';
import { keepTrying } from '../keep-trying.ts';
import { withoutProcesses } from '../rooms/presence.ts';
import type { Room } from '../rooms/room.ts';
import type { Services } from '../services.ts';
import type { Member } from './feed.ts';
import { OpenRoom } from './open-room.ts';
import { Pace } from './pace.ts';

const RETRY_MS = 1_000;

interface Tenancy {
  room: OpenRoom;
  opening: Promise<void>;
  holders: number;
}

/** Opens a room when its first holder arrives in this process, and closes it after its last. */
export class OpenRooms {
  private readonly tenancies = new Map<string, Tenancy>();
  private readonly pace = new Pace();
  private closed = false;

  constructor(private readonly services: Services) {}

  get size(): number {
    return this.tenancies.size;
  }

  /** A look at a room without opening it. Nobody may have been there to bury a dead process. */
  async glance(code: string): Promise<Room | undefined> {
    const open = this.tenancies.get(code)?.room;
    if (open?.hasMembers) return open.state;
    const { directory, heartbeat, clock } = this.services;
    const room = await directory.find(code);
    return room && withoutProcesses(room, await heartbeat.deadAmong(room.presence.keys()), clock());
  }

  /** Holds a room open for one piece of work. */
  async use<Result>(code: string, work: (room: OpenRoom) => Promise<Result>): Promise<Result> {
    const tenancy = this.tenancies.get(code) ?? this.open(code);
    tenancy.holders++;
    try {
      await tenancy.opening;
      return await work(tenancy.room);
    } finally {
      this.release(code);
    }
  }

  /** A member holds their room open until they are dismissed. Call this from within `use`. */
  admit(room: OpenRoom, member: Member): void {
    const tenancy = this.tenancies.get(room.code);
    if (tenancy) tenancy.holders++;
    room.add(member);
  }

  async dismiss(room: OpenRoom, member: Member): Promise<void> {
    room.remove(member);
    await this.recordDeparture(room);
    this.release(room.code);
  }

  /** Records no departures: the players are about to come back to another process. */
  close(): void {
    this.closed = true;
    for (const { room } of this.tenancies.values()) room.close();
    this.tenancies.clear();
  }

  /** Waits out an outage of the store; giving up would leave the player online for ever. */
  private recordDeparture(room: OpenRoom): Promise<void> {
    const record = (): Promise<unknown> =>
      room.refresh().catch((error: unknown) => {
        if (!(error instanceof Refusal)) throw error;
      });
    return keepTrying(record, { everyMs: RETRY_MS, isWanted: () => !this.closed });
  }

  private open(code: string): Tenancy {
    const room = new OpenRoom(this.services, code, this.pace);
    const tenancy = { room, opening: room.open(), holders: 0 };
    this.tenancies.set(code, tenancy);
    return tenancy;
  }

  private release(code: string): void {
    const tenancy = this.tenancies.get(code);
    if (!tenancy || --tenancy.holders > 0) return;
    this.tenancies.delete(code);
    tenancy.room.close();
  }
}
