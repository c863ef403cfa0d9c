import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomSummary } from '../../../shared/history-views.ts';
import type { Success } from '../../../shared/protocol.ts';
import type { Door } from '../../../shared/room-links.ts';
import type { RoomView } from '../../../shared/room-views.ts';
import { t } from '../messages/messages.ts';
import { playerName } from '../state/preferences.ts';
import { navigate } from '../state/route.ts';
import { connection, currentRoom, unlessRefused } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Link } from '../ui/buttons.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Faces } from '../ui/faces.tsx';
import { Form, NameField } from '../ui/fields.tsx';
import { Pending } from '../ui/notices.tsx';
import { titleOf } from '../ui/player-name.tsx';
import { TopBar } from '../ui/top-bar.tsx';
import { BigScreen } from '../watch/big-screen.tsx';
import { invitation } from '../watch/way-in.tsx';
import { RoomPage } from './room-page.tsx';

const FACES_SHOWN = 8;
const FINAL_REFUSALS = ['room_not_found', 'bad_request', 'kicked', 'newer_format'];
const RETRY_MS = 2_000;

interface DoorProps {
  door: Door;
  code: string;
}

function JoinForm({ code, summary }: { code: string; summary: RoomSummary }): JSX.Element {
  const name = useSignal(playerName.value);
  const join = async (): Promise<void> => {
    const reply = await connection.enter('room:join', { code, name: name.value });
    if (unlessRefused(reply)) playerName.value = name.value;
  };
  useEffect(() => void (invitation.value = { code, watchCode: summary.watchCode }), [code]);
  const faces = summary.players.map((player, index) => ({ ...player, seat: index + 1 }));
  return (
    <div class="card stack">
      <p class="hint">{t().invited}</p>
      <h2 class="headline">{titleOf(summary)}</h2>
      <Faces players={faces} most={FACES_SHOWN} />
      <Form action={t().join} onSubmit={join}>
        <NameField value={name} />
      </Form>
      <Link to={`w/${summary.watchCode}`} class="button quiet">
        {t().justWatch}
      </Link>
    </div>
  );
}

/** Spectators and players who have a seat go straight in. Resolves to whether they were refused. */
async function isTurnedBack(
  { door, code }: DoorProps,
  { summary, seatedAs }: Success<'room:peek'>,
): Promise<boolean> {
  if (door !== 'r') return !unlessRefused(await connection.enter('room:watch', { code }));
  if (code === summary.watchCode) navigate(`w/${code}`, 'replaceState');
  if (code === summary.watchCode || !seatedAs) return false;
  return !unlessRefused(await connection.enter('room:resume', { code }));
}

function Doorstep({
  door,
  code,
  onPeek,
}: DoorProps & { onPeek(watchCode: string): void }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const { result, problem } = useQuery('room:peek', { code }, attempt);
  useEffect(() => {
    if (!result) return;
    onPeek(result.summary.watchCode);
    // Whatever turned them back, the next look says whether it is for good.
    void isTurnedBack({ door, code }, result).then(
      (refused) => refused && setTimeout(setAttempt, RETRY_MS, attempt + 1),
    );
  }, [result]);
  if (problem && FINAL_REFUSALS.includes(problem.code)) return <DeadEnd problem={problem} />;
  const isInvitation = door === 'r' && code !== result?.summary.watchCode;
  const stranger = isInvitation && !result?.seatedAs && result;
  return (
    <>
      <TopBar />
      <main class="narrow centred">
        {stranger && <JoinForm code={code} summary={stranger.summary} />}
        {!stranger && <Pending problem={problem} />}
      </main>
    </>
  );
}

function isBehind({ door, code }: DoorProps, room: RoomView, watchCode: string): boolean {
  if (door === 'r') return room.code === code;
  return room.code === undefined && room.watchCode === watchCode;
}

/** What a room's link leads to: the room, the form to join it, or the reason why not. */
export function RoomDoor(props: DoorProps): JSX.Element {
  const [watchCode, setWatchCode] = useState('');
  const room = currentRoom.value;
  if (!room || !isBehind(props, room, watchCode))
    return <Doorstep {...props} onPeek={setWatchCode} />;
  if (props.door === 'tv') return <BigScreen room={room} code={props.code} />;
  return <RoomPage room={room} />;
}
