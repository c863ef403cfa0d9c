import type { Empty, Payload } from '../../../shared/protocol.ts';
import type { Session } from '../session.ts';

export async function react(session: Session, { emoji }: Payload<'room:react'>): Promise<Empty> {
  const { room, member } = session.requireVisit();
  await session.services.limits.spend('reactions', member.playerId);
  // A burst of applause is nobody's fault, and the screen is full of it already.
  if (!(await session.services.limits.trySpend('reactions in this room', room.code))) return {};
  await room.react({ emoji, ...(member.role === 'player' && { playerId: member.playerId }) });
  return {};
}
