import type { Success } from '../../../shared/protocol.ts';
import type { Session } from '../session.ts';

export async function listRooms({ services, socket }: Session): Promise<Success<'room:list'>> {
  await services.limits.spend('large requests', socket.id);
  return { rooms: await services.listings.live() };
}
