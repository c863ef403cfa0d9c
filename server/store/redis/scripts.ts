import { createHash } from 'node:crypto';
import { DAY_SECONDS } from '../format.ts';

export const JOBS_TTL_SECONDS = String(5 * 365 * DAY_SECONDS);

/** Lua can pass no more than 8,000 to a command. */
const MOST_ARGUMENTS = 1_000;

export interface Script {
  source: string;
  sha: string;
}

function script(source: string): Script {
  return { source, sha: createHash('sha1').update(source).digest('hex') };
}

/**
 * Applies a Change if the version is the expected one. A full Redis refuses the first write and
 * allows the later ones, so a change is applied whole or not at all. The change is published only
 * if a process other than its writer is listening. Its jobs are written if their key is given.
 * The fields to set follow it as arguments, `version` first, so that they are not encoded twice.
 */
const COMMIT_SOURCE = `
local key, archive, change = KEYS[1], KEYS[2], cjson.decode(ARGV[1])
if change.expected and change.expected ~= (redis.call('HGET', key, 'version') or '') then return 0 end
for at = 2, #ARGV, ${MOST_ARGUMENTS} do
  redis.call('HSET', key, unpack(ARGV, at, math.min(#ARGV, at + ${MOST_ARGUMENTS - 1})))
end
for at = 1, #change.remove, ${MOST_ARGUMENTS} do
  redis.call('HDEL', key, unpack(change.remove, at, math.min(#change.remove, at + ${MOST_ARGUMENTS - 1})))
end
for field, value in pairs(change.archive or {}) do redis.call('HSET', archive, field, value) end
local left = change.background and redis.call('PTTL', key) or -1
local ms = string.format('%d', left > 0 and left or change.ttlSeconds * 1000)
redis.call('PEXPIRE', key, ms)
redis.call('PEXPIRE', archive, ms)
if KEYS[3] then
  for job, at in pairs(change.due) do redis.call('ZADD', KEYS[3], at, job) end
  redis.call('EXPIRE', KEYS[3], ${JOBS_TTL_SECONDS})
end
if redis.call('PUBSUB', 'NUMSUB', key)[2] > (change.background and 0 or 1) then
  local set = {}
  for at = 4, #ARGV, 2 do set[ARGV[at]] = ARGV[at + 1] end
  redis.call('PUBLISH', key, '{"change":{"set":' .. cjson.encode(set) .. ',' .. ARGV[1]:sub(2) .. '}')
end
return 1`;

export const COMMIT = script(COMMIT_SOURCE);
export const SHARDED_COMMIT = script(
  COMMIT_SOURCE.replace('NUMSUB', 'SHARDNUMSUB').replace('PUBLISH', 'SPUBLISH'),
);

export const AMEND = script(`
local key, change = KEYS[1], cjson.decode(ARGV[1])
for field in pairs(change.fields) do
  if redis.call('HGET', key, field) ~= change.expected[field] then return 0 end
end
for field, value in pairs(change.fields) do redis.call('HSET', key, field, value) end
return 1`);

export const SNAPSHOT = script(`
return { redis.call('PTTL', KEYS[1]), redis.call('HGETALL', KEYS[1]), redis.call('HGETALL', KEYS[2]) }`);

// The jobs are one sorted set, scored by when each is due.

export const LEASE_JOBS = script(`
local lease = cjson.decode(ARGV[1])
local jobs = redis.call('ZRANGEBYSCORE', KEYS[1], '-inf', lease.now, 'LIMIT', 0, lease.count)
for _, job in ipairs(jobs) do redis.call('ZADD', KEYS[1], lease.leasedUntil, job) end
return jobs`);

export const SETTLE_JOBS = script(`
for _, done in ipairs(cjson.decode(ARGV[1])) do
  if tonumber(redis.call('ZSCORE', KEYS[1], done.job)) == done.leasedUntil then
    if done.againAt then redis.call('ZADD', KEYS[1], done.againAt, done.job)
    else redis.call('ZREM', KEYS[1], done.job) end
  end
end`);
