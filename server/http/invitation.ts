import type { Request } from 'express';
import type { ServedInvitation } from '../../shared/history-views.ts';
import { tokenInCookie } from '../access/identity-cookie.ts';
import { ownerOf } from '../records/device-owners.ts';
import { identify, isToken } from '../records/identity.ts';
import type { Room } from '../rooms/room.ts';
import { shownText } from '../rooms/seats/classroom.ts';
import { seatsInOrder } from '../rooms/seats/presence.ts';
import { founderOf } from '../rooms/seats/seats.ts';
import type { Services } from '../services.ts';

/** With this in the page, a newcomer can type their name while the socket is still connecting. */
export async function invitationFor(
  request: Request,
  room: Room,
  services: Services,
): Promise<ServedInvitation | undefined> {
  if (await isKnownIn(room, request, services).catch(() => true)) return undefined;
  const { info } = room;
  const { locked, solo = false, language, watchCode } = info;
  const players = seatsInOrder(room).map(({ character }) => ({ character }));
  const title = shownText(info, info.title, true);
  const founder = shownText(info, founderOf(room), true);
  return { title, founder, locked, solo, language, watchCode, players };
}

/** Someone who has or had a seat is shown something other than the form. */
async function isKnownIn(room: Room, request: Request, services: Services): Promise<boolean> {
  const token = tokenInCookie(request);
  if (!isToken(token)) return false;
  const device = identify(token).id;
  const id = (await ownerOf(services, device)).playerId ?? device;
  return room.seats.has(id) || room.former.has(id) || room.info.kicked.includes(id);
}
