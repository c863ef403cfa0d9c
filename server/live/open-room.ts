import type { ErrorDetail } from '../../shared/error-messages.ts';
import { refuse, wireError } from '../../shared/errors.ts';
import {
  MAX_SEATS,
  type MergedReaction,
  type Notice,
  type Reaction,
  type RoomView,
} from '../../shared/room-views.ts';
import { afterRest, Turns } from '../base/turns.ts';
import { ROOM, tagOf } from '../records/rooms.ts';
import { afterOutages } from '../rooms/play.ts';
import { withoutProcesses, withPresence } from '../rooms/seats/presence.ts';
import type { Presence, Room } from '../rooms/room.ts';
import { noticesBetween } from '../rooms/views/notices.ts';
import { viewRoom } from '../rooms/views/snapshot.ts';
import type { Services } from '../services.ts';
import { Document, type Edit, type Hooks } from '../store/document.ts';
import { revisionOf } from '../store/format.ts';
import type { Saved } from '../store/kind.ts';
import type { Message } from '../store/store.ts';
import { Alarm } from './alarm.ts';
import { Audience } from './audience.ts';
import { type Feeds, feedsOf } from './feed.ts';
import { Packet } from './packets.ts';
import { Timekeeper } from './timekeeper.ts';
import { type Member, UpdateCache } from './update-cache.ts';

const RETRY_MS = 1_000;

type Note = Reaction | { reactions: MergedReaction[] } | { typist: string } | { closed: true };

/** A room while this process has a connection in it: its queue, its members and its alarm. */
export class OpenRoom {
  /** For work that grows with the room. A crowd that asks at once leaves gaps for other rooms' guesses. */
  readonly heavyWork = new Turns(1, afterRest);
  /** Told of each commit, without being in the room. */
  readonly observers = new Set<(state: Room) => void>();
  private readonly document: Document<Room>;
  private readonly feeds: Feeds;
  /** The spectators who are big screens. */
  private screens: readonly Member[] = [];
  private crowd?: Audience;
  private cache?: UpdateCache;
  private presence?: Presence;
  private readonly alarm: Alarm;
  private readonly timekeeper = new Timekeeper();
  private whyGone?: ErrorDetail;

  constructor(
    private readonly services: Services,
    readonly code: string,
  ) {
    this.feeds = feedsOf(() => this.latest());
    this.alarm = new Alarm(services, () => void this.check());
    const hooks: Hooks<Room> = {
      settle: (room, now) => this.settle(room, now),
      saved: (saved, before) => this.publish(saved, before),
      missing: () => this.ejectEveryone(),
    };
    this.document = new Document(services, ROOM, code, hooks);
  }

  /** The last state known to be committed. */
  get state(): Room {
    return this.document.saved.state;
  }

  /** Most rooms never have one. */
  get audience(): Audience {
    return (this.crowd ??= new Audience(this));
  }

  get spectators(): number {
    return this.feeds.spectator.members.size;
  }

  get hasMembers(): boolean {
    return this.feeds.player.members.size + this.spectators > 0;
  }

  async open(): Promise<void> {
    await this.services.store.listen(this.document.key, this.hear);
    await this.document.refresh();
    await this.removeDeadProcesses();
  }

  close(): void {
    this.alarm.stop();
    this.services.store.unlisten(this.document.key, this.hear);
  }

  update(edit: Edit<Room>): Promise<Room> {
    return this.document.update(edit);
  }

  refresh(): Promise<Room> {
    return this.document.refresh();
  }

  /** The room learns of arrivals and departures with its next commit. */
  add(member: Member): void {
    this.feeds[member.role].members.add(member);
    if (member.screen) this.screens = [...this.screens, member];
    this.presence = undefined;
  }

  remove(member: Member): void {
    this.feeds[member.role].members.delete(member);
    if (member.screen) this.screens = this.screens.filter((each) => each !== member);
    this.presence = undefined;
  }

  /** For a member whose rights have changed. */
  recount(): void {
    this.presence = undefined;
    void this.check();
  }

