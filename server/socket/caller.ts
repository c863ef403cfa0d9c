import type { Ending } from '../../shared/devices.ts';
import { refuse, wireError } from '../../shared/errors.ts';
import { Allowance } from '../access/limits.ts';
import { builtPage } from '../base/built-page.ts';
import { keepTrying } from '../base/waiting.ts';
import { type Arrival, type Device, Session } from '../commands/session.ts';
import type { Context } from '../live/open-rooms.ts';
import type { Ring } from '../records/bell.ts';
import { ownerOf } from '../records/device-owners.ts';
import { type DeviceIdentity, identify, isToken, newIdentity } from '../records/identity.ts';
import { isDeleted } from '../records/players.ts';

const RETRY_MS = 250;

/** A connection, and the session that it has now. Its device may be approved or signed out under it. */
export class Caller {
  /** Absent until the store has said whose token it holds. */
  session?: Session;
  /** Settles when everything that it has been asked so far is done. */
  queue: Promise<void> = Promise.resolve();
  readonly commands = new Allowance('commands');
  private device: Device;
  private greeted = '';
  private toldOf = '';
  private knowsOfDeletion = false;

  constructor(
    readonly context: Context,
    readonly arrival: Arrival,
    token: unknown,
    label: string,
  ) {
    this.device = deviceOf(identify(token), label);
    if (isToken(token)) this.lookAgain();
    if (!isToken(token)) this.adopt(this.sessionAs(this.device.id));
  }

  hear({ id, approved }: Ring): void {
    if (this.session && id !== this.device.id && id !== this.session.playerId) return;
    this.lookAgain();
    if (approved === undefined || !this.session) return;
    this.queue = this.queue.then(
      () => void this.arrival.socket.emit('room:answered', { approved }),
    );
  }

  /** A command runs only as the player who sent it. */
  requireStill(sender?: Session): Session {
    if (!this.session?.signIn || this.session !== sender) refuse('unavailable');
    return this.session;
  }

  close(): void {
    const { connectedRecords } = this.context.services;
    if (!this.session) return;
    if (connectedRecords.get(this.session.playerId) === this.session.record)
      connectedRecords.delete(this.session.playerId);
    this.session.exit();
  }

  /** Waits its turn, so that no command is begun as one player and finished as another. */
  private lookAgain(): void {
    const patience = { everyMs: RETRY_MS, isWanted: (): boolean => this.arrival.socket.connected };
    this.queue = this.queue.then(() => keepTrying(() => this.identify(), patience));
  }

  private async identify(): Promise<void> {
    const { playerId, ended } = await ownerOf(this.context.services, this.device.id);
    if (ended) return this.startAfresh(ended);
    const session = this.sessionAs(playerId ?? this.device.id);
    await session.record.refresh();
    if (session.signIn) return this.adopt(session);
    if (isDeleted(session.record.saved.state)) return this.startAfresh('deleted');
    this.startAfresh('signedOut');
  }

  private sessionAs(playerId: string): Session {
    if (this.session?.playerId === playerId) return this.session;
    const { services, rooms } = this.context;
    const who = { playerId, device: this.device };
    const session: Session = new Session(services, rooms, this.arrival, who, () => {
      if (session === this.session && this.isBehind(session)) this.lookAgain();
    });
    return session;
  }

  /** Whether the record has news for this connection. A ring may have been lost. */
  private isBehind(session: Session): boolean {
    const isGone = isDeleted(session.record.saved.state);
    if (!session.signIn || isGone !== this.knowsOfDeletion) return true;
    return standingOf(session) !== this.greeted || newsOf(session) !== this.toldOf;
  }

  /** A player's first token always hashes to their id, so a token that has ended is replaced. */
  private startAfresh(ended: Ending): void {
    const { socket } = this.arrival;
    if (ended === 'deleted' && !this.session?.isDeleting) socket.emit('player:deleted');
    if (this.session?.room) socket.emit('room:closed', wireError('not_in_room'));
    this.device = deviceOf(newIdentity(), this.device.label);
    this.adopt(this.sessionAs(this.device.id), ended);
  }

  private adopt(session: Session, ended?: Ending): void {
    if (!this.arrival.socket.connected) return;
    if (session !== this.session) this.close();
    this.session = session;
    this.context.services.connectedRecords.set(session.playerId, session.record);
    this.greet(session, ended);
    this.tellOfDevices(session);
    this.tellOfDeletion(session);
  }

  private greet(session: Session, ended?: Ending): void {
    if (standingOf(session) === this.greeted) return;
    this.greeted = standingOf(session);
    if (!session.reach) session.noteConfirmed();
    const { playerId, device, reach } = session;
    this.arrival.socket.emit('identity', {
      playerId,
      token: device.token,
      build: builtPage().id,
      unconfirmed: reach && true,
      ended,
    });
  }

  private tellOfDevices(session: Session): void {
    const added = session.signIn?.news;
    if (added && newsOf(session) !== this.toldOf)
      this.arrival.socket.emit('player:devices-added', { added: [...added] });
    this.toldOf = newsOf(session);
  }

  private tellOfDeletion(session: Session): void {
    const isGone = isDeleted(session.record.saved.state);
    if (isGone && !this.knowsOfDeletion && !session.isDeleting)
      this.arrival.socket.emit('player:deleted');
    this.knowsOfDeletion = isGone;
    session.isDeleting = false;
  }
}

function deviceOf({ id, token }: DeviceIdentity, label: string): Device {
  return { id, token, label };
}

function standingOf({ playerId, reach }: Session): string {
  return `${playerId} ${reach !== undefined}`;
}

function newsOf({ signIn }: Session): string {
  return signIn?.news?.at(-1)?.id ?? '';
}
