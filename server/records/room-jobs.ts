import { removedIds } from '../base/table.ts';
import { closedBetween } from '../rooms/challenges/closing.ts';
import { attemptsEnded, puzzleKey } from '../rooms/days/attempts.ts';
import {
  canPost,
  morningAfter,
  RACE_COUNTDOWN_MS,
  RACE_NOTICE_MS,
} from '../rooms/reminders/gathering.ts';
import { heldUntil } from '../rooms/reminders/mornings.ts';
import type { Room } from '../rooms/room.ts';
import type { DailyRound } from '../rooms/round.ts';
import { dailyRounds } from '../rooms/rounds.ts';
import { LEASE_MS, type Job } from '../store/jobs.ts';
import { outcomesBetween } from './pastimes.ts';

const CAUSES = [
  resultJobs,
  outcomeJobs,
  amendingJobs,
  keepingJobs,
  postingJobs,
  heldPostJobs,
  raceJobs,
  callJobs,
  challengeJobs,
];

/** The work that a change to a room calls for. This runs at every commit, where `flatMap` is slow. */
export function roomJobs(before: Room, after: Room, now: number): Job[] {
  const jobs: Job[] = [];
  for (const cause of CAUSES) jobs.push(...cause(before, after, now));
  return jobs;
}

function resultJobs(before: Room, after: Room): Job[] {
  return attemptsEnded(before, after).map((ended) => ({
    kind: 'result',
    subject: [ended.playerId, puzzleKey(ended)],
  }));
}

function outcomeJobs(before: Room, after: Room): Job[] {
  return outcomesBetween(before, after).map(({ playerId, kind, value }) => ({
    kind: 'outcome',
    subject: [after.info.code, playerId, kind, value],
  }));
}

function amendingJobs(before: Room, after: Room, now: number): Job[] {
  const job = { kind: 'amend', subject: [after.info.code] };
  if (after.erasing !== before.erasing && after.erasing.length > 0) return [job];
  // The command does the merging. The job finishes it if that process dies.
  if (after.merging.length > before.merging.length) return [{ ...job, at: now + LEASE_MS }];
  return [];
}

function keepingJobs(before: Room, after: Room): Job[] {
  if (before.info.lasting || !after.info.lasting) return [];
  return [{ kind: 'keep', subject: [after.info.code] }];
}

/** A day's table is due the next morning. A new webhook is not sent the mornings that it missed. */
function postingJobs(before: Room, after: Room, now: number): Job[] {
  if (!canPost(after) || (canPost(before) && before.rounds === after.rounds)) return [];
  const jobFor = ({ puzzle }: DailyRound): Required<Job> => ({
    kind: 'table',
    subject: [after.info.code, String(puzzle)],
    at: morningAfter(after, puzzle),
  });
  const days = dailyRounds(after);
  if (!canPost(before)) return days.map(jobFor).filter(({ at }) => at > now);
  return days.filter(({ id }) => !before.rounds.has(id)).map(jobFor);
}

function heldPostJobs(before: Room, after: Room, now: number): Job[] {
  return after.owed.days.flatMap((puzzle) => {
    const at = heldUntil(after, puzzle, now);
    if (at === heldUntil(before, puzzle, now)) return [];
    return { kind: 'table', subject: [after.info.code, String(puzzle)], at };
  });
}

function raceJobs({ info: before }: Room, { info: { code, race } }: Room): Job[] {
  if (!race || race.at === before.race?.at) return [];
  return [
    { kind: 'announce', subject: [code], at: race.at - RACE_NOTICE_MS },
    { kind: 'race', subject: [code], at: race.at - RACE_COUNTDOWN_MS },
  ];
}

function callJobs({ info: before }: Room, { info }: Room): Job[] {
  if (info.call?.at === before.call?.at) return [];
  return [{ kind: 'call', subject: [info.code] }];
}

function challengeJobs(before: Room, after: Room): Job[] {
  if (before.challenges === after.challenges) return [];
  const made = removedIds(after.challenges, before.challenges).map((id) => [id, 'made']);
  const played = closedBetween(before, after).filter(({ closed }) => closed === 'finished');
  const events = [...made, ...played.map(({ id }) => [id, 'finished'])];
  return events.map((event) => ({ kind: 'challenge', subject: [after.info.code, ...event] }));
}
