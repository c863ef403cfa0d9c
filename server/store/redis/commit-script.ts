import { archiveKey, type Change } from '../store.ts';
import { JOBS_TTL_SECONDS, script } from './scripts.ts';

/** Lua can pass no more than 8,000 to a command. */
const MOST_ARGUMENTS = 1_000;
const ANY_VERSION = '*';

export interface Commit {
  readonly key: string;
  readonly change: Change;
}

/** The documents, their archives, and the jobs if the script is to write them. */
export function keysOf(commits: Commit[], jobsKey?: string): string[] {
  const documents = commits.map(({ key }) => key);
  return documents.concat(documents.map(archiveKey), jobsKey ?? []);
}

/** For each change: what it expects, its lifetime, its rarer parts, and a counted list for HSET. */
export function argumentsOf(commits: Commit[]): string[] {
  const all: string[] = [];
  for (const { change } of commits) {
    const { expected = ANY_VERSION, ttlSeconds, version, set } = change;
    all.push(expected, String(Math.round(ttlSeconds * 1000)), rarerParts(change));
    all.push(String(2 + 2 * set.length), 'version', version);
    for (const [name, json] of set) all.push(name, json);
  }
  return all;
}

function rarerParts({ remove, archive, due, background }: Change): string {
  if (remove.length === 0 && !archive && !due && !background) return '';
  return JSON.stringify({ remove, archive, due, background });
}

/**
 * Applies each change whose version is the expected one, and says which. A full Redis refuses a
 * script's first write and allows the later ones, so a change is applied whole or not at all. It is
 * published only if a process other than its writer is listening.
 */
const SOURCE = `
local call, count, none = redis.call, math.floor(#KEYS / 2), {}
local jobs = KEYS[2 * count + 1]
local listeners = call('PUBSUB', 'NUMSUB', unpack(KEYS, 1, count))

local function inParts(command, key, list, from, to)
  for at = from, to, ${MOST_ARGUMENTS} do
    call(command, key, unpack(list, at, math.min(to, at + ${MOST_ARGUMENTS - 1})))
  end
end

local function addJobs(due)
  local list = {}
  for job, at in pairs(due) do list[#list + 1], list[#list + 2] = at, job end
  inParts('ZADD', jobs, list, 1, #list)
  call('EXPIRE', jobs, ${JOBS_TTL_SECONDS})
end

-- cjson would write an empty list as an object.
local function encodeList(list) return #list > 0 and cjson.encode(list) or '[]' end

local function publish(key, expected, remove, from, to)
  local set, versions = {}, { version = ARGV[from + 1] }
  if expected ~= '${ANY_VERSION}' then versions.expected = expected end
  for at = from + 2, to, 2 do set[#set + 1] = { ARGV[at], ARGV[at + 1] } end
  local lists = '"set":' .. encodeList(set) .. ',"remove":' .. encodeList(remove)
  call('PUBLISH', key, '{"change":{' .. lists .. ',' .. cjson.encode(versions):sub(2) .. '}')
end

local function commit(place, expected, ms, rarer, from, to)
  local key, archive = KEYS[place], KEYS[count + place]
  if expected ~= '${ANY_VERSION}' and expected ~= (call('HGET', key, 'version') or '') then return 0 end
  local more = rarer == '' and none or cjson.decode(rarer)
  local remove = more.remove or none
  inParts('HSET', key, ARGV, from, to)
  inParts('HDEL', key, remove, 1, #remove)
  for field, value in pairs(more.archive or none) do call('HSET', archive, field, value) end
  local left = more.background and call('PTTL', key) or 0
  if left > 0 then ms = string.format('%d', left) end
  call('PEXPIRE', key, ms)
  call('PEXPIRE', archive, ms)
  if jobs and more.due then addJobs(more.due) end
  if listeners[2 * place] > (more.background and 0 or 1) then publish(key, expected, remove, from, to) end
  return 1
end

local applied, at = {}, 1
for place = 1, count do
  local to = at + 3 + ARGV[at + 3]
  applied[place] = commit(place, ARGV[at], ARGV[at + 1], ARGV[at + 2], at + 4, to)
  at = to + 1
end
return applied`;

export const COMMIT = script(SOURCE);
export const SHARDED_COMMIT = script(
  SOURCE.replace('NUMSUB', 'SHARDNUMSUB').replace('PUBLISH', 'SPUBLISH'),
);
