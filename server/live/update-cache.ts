import { wireError, type WireError } from '../../shared/errors.ts';
import type { TalkChange } from '../../shared/notes.ts';
import type { RoomUpdate } from '../../shared/room-views.ts';
import type { Viewer } from '../rooms/contests/contest.ts';
import { joinCodeOf, type Room, type RoomInfo } from '../rooms/room.ts';
import { viewRequests } from '../rooms/seats/requests.ts';
import { challengeUpdate } from '../rooms/views/challenges.ts';
import { openedChanges, withLists } from '../rooms/views/opened.ts';
import { ownChanges } from '../rooms/views/game-changes.ts';
import { openedBy, viewHeader, type VisibleRoom } from '../rooms/views/snapshot.ts';
import { ownStandingChanges } from '../rooms/views/standing.ts';
import { talkChanges } from '../rooms/views/talk.ts';
import { hidesChange, sharedUpdate } from '../rooms/views/update.ts';
import {
  isSameAudience,
  isSameVisibility,
  type Visibility,
  visibilityOf,
} from '../rooms/views/visibility.ts';
import { Packet } from './packets.ts';

let cachesMade = 0;

/** What a member was last sent. Revisions can repeat, so it names the cache that it came from. */
export interface LastSent extends VisibleRoom {
  readonly cacheNumber: number;
}

/** A connection in a room. */
export interface Member extends Viewer {
  /** Updates begin after its first snapshot. */
  lastSent?: LastSent;
  send(packet: Packet): void;
  eject(reason: WireError): void;
}

interface Shared {
  readonly before: LastSent;
  readonly after: LastSent;
  readonly update: RoomUpdate;
  readonly packet: Packet;
  readonly isHidden: boolean;
}

interface Delivery {
  readonly before: LastSent;
  readonly after: LastSent;
  readonly news?: Packet;
  readonly update?: Packet;
  /** The news and the update together. */
  readonly packet?: Packet;
}

/** One committed state of a room, and the updates that lead to it, each encoded only once. */
export class UpdateCache {
  private readonly number = ++cachesMade;
  private shared: Shared[] = [];
  private delivery?: Delivery;
  private readonly forSpectators: LastSent[] = [];

  constructor(
    private readonly room: Room,
    private readonly revision: number,
  ) {}

  /** Spectators who may see the same things share one object, which saves a crowd's allocations. */
  visibleTo(member: Member): LastSent {
    const visibility = unlessSame(visibilityOf(this.room, member), member.lastSent?.visibility);
    if (member.role === 'player') return this.seenWith(visibility);
    for (const known of this.forSpectators)
      if (isSameAudience(known.visibility, visibility)) return known;
    const seen = this.seenWith(visibility);
    this.forSpectators.push(seen);
    return seen;
  }

  /** Sends what the member has not seen, after any `news`. */
  sendTo(member: Member, news?: Packet): void {
    const before = member.lastSent;
    if (!before || before.cacheNumber >= this.number) return news && member.send(news);
    const reason = this.reasonToEject(member, before.room.info);
    if (reason) return member.eject(reason);
    const after = this.visibleTo(member);
    const { update, packet } = this.deliveryOf(before, after, news);
    if (update) member.lastSent = after;
    if (packet) member.send(packet);
  }

  /** Updates that are kept after sending would survive into the heap's slow, old generation. */
  dropUpdates(): void {
    this.shared = [];
    this.delivery = undefined;
  }

  private seenWith(visibility: Visibility): LastSent {
    return { room: this.room, revision: this.revision, cacheNumber: this.number, visibility };
  }

  /** One spectator after another is due the very same bytes. */
  private deliveryOf(before: LastSent, after: LastSent, news?: Packet): Delivery {
    const last = this.delivery;
    if (last?.before === before && last.after === after && last.news === news) return last;
    const update = this.updateBetween(before, after);
    const packet = (update && news?.followedBy(update)) ?? update ?? news;
    return (this.delivery = { before, after, news, update, packet });
  }

