import type { Socket } from 'socket.io';
import type { Empty } from '../../shared/empty.ts';
import { refuse, type WireError } from '../../shared/errors.ts';
import type { Command, Payload, ServerEvents, Success } from '../../shared/protocol.ts';
import type { Wire } from '../live/engine-internals.ts';
import type { OpenRoom } from '../live/open-room.ts';
import type { OpenRooms } from '../live/open-rooms.ts';
import { copyAttempts } from '../live/players.ts';
import type { Packet } from '../live/packets.ts';
import type { LastSent, Member } from '../live/update-cache.ts';
import type { DeviceIdentity } from '../records/identity.ts';
import { isInPlay, PLAYER, type PlayerRecord } from '../records/players.ts';
import { type SignIn, signInOf } from '../records/sign-ins.ts';
import { canStillPlay, hasFinished } from '../records/own-days.ts';
import { withProgressIn } from '../records/rescue.ts';
import { attemptsAtHome } from '../rooms/days/attempts.ts';
import { hasLapsed } from '../rooms/days/lapse.ts';
import type { Attempt, Puzzle, Room } from '../rooms/room.ts';
import type { Services } from '../services.ts';
import { Document } from '../store/document.ts';

export type PlayerSocket = Socket<Empty, ServerEvents>;

export type Handlers<Some extends Command> = {
  [C in Some]: (session: Session, payload: Payload<C>) => Promise<Success<C>>;
};

export interface Visit {
  readonly room: OpenRoom;
  readonly member: Member;
}

export interface Arrival {
  readonly socket: PlayerSocket;
  readonly wire: Wire;
  readonly address: string;
}

export interface Device extends DeviceIdentity {
  readonly label: string;
}

/** One connection as one player: who it is, and which room it is in. */
export class Session {
  readonly socket: PlayerSocket;
  readonly wire: Wire;
  readonly address: string;
  readonly playerId: string;
  readonly device: Device;
  readonly record: Document<PlayerRecord>;
  /** It is deleting its player, and so needs no telling. */
  isDeleting = false;
  /** Absent once its device has been signed out. */
  signIn?: SignIn;
  /** The only rooms that its device may know of. Absent for a confirmed one, which may know of all. */
  reach?: readonly string[];
  private visit?: Visit;

  constructor(
    readonly services: Services,
    readonly rooms: OpenRooms,
    arrival: Arrival,
    who: { playerId: string; device: Device },
    private readonly onRecordChange: () => void,
  ) {
    ({ socket: this.socket, wire: this.wire, address: this.address } = arrival);
    ({ playerId: this.playerId, device: this.device } = who);
    const saved = (): void => this.noteRecord();
    this.record = new Document(services, PLAYER, who.playerId, { saved });
    this.readSignIn();
  }

  reaches(roomKey: string): boolean {
    return this.reach?.includes(roomKey) ?? true;
  }

  /** The room that this connection is in, as last committed. */
  get room(): Room | undefined {
    return this.visit?.room.state;
  }

  /** The player's record, with what they have played in rooms other than `entering`. */
  async refreshRecord(entering?: string): Promise<PlayerRecord> {
    await this.record.refresh();
    return this.completeRecord(entering);
  }

  /** The same, at the start of a command that not every device may send, when it has just been read. */
  completeRecord(entering?: string): Promise<PlayerRecord> {
    const isWanted = (attempt: Attempt): boolean =>
      hasLapsed(attempt.game, this.services.clock()) ||
      (attempt.home !== entering && isInPlay(attempt, this.services.clock()));
    return copyAttempts(this.rooms, this.record, isWanted);
  }

  /** For a command whose reply can be long, or slow to work out. */
  spendLargeRequest(): Promise<void> {
    return this.services.limits.spend('large requests', this.socket.id);
  }

  requireVisit(): Visit {
    return this.visit ?? refuse('not_in_room');
  }

  /** The room in which this connection is a player; a spectator is refused with `code`. */
  requirePlayer(code: 'not_playing' | 'not_host'): Visit {
    if (this.visit?.member.role !== 'player') refuse(code);
    return this.visit;
  }

  /** The room in which this connection may try the host's commands: as a player, or on a big screen. */
  requireControls(): Visit {
    if (this.visit?.member.screen && this.room?.seats.has(this.playerId)) return this.visit;
    return this.requirePlayer('not_host');
  }

  /** Moves into a room, out of whichever it was in. */
  enter(room: OpenRoom, role: Member['role'], screen?: boolean): Visit {
    if (!this.socket.connected || !this.reaches(room.code)) refuse('not_in_room');
    const previous = this.visit;
    this.visit = { room, member: new Visitor(this, role, screen) };
    this.rooms.admit(room, this.visit.member);
    if (previous) void this.rooms.dismiss(previous.room, previous.member);
    return this.visit;
  }

  /** Tells its room that the device has been confirmed. */
  noteConfirmed(): void {
    this.visit?.room.recount();
  }

  exit(): void {
    if (this.room) this.saveProgress(this.room);
    if (this.visit) void this.rooms.dismiss(this.visit.room, this.visit.member);
    this.visit = undefined;
  }

  private noteRecord(): void {
    this.readSignIn();
    this.onRecordChange();
  }

  /** Every command and update asks, and the record seldom changes. */
  private readSignIn(): void {
    this.signIn = signInOf(this.record.saved.state, this.playerId, this.device.id);
    this.reach = (this.signIn ?? { rooms: [] }).rooms;
  }

  /** The room may be lost before they are back, and their guesses must not go with it. */
  private saveProgress(room: Room): void {
    const games = attemptsAtHome(room, this.playerId).map(({ game }) => game);
    if (!games.some(({ status, guesses }) => status === 'playing' && guesses.length > 0)) return;
    this.record.update((record) => withProgressIn(record, room, this.playerId)).catch(() => {});
  }

  eject(reason: WireError): void {
    this.exit();
    this.socket.emit('room:closed', reason);
  }
}

/** A session in a room. How it stands with each puzzle is read from its record when needed. */
class Visitor implements Member {
  readonly playerId: string;
  lastSent?: LastSent;
  private readonly wire: Wire;

  constructor(
    private readonly session: Session,
    readonly role: Member['role'],
    readonly screen?: boolean,
  ) {
    ({ playerId: this.playerId, wire: this.wire } = session);
  }

  hasFinished(puzzle: Puzzle): boolean {
    return hasFinished(this.session.record.saved.state, puzzle);
  }

  mayKnow(puzzle: Puzzle): boolean {
    return !canStillPlay(this.session.record.saved.state, puzzle, this.session.services.clock());
  }

  isUnconfirmed(): boolean {
    return this.session.reach !== undefined;
  }

  send(packet: Packet): void {
    packet.writeTo(this.wire);
  }

  eject(reason: WireError): void {
    this.session.eject(reason);
  }
}
