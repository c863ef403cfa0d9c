import { wireError, type WireError } from '../../shared/errors.ts';
import type { RoomUpdate } from '../../shared/room-views.ts';
import { perspectiveOf, type Viewer } from '../rooms/perspective.ts';
import type { Room } from '../rooms/room.ts';
import { audienceOf, ownChanges, sharedUpdate } from '../rooms/update.ts';
import type { Scene } from '../rooms/view.ts';
import type { Member } from './feed.ts';
import { Packet } from './packets.ts';

let editions = 0;

/** A scene that remembers which edition it is from. Revisions can repeat; editions cannot. */
export interface Seen extends Scene {
  readonly edition: number;
}

interface Shared {
  readonly update: RoomUpdate;
  readonly packet: Packet;
}

/** One committed state of a room, and the updates that lead to it, each encoded only once. */
export class Edition {
  private readonly number = ++editions;
  private readonly shared = new Map<string, Shared>();
  private readonly spectatorScenes = new Map<string, Seen>();

  constructor(
    private readonly room: Room,
    private readonly revision: number,
  ) {}

  /** A crowd of spectators shares its scenes, which would otherwise be most of its garbage. */
  sceneFor(viewer: Viewer): Seen {
    const { room, revision, number: edition } = this;
    const scene = { room, revision, edition, perspective: perspectiveOf(room, viewer) };
    if (viewer.role === 'player') return scene;
    const audience = scene.perspective.revealed.join();
    if (!this.spectatorScenes.has(audience)) this.spectatorScenes.set(audience, scene);
    return this.spectatorScenes.get(audience) ?? scene;
  }

  sendTo(member: Member): void {
    const before = member.seen;
    if (!before || before.edition >= this.number) return;
    const dismissal = this.dismissalOf(member);
    if (dismissal) return member.eject(dismissal);
    member.seen = this.sceneFor(member);
    member.send(this.packetBetween(before, member.seen));
  }

  /** Once they are sent, updates should die young: kept, they bring on a full collection. */
  dropUpdates(): void {
    this.shared.clear();
  }

  private dismissalOf({ playerId, role }: Viewer): WireError | undefined {
    if (this.room.seats.has(playerId)) return undefined;
    if (this.room.info.kicked.includes(playerId)) return wireError('kicked');
    if (role === 'player') return wireError('not_in_room');
    return undefined;
  }

  private packetBetween(before: Seen, after: Seen): Packet {
    const key = `${before.edition} ${audienceOf(before, after)}`;
    const { update, packet } = this.shared.get(key) ?? this.share(key, sharedUpdate(before, after));
    const mine = ownChanges(before, after, update);
    if (mine.length === 0) return packet;
    return packet.withField('mine', mine);
  }

  private share(key: string, update: RoomUpdate): Shared {
    const shared = { update, packet: Packet.of('room:update', update) };
    this.shared.set(key, shared);
    return shared;
  }
}
