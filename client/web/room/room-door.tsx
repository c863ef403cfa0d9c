import type { ComponentChildren, FunctionComponent, JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Success } from '../../../shared/protocol.ts';
import type { Door } from '../../../shared/room-links.ts';
import type { RoomView } from '../../../shared/room-views.ts';
import { answersHeard, asking } from '../session/identity.ts';
import { explain } from '../session/notices.ts';
import { onDemand } from '../session/on-demand.tsx';
import { navigate } from '../session/route.ts';
import { connection, currentRoom, unlessRefused } from '../session/server.ts';
import { useQuery } from '../session/use-query.ts';
import { ThatIsMe } from '../settings/dialogs.ts';
import { DeadEnd } from '../ui/dead-end.tsx';
import { Pending } from '../ui/notices.tsx';
import { TopBar } from '../ui/top-bar.tsx';
import { Invitation, takeInvitation, whyNoSeat } from './invitation.tsx';
import { RoomPage } from './room-page.tsx';

const loadBigScreen = async (): Promise<FunctionComponent<{ room: RoomView }>> =>
  (await import('../screen/big-screen.tsx')).BigScreen;
const BigScreen = onDemand(loadBigScreen, () => (
  <Porch>
    <Pending />
  </Porch>
));

const DEAD_ENDS = ['room_not_found', 'bad_request', 'kicked', 'newer_format'];
const RETRY_MS = 3_000;

interface DoorProps {
  door: Door;
  code: string;
}

/** Spectators and players who have a seat go straight in. Resolves to whether the way is barred. */
async function isBarred(
  { door, code }: DoorProps,
  { summary, seatedAs }: Success<'room:peek'>,
): Promise<boolean> {
  if (door !== 'r')
    return !unlessRefused(await connection.enter('room:watch', { code, screen: door === 'tv' }));
  if (code === summary.watchCode) navigate(`w/${code}`, 'replaceState');
  if (code === summary.watchCode) return false;
  if (!seatedAs) return whyNoSeat(summary) !== undefined;
  return !unlessRefused(await connection.enter('room:resume', { code }));
}

/** A player with a seat may come by a link that the owner has since replaced. */
function replacementOf(
  code: string,
  { summary, code: joinCode }: Success<'room:peek'>,
): string | undefined {
  if (!joinCode || [joinCode, summary.watchCode].includes(code)) return undefined;
  if (code.length === summary.watchCode.length) return summary.watchCode;
  return joinCode;
}

/** A device that one room's owner let in is told nothing of another room, but may ask there too. */
function BeyondReach({ door, code }: DoorProps): JSX.Element {
  return (
    <div class="card stack">
      <p class="hint">{explain({ code: 'not_host', detail: { reason: 'unconfirmed' } })}</p>
      {door === 'r' && <ThatIsMe code={code} onBack={() => navigate('')} />}
    </div>
  );
}

function Porch({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <>
      <TopBar />
      <main class="narrow centred">{children}</main>
    </>
  );
}

function Doorstep({
  door,
  code,
  watchCode,
  onPeek,
}: DoorProps & { watchCode: string; onPeek(watchCode: string): void }): JSX.Element {
  const [attempt, setAttempt] = useState(0);
  const [served] = useState(takeInvitation);
  const { result, problem } = useQuery('room:peek', { code }, `${attempt} ${answersHeard.value}`);
  useEffect(() => {
    if (!result) return;
    onPeek(result.summary.watchCode);
    // The request may have been approved while no page was open.
    if (result.seatedAs && asking.value === code) asking.value = '';
    const replaced = replacementOf(code, result);
    if (replaced) return navigate(`${door}/${replaced}${location.search}`, 'replaceState');
    // Looks again later: a lock may be lifted, and a refusal may be a passing one.
    void isBarred({ door, code }, result).then(
      (barred) => barred && setTimeout(setAttempt, RETRY_MS, attempt + 1),
    );
  }, [result]);
  useEffect(() => {
    // The owner may let a removed player back in.
    if (problem?.code === 'kicked') setTimeout(setAttempt, RETRY_MS, attempt + 1);
    // A big screen whose join link was replaced goes on by the watch link.
    if (problem?.code === 'room_not_found' && door === 'tv' && ![code, ''].includes(watchCode))
      navigate(`tv/${watchCode}${location.search}`, 'replaceState');
  }, [problem]);
  if (problem && DEAD_ENDS.includes(problem.code)) return <DeadEnd problem={problem} />;
  const isInvitation = door === 'r' && code !== result?.summary.watchCode;
  const isBeyondReach = problem?.detail?.reason === 'unconfirmed';
  const isRefused = problem !== undefined && problem.code !== 'offline';
  const summary = isInvitation && !result?.seatedAs && (result?.summary ?? (!isRefused && served));
  return (
    <Porch>
      {summary && <Invitation code={code} summary={summary} merged={result?.merged} />}
      {isBeyondReach && <BeyondReach code={code} door={door} />}
      {!summary && !isBeyondReach && <Pending problem={problem} />}
    </Porch>
  );
}

/** Whether the room that the connection is in is the one that this link leads to. */
function isBehind({ door, code }: DoorProps, room: RoomView, watchCode: string): boolean {
  if (door === 'r') return room.code === code;
  return room.code === undefined && room.watchCode === watchCode;
}

/** What a room's link leads to: the room, the form to join it, or the reason why not. */
export function RoomDoor(props: DoorProps): JSX.Element {
  const [watchCode, setWatchCode] = useState('');
  const room = currentRoom.value;
  useEffect(() => void (props.door === 'tv' && loadBigScreen().catch(console.warn)), []);
  if (!room || !isBehind(props, room, watchCode))
    return <Doorstep {...props} watchCode={watchCode} onPeek={setWatchCode} />;
  if (props.door === 'tv') return <BigScreen room={room} />;
  return <RoomPage room={room} />;
}
