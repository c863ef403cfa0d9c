import type { JSX } from 'preact';
import { placeToShare } from '../../own-place.ts';
import { dailyRound, isMatch, isRunning } from '../../rounds.ts';
import { gameOf } from '../games/games.ts';
import { ownNameOf } from '../session/languages.ts';
import { publicLink } from '../session/route.ts';
import { myId } from '../session/server.ts';
import { t } from '../session/text/messages.ts';
import { useQuery } from '../session/use-query.ts';
import { isSeated, myGame, type RoundProps } from '../session/viewer.ts';
import { Button } from '../ui/buttons.tsx';
import { share } from '../ui/sharing.ts';

/** It has no name, as it is meant to be pasted anywhere. */
function shareText({ room, round }: RoundProps, score: string, lines: string[]): string {
  const puzzle = round.puzzle !== undefined && `#${round.puzzle}`;
  const language = round.language !== 'en' && ownNameOf(round.language);
  const heading = ['Wordrace', language, puzzle, score];
  const own = placeToShare(room, round, myId.value);
  const place = own && t().results.placeOf(own);
  return [heading.filter(Boolean).join(' '), place, ...lines].filter(Boolean).join('\n');
}

/** A match is shared once it is over, by its points. */
function resultOf({ room, round }: RoundProps): { score: string; lines: string[] } | undefined {
  const [game, points] = [myGame(room, round), round.match?.points[myId.value]];
  if (!isMatch(round)) return game && gameOf(round).share?.(game, round);
  if (isRunning(round) || !isSeated(room) || (!game && points === undefined)) return undefined;
  const score = `${t().common.modes[round.mode]} · ${t().common.points({ points: points ?? 0 })}`;
  return { score, lines: [] };
}

type ShareProps = RoundProps & { look?: 'primary' };

function ShareButton({
  room,
  round,
  look,
  path,
  disabled,
}: ShareProps & { path: string; disabled?: boolean }): JSX.Element | null {
  const result = resultOf({ room, round });
  if (!result) return null;
  const text = shareText({ room, round }, result.score, result.lines);
  return (
    <Button look={look} disabled={disabled} onPress={() => share(`${text}\n${publicLink(path)}`)}>
      {t().results.shareResult}
    </Button>
  );
}

/** The link is fetched before the tap, as Safari shares only during the gesture. */
function ShareWithLink(props: ShareProps): JSX.Element | null {
  const { result, problem } = useQuery('round:share', { round: props.round.id });
  const path = (result && `s/${result.code}`) ?? '';
  return <ShareButton {...props} path={path} disabled={!result && !problem} />;
}

/** It may be posted in public, so no link under it leads to the room. */
export function Share(props: ShareProps): JSX.Element {
  const { room, round } = props;
  const isDone = (myGame(room, round)?.status ?? 'playing') !== 'playing';
  if (isDone && round === dailyRound(room, round.puzzle))
    return <ShareWithLink key={round.id} {...props} />;
  return <ShareButton {...props} path="" />;
}
