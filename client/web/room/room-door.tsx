import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { RoomSummary } from '../../../shared/history-views.ts';
import type { Success } from '../../../shared/protocol.ts';
import type { Door } from '../../../shared/room-links.ts';
import type { RoomView } from '../../../shared/room-views.ts';
import { t } from '../messages/messages.ts';
import type { Problem } from '../state/notices.ts';
import { playerName } from '../state/preferences.ts';
import { navigate } from '../state/route.ts';
import { connection, currentRoom, problem, status, unlessRefused } from '../state/server.ts';
import { useQuery } from '../state/use-query.ts';
import { Link } from '../ui/buttons.tsx';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Form, NameField } from '../ui/fields.tsx';
import { Pending } from '../ui/notices.tsx';
import { Avatar, titleOf } from '../ui/player-name.tsx';
import { TopBar } from '../ui/top-bar.tsx';
import { BigScreen } from '../watch/big-screen.tsx';
import { RoomPage } from './room-page.tsx';

const FACES_SHOWN = 8;
const FINAL_REFUSALS = ['room_not_found', 'bad_request', 'kicked', 'not_in_room', 'newer_format'];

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
  const faces = summary.players.slice(0, FACES_SHOWN);
  return (
    <div class="card stack">
      <p class="hint">{t().invited}</p>
      <h2 class="headline">{titleOf(summary)}</h2>
      <div class="faces">
        {faces.map((player, index) => (
          <Avatar key={player.id} player={{ ...player, seat: index + 1 }} />
        ))}
      </div>
      <Form action={t().join} onSubmit={join}>
        <NameField value={name} />
      </Form>
      <Link to={`w/${summary.watchCode}`} class="button quiet">
        {t().justWatch}
      </Link>
    </div>
  );
}

/** Spectators and players who have a seat go straight in. Resolves to what stopped them. */
async function walkIn(
  { door, code }: DoorProps,
  { summary, seatedAs }: Success<'room:peek'>,
): Promise<Problem | undefined> {
  if (door === 'r' && code === summary.watchCode) return void navigate(`w/${code}`, 'replaceState');
  if (door !== 'r') return refusalIn(await connection.enter('room:watch', { code }));
  if (seatedAs) return refusalIn(await connection.enter('room:join', { code, name: seatedAs }));
  return undefined;
}

function refusalIn(reply: { ok: boolean; error?: Problem }): Problem | undefined {
  return reply.error;
}

function Doorstep({
  door,
  code,
  onPeek,
}: DoorProps & { onPeek(watchCode: string): void }): JSX.Element {
  const [refusals, setRefusals] = useState<Problem[]>([]);
  const peek = useQuery('room:peek', { code }, refusals.length);
  const trouble = peek.problem ?? refusals.at(-1);
  const isFinal = trouble && FINAL_REFUSALS.includes(trouble.code);
  useEffect(() => {
    if (!peek.result || isFinal) return;
    onPeek(peek.result.summary.watchCode);
    void walkIn({ door, code }, peek.result).then(
      (refusal) => refusal && setRefusals([...refusals, refusal]),
    );
  }, [peek.result]);
  if (isFinal) return <DeadEnd problem={trouble} />;
  const stranger = door === 'r' && !peek.result?.seatedAs && peek.result;
  return (
    <>
      <TopBar />
      <main class="narrow centred">
        {stranger && <JoinForm code={code} summary={stranger.summary} />}
        {!stranger && <Pending problem={trouble} />}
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
  const [problemAtFirst] = useState(problem.value);
  const room = currentRoom.value;
  const dismissal = status.value === 'online' && problem.value !== problemAtFirst && problem.value;
  if (dismissal) return <DeadEnd problem={dismissal} />;
  if (!room || !isBehind(props, room, watchCode))
    return <Doorstep {...props} onPeek={setWatchCode} />;
  if (props.door === 'tv') return <BigScreen room={room} code={props.code} />;
  return <RoomPage room={room} />;
}