  /** The member's updates go on from here, so send it without waiting on anything else. */
  snapshotFor(member: Member): RoomView {
    member.lastSent = this.latest().visibleTo(member);
    return viewRoom(member.lastSent, this.services.clock());
  }

  /** Tells everyone in the room, on every process, of something that is not stored. */
  tell(note: Note): Promise<void> {
    return this.services.store.publish(this.document.key, note);
  }

  private readonly hear = (message: Message): void => {
    if ('change' in message) return this.document.hear(message.change);
    const note = message.note as Note;
    if ('emoji' in note) this.broadcast(Packet.of('room:reaction', note));
    if ('reactions' in note) this.broadcast(Packet.of('room:reactions', note));
    if ('typist' in note) this.broadcast(Packet.of('room:typing', { playerId: note.typist }));
    if ('closed' in note) this.noteClosure();
  };

  private noteClosure(): void {
    this.whyGone = { reason: 'closed' };
    void this.check();
  }

  private broadcast(packet: Packet): void {
    for (const feed of Object.values(this.feeds)) feed.broadcast(packet);
  }

  private members(): Member[] {
    return [...this.feeds.player.members, ...this.feeds.spectator.members];
  }

  private latest(): UpdateCache {
    this.cache ??= new UpdateCache(this.state, revisionOf(this.document.saved.version));
    return this.cache;
  }

  private settle(room: Room, now: number): Room {
    this.presence ??= presenceOf(this.feeds, this.screens);
    const { heartbeat } = this.services;
    const resumed = afterOutages(room, heartbeat.uptime.outagesBy(now));
    const attended = withPresence(resumed, heartbeat.processId, this.presence, now);
    return this.timekeeper.advance(attended, now);
  }

  private publish({ state }: Saved<Room>, before: Saved<Room>): void {
    if (before.version !== '') this.announce(noticesBetween(before.state, state));
    this.cache = undefined;
    this.feeds.player.notify();
    this.feeds.spectator.notify();
    for (const observer of this.observers) observer(state);
    this.services.directory.renewAttached(state.info);
    this.services.listings.renew(state);
    this.setAlarm();
  }

  private announce(notices: Notice[]): void {
    for (const notice of notices) this.broadcast(Packet.of('room:notice', notice));
  }

  /** Deadlines are data in the room. The alarm only makes sure that someone looks at them. */
  private setAlarm(): void {
    this.alarm.ringBy(this.timekeeper.deadlineOf(this.state));
  }

  /** Also repairs what a lost message or a killed process left wrong. */
  private async check(): Promise<void> {
    const [refresh] = await Promise.allSettled([this.refresh(), this.removeDeadProcesses()]);
    if (refresh.status === 'rejected') return this.alarm.ringBy(this.services.clock() + RETRY_MS);
    this.services.listings.renew(this.state);
    this.setAlarm();
  }

  private async removeDeadProcesses(): Promise<void> {
    const dead = await this.services.heartbeat.deadAmong(this.state.presence.keys());
    if (dead.length > 0) await this.update((room, now) => withoutProcesses(room, dead, now));
  }

  private ejectEveryone(): never {
    if (this.hasMembers) this.services.log.info({ room: tagOf(this.code) }, 'A room was closed');
    for (const member of this.members()) member.eject(wireError('room_not_found', this.whyGone));
    return refuse('room_not_found', this.whyGone);
  }
}

function presenceOf({ player, spectator }: Feeds, big: readonly Member[]): Presence {
  const idsOf = (some: readonly Member[]): string[] => [
    ...new Set(some.map(({ playerId }) => playerId)),
  ];
  const players = [...player.members];
  const screens = idsOf(big).slice(0, MAX_SEATS);
  const present = { players: idsOf(players), watchers: spectator.members.size, screens };
  const unconfirmed = onlyUnconfirmed([...players, ...big]);
  return { ...present, ...(unconfirmed.length > 0 && { unconfirmed }) };
}

function onlyUnconfirmed(members: Member[]): string[] {
  const ids = new Set(members.map(({ playerId }) => playerId));
  for (const member of members) if (!member.isUnconfirmed?.()) ids.delete(member.playerId);
  return [...ids];
}
