import type { Notice } from '../../../shared/room-views.ts';
import { showToast, toast } from '../session/notices.ts';
import { isBigScreen } from '../session/route.ts';
import { connection, myId } from '../session/server.ts';
import { t } from '../session/text/messages.ts';

let previous = '';

function describe(notice: Notice): string {
  if ('name' in notice && notice.mergedInto) return t().room.seatsMerged;
  if ('name' in notice) return t().room.notices[notice.kind]({ name: notice.name });
  return t().room.roomNotices[notice.kind];
}

/** Their page says so already. */
function isOwnDeparture(notice: Notice): boolean {
  if (notice.kind !== 'removed' && notice.kind !== 'left') return false;
  return notice.playerId === myId.value && !notice.mergedInto;
}

/** When the owner leaves, a handover follows at once. It must not replace the news of their leaving. */
export function hearNotices(): void {
  connection.onNotice((notice) => {
    if (isBigScreen() || isOwnDeparture(notice)) return;
    const follows = notice.kind === 'handedOver' && toast.peek()?.text === previous;
    showToast([follows && previous, describe(notice)].filter(Boolean).join(' · '));
    previous = describe(notice);
  });
}