  private updateBetween(before: LastSent, after: LastSent): Packet | undefined {
    const challenges = challengeUpdate(before.room, after.room, after.visibility.playerId);
    const packet = this.packetBetween(before, after, challenges !== undefined);
    if (!challenges || !packet) return packet;
    return Packet.of('challenge:update', challenges).followedBy(packet);
  }

  private reasonToEject({ playerId, role }: Viewer, known: RoomInfo): WireError | undefined {
    if (role === 'spectator' && this.hasNewLink(known)) return wireError('room_not_found');
    if (this.room.seats.has(playerId)) return undefined;
    if (this.room.info.kicked.includes(playerId)) return wireError('kicked');
    if (role === 'player') return wireError('not_in_room');
    return undefined;
  }

  /** Spectators may have come by the link that was replaced. Those who did not can come back. */
  private hasNewLink({ watchCode, joinCode }: RoomInfo): boolean {
    return watchCode !== this.room.info.watchCode || joinCode !== this.room.info.joinCode;
  }

  /** Even an empty update would tell that a rival team has voted, so none is sent. */
  private packetBetween(before: LastSent, after: LastSent, isDue: boolean): Packet | undefined {
    const { update, packet: common, isHidden } = this.sharedBetween(before, after);
    const own = ownParts(before, after, update);
    const opened = openedChanges(before, after);
    if (opened) return Packet.of('room:update', withLists({ ...update, ...own }, opened));
    if (own.header) return Packet.of('room:update', { ...update, ...own });
    if (Object.keys(own).length > 0) return common.withFields(own);
    if (!isDue && isHidden) return undefined;
    return common;
  }

  private sharedBetween(before: LastSent, after: LastSent): Shared {
    for (const shared of this.shared) if (fits(shared, before, after)) return shared;
    return this.share(before, after);
  }

  private share(before: LastSent, after: LastSent): Shared {
    const update = sharedUpdate(before, after);
    const packet = Packet.of('room:update', update);
    const shared = { before, after, update, packet, isHidden: hidesChange(before, after, update) };
    this.shared.push(shared);
    return shared;
  }
}

function fits(shared: Shared, before: LastSent, after: LastSent): boolean {
  return (
    shared.before.cacheNumber === before.cacheNumber &&
    isSameAudience(shared.before.visibility, before.visibility) &&
    isSameAudience(shared.after.visibility, after.visibility)
  );
}

/** What is kept outlives the heap's young generation, so the old object is kept if it will do. */
function unlessSame(fresh: Visibility, known?: Visibility): Visibility {
  if (known && isSameVisibility(fresh, known)) return known;
  return fresh;
}

/** What one viewer is sent beside their audience's part. */
function ownParts(before: LastSent, after: LastSent, shared: RoomUpdate): Partial<RoomUpdate> {
  const { room, visibility } = after;
  const { playerId } = visibility;
  const own: Partial<RoomUpdate> = {};
  if (playerId && room.info.joinCode !== before.room.info.joinCode) own.code = joinCodeOf(room);
  if (needsOwnHeader(before, after, shared)) own.header = viewHeader(room, visibility);
  const standings = ownStandingChanges(before.room, room, playerId, shared);
  if (standings.length > 0) own.myStandings = standings;
  const mine = ownChanges(before, after, shared);
  if (mine.length > 0) own.mine = mine;
  const talk = ownTalk(before, after);
  if (talk.length > 0) own.talk = talk;
  return own;
}

/** An audience's header holds no request for a seat. */
function needsOwnHeader(before: LastSent, after: LastSent, shared: RoomUpdate): boolean {
  const isDue = shared.header || before.visibility.unconfirmed !== after.visibility.unconfirmed;
  return Boolean(isDue) && viewRequests(after.room, after.visibility).length > 0;
}

function ownTalk(before: LastSent, after: LastSent): TalkChange[] {
  if (!after.visibility.playerId || before.room.notes.size + after.room.notes.size === 0) return [];
  return [...talkChanges(before, after), ...talkChanges(openedBy(before), openedBy(after))];
}
