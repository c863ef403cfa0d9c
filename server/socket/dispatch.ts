import { setImmediate as yieldToOthers, setTimeout as sleep } from 'node:timers/promises';
import { Refusal, refuse, type WireError, wireError } from '../../shared/errors.ts';
import type { Command, Reply, Success } from '../../shared/protocol.ts';
import type { Runtime } from '../base/runtime.ts';
import { Trickle } from '../base/turns.ts';
import { parsePayload, requireCommand } from '../commands/payloads.ts';
import type { Session } from '../commands/session.ts';
import { handlerFor, isOpenToAll } from '../commands/unconfirmed.ts';
import type { Incoming } from '../live/engine-internals.ts';
import { acknowledge } from '../live/packets.ts';
import { DiskFull } from '../store/disk.ts';
import type { Caller } from './caller.ts';

const FOR_THE_SOLVER: unknown[] = ['round:analysis', 'room:player'] satisfies Command[];

const DEADLINE_MS = 2_600;
const QUIET_AFTER_FAULT_MS = 1_000;

/** In a rush, a few commands go all the way to their replies before the next begin. Their garbage then dies young. */
const BEGUN_AT_A_TIME = 24;
const LOOK_EVERY_MS = 100;
/** Past this, snapshots are put off. Thousands begun together would all miss their deadline. */
const MOST_UNANSWERED = 800;
const CAN_BE_PUT_OFF: unknown[] = ['room:resume', 'room:watch', 'room:sync'] satisfies Command[];

/** A command that has not been answered yet. */
interface Call {
  readonly caller: Caller;
  /** Absent if its sender wants no answer. */
  readonly id?: number;
  readonly expiresAt: number;
  readonly event: unknown;
  readonly payload: unknown;
  /** The connection's session when it was sent. */
  readonly sender?: Session;
}

/** The one way in for every event a client sends. Nothing that happens in here can escape it. */
export class Dispatcher {
  /** Oldest first. One timer serves them all, which is cheaper than one for each. */
  private readonly inFlight = new Set<Call>();
  /** These wait for their batch and cost nothing meanwhile, so they put nothing off. */
  private readonly picks = new Set<Call>();
  private readonly waiting = new Trickle<Call>(BEGUN_AT_A_TIME, (call) => this.begin(call));
  private timer?: NodeJS.Timeout;
  private draining = false;
  private lastFault = -Infinity;

  constructor(private readonly runtime: Runtime) {}

  get unanswered(): number {
    return this.inFlight.size - this.picks.size;
  }

  receive(caller: Caller, { data: [event, payload = {}], id }: Incoming): void {
    const expiresAt = performance.now() + DEADLINE_MS;
    const call = { caller, id, expiresAt, event, payload, sender: caller.session };
    this.inFlight.add(call);
    if (event === 'round:pick') this.picks.add(call);
    this.timer ??= setTimeout(() => this.expireCalls(), LOOK_EVERY_MS);
    try {
      this.admit(call);
    } catch (thrown) {
      this.fail(call, thrown);
    }
  }

  /** Refuses new commands, and waits for the answers to those already taken. */
  async drain(): Promise<void> {
    this.draining = true;
    while (this.inFlight.size > 0) await sleep(LOOK_EVERY_MS / 10);
    await yieldToOthers();
  }

  private admit(call: Call): void {
    if (this.draining || this.isPutOff(call.event)) refuse('unavailable');
    if (call.caller.context.services.limits.enabled) call.caller.commands.spend();
    this.waiting.queue(call);
  }

  /** A connection's commands run one at a time, in the order in which they were sent. */
  private begin(call: Call): void {
    const done = this.run(call, call.caller.queue);
    // No guess is kept waiting while the solver thinks.
    if (!FOR_THE_SOLVER.includes(call.event)) call.caller.queue = done;
  }

  private async run(call: Call, earlier: Promise<void>): Promise<void> {
    await earlier;
    try {
      if (performance.now() > call.expiresAt) refuse('unavailable');
      const result = await perform(call, requireCommand(call.event));
      this.answer(call, Object.assign({ ok: true as const }, result));
    } catch (thrown) {
      this.fail(call, thrown);
    }
  }

  private isPutOff(event: unknown): boolean {
    return this.unanswered > MOST_UNANSWERED && CAN_BE_PUT_OFF.includes(event);
  }

  private answer(call: Call, reply: Reply<Command>): void {
    this.picks.delete(call);
    if (!this.inFlight.delete(call) || call.id === undefined) return;
    call.caller.arrival.wire.hold();
    acknowledge(call.caller.arrival.wire, call.id, reply);
  }

  private fail(call: Call, thrown: unknown): void {
    if (!this.inFlight.has(call)) return;
    const error = this.errorFor(thrown);
    this.runtime.telemetry.refused(error.code);
    this.answer(call, { ok: false, error });
  }

  /** The work itself goes on, so its outcome is unknown. */
  private expireCalls(): void {
    for (const call of this.inFlight) {
      if (call.expiresAt > performance.now()) break;
      this.fail(call, new Error(`No answer within ${DEADLINE_MS} ms`));
    }
    this.timer = undefined;
    if (this.inFlight.size > 0) this.timer = setTimeout(() => this.expireCalls(), LOOK_EVERY_MS);
  }

  /** An outage fails every command in the same way, so faults are logged at most once a second. */
  private errorFor(thrown: unknown): WireError {
    if (thrown instanceof Refusal) return thrown.error;
    // The store has said so once.
    if (thrown instanceof DiskFull) return wireError('unavailable');
    if (performance.now() - this.lastFault > QUIET_AFTER_FAULT_MS) {
      this.lastFault = performance.now();
      this.runtime.log.error({ err: thrown }, 'A command could not be completed');
    }
    return wireError('unavailable');
  }
}

function perform<C extends Command>(call: Call, command: C): Promise<Success<C>> {
  const { caller, sender = caller.session } = call;
  const payload = parsePayload(command, call.payload);
  const handle = (): Promise<Success<C>> => {
    const session = caller.requireStill(sender);
    return handlerFor(session, command)(session, payload);
  };
  if (isOpenToAll(command) || !sender) return handle();
  // What not every device may do goes by the store.
  return sender.record.refresh().then(handle);
}
