import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../messages/messages.ts';
import type { RoomProps } from '../room/props.ts';
import { RenameForm } from '../room/rename-form.tsx';
import { playerName } from '../state/preferences.ts';
import { roomLink } from '../state/route.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Icon } from '../ui/icon.tsx';
import { CopyLink, QrCode } from '../ui/links.tsx';

export function Invitation({ code }: { code: string }): JSX.Element {
  const link = roomLink('r', code);
  return (
    <>
      <div class="invitation">
        <QrCode link={link} />
        <p>
          {t().roomCode} <b class="code">{code}</b>
        </p>
      </div>
      <CopyLink label={t().inviteLink} link={link} />
    </>
  );
}

/** Playing alone takes no name. Once given, the form stays, so that the focus is not lost. */
function NameRequest({ code }: { code: string }): JSX.Element | null {
  const [wasNameless] = useState(playerName.peek() === '');
  if (!wasNameless) return null;
  return (
    <>
      <p class="hint">{t().nameForFriends}</p>
      <RenameForm code={code} current="" />
    </>
  );
}

export function InviteDialog({ room }: RoomProps): JSX.Element {
  return (
    <Dialog title={t().inviteFriends}>
      {room.code && <NameRequest code={room.code} />}
      {room.code && <Invitation code={room.code} />}
      <CopyLink label={t().watchLink} link={roomLink('w', room.watchCode)} />
      <p class="hint">{t().watchLinkHint}</p>
      <a class="button plain" href={`tv/${room.code ?? room.watchCode}`} target="_blank">
        <Icon name="screen" /> {t().bigScreen}
      </a>
    </Dialog>
  );
}
