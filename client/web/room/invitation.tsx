import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { ServedInvitation, RoomSummary } from '../../../shared/history-views.ts';
import { MAX_SEATS, type Named } from '../../../shared/room-views.ts';
import { asking } from '../session/identity.ts';
import { takeMeta } from '../session/meta.ts';
import { explain, type Problem } from '../session/notices.ts';
import { playerName, typedName } from '../session/preferences.ts';
import { connection, request, unlessRefused } from '../session/server.ts';
import { t } from '../session/text/messages.ts';
import { ThatIsMe } from '../settings/dialogs.ts';
import { Button, Link } from '../ui/buttons.tsx';
import { ask } from '../ui/confirm.tsx';
import { Faces } from '../ui/faces.tsx';
import { Form, NameField } from '../ui/fields.tsx';
import { titleOf } from '../ui/player-name.tsx';
import { LanguageNote } from '../ui/words-language.tsx';
import { keepInvitation } from '../watch/way-in.tsx';

const FACES_SHOWN = 8;

type Summary = RoomSummary | ServedInvitation;

/** What the page was served with, which stands in until the socket has answered. */
export function takeInvitation(): ServedInvitation | null {
  return JSON.parse(takeMeta('invitation') || 'null') as ServedInvitation | null;
}

export function whyNoSeat({ locked, players }: Summary): Problem | undefined {
  if (locked) return { code: 'room_locked' };
  if (players.length >= MAX_SEATS) return { code: 'room_full' };
  return undefined;
}

function areYou({ name }: Named): ReturnType<typeof ask> {
  return ask({
    title: t().room.areYou({ name }),
    text: t().room.areYouText({ name }),
    action: t().room.thatIsMe,
    decline: t().room.someoneElse,
    look: 'primary',
  });
}

async function namesIn(code: string, summary: Summary): Promise<Named[] | undefined> {
  if ('gameOn' in summary) return summary.players;
  return (await request('room:peek', { code }))?.summary.players;
}

/** A newcomer who gives a player's name is asked first. Resolves to whether they say that it is them. */
async function join(code: string, summary: Summary): Promise<boolean> {
  const [name, players] = [typedName.value, await namesIn(code, summary)];
  if (!players) return false;
  const namesake = players.find((each) => each.name.toLowerCase() === name.trim().toLowerCase());
  const answer = namesake && (await areYou(namesake));
  if (namesake && (!answer || answer.agreed)) return answer !== undefined;
  if (unlessRefused(await connection.enter('room:join', { code, name }))) playerName.value = name;
  return false;
}

interface InvitationProps {
  code: string;
  summary: Summary;
  /** The owner has given this player's seat to another of their devices. */
  merged?: boolean;
}

/** What someone without a seat sees: the form to take one, or the reason why they cannot. */
export function Invitation({ code, summary, merged }: InvitationProps): JSX.Element {
  useEffect(() => keepInvitation({ code, watchCode: summary.watchCode }), [code]);
  const [claim, setClaim] = useState<'made' | 'named' | false>(false);
  const obstacle = whyNoSeat(summary);
  const submit = async (): Promise<void> => setClaim((await join(code, summary)) && 'named');
  if (claim || asking.value === code) {
    return (
      <div class="card stack">
        <h2 class="headline">{titleOf(summary)}</h2>
        <ThatIsMe code={code} atOnce={claim === 'named'} onBack={() => setClaim(false)} />
      </div>
    );
  }
  return (
    <div class="card stack">
      <p class="hint">{t().room.invited}</p>
      <h2 class="headline">{titleOf(summary)}</h2>
      <Faces players={summary.players} most={FACES_SHOWN} />
      <LanguageNote language={summary.language} />
      {merged && <p role="status">{t().common.seatWasMerged}</p>}
      {obstacle && <p role="status">{explain(obstacle)}</p>}
      {!obstacle && (
        <Form action={t().common.join} onSubmit={submit}>
          <NameField value={typedName} />
        </Form>
      )}
      <div class="actions">
        <Button look="quiet" onPress={() => setClaim('made')}>
          {t().asking.haveSeat}
        </Button>
        <Link to={`w/${summary.watchCode}`} class="button quiet">
          {t().room.justWatch}
        </Link>
      </div>
    </div>
  );
}
