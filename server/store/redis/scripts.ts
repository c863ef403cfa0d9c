import { createHash } from 'node:crypto';
import { DAY_SECONDS } from '../format.ts';

export const JOBS_TTL_SECONDS = String(5 * 365 * DAY_SECONDS);

export interface Script {
  source: string;
  sha: string;
}

export function script(source: string): Script {
  return { source, sha: createHash('sha1').update(source).digest('hex') };
}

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
end
return {}`);
