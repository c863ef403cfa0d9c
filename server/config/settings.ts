import { join, resolve } from 'node:path';
import proxyAddr from 'proxy-addr';
import * as z from 'zod';
import { StartupError } from '../base/startup-error.ts';

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;
const PORT_RULE = 'must be a port number from 0 to 65535';
const PUBLIC_URL_RULE = 'must be an address such as https://example.org/games/';
const REDIS_URL_RULE = 'must be an address such as redis://localhost:6379';
const DAYS_RULE = 'must be a number of days from 1 to 36500';
const HOSTS_RULE = 'must be host names separated by commas, such as chat.example.org:8065';

/** Whether the hop at this address, counted from the nearest, is one of the host's proxies. */
export type ProxyTrust = (address: string, hop: number) => boolean;

const port = z.coerce.number(PORT_RULE).int(PORT_RULE).min(0, PORT_RULE).max(65_535, PORT_RULE);
const historyDays = z.coerce
  .number(DAYS_RULE)
  .int(DAYS_RULE)
  .min(1, DAYS_RULE)
  .max(36_500, DAYS_RULE);
export const MAX_PASSWORD_LENGTH = 200;
const password = z
  .string()
  .max(MAX_PASSWORD_LENGTH, `must have at most ${MAX_PASSWORD_LENGTH} characters`);
const folder = z.string().transform((path) => resolve(path));
const flag = z.stringbool('must be true or false');

/** An IANA time zone in any letter case, given back in its usual spelling. */
export const timeZoneSchema = z.string().transform((timeZone, context) => {
  try {
    // Node 22 also takes an offset, such as -23:00, whose date no place has.
    if (!/^[a-z]/i.test(timeZone)) throw new RangeError(timeZone);
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    context.addIssue('must be a time zone such as Europe/Paris');
    return z.NEVER;
  }
});

const publicUrl = z
  .url({ protocol: /^https?$/, error: PUBLIC_URL_RULE })
  .transform((url) => new URL(url))
  .refine(
    (url) => /^(\/[\w.~%-]+)*\/?$/.test(url.pathname + url.search + url.hash),
    PUBLIC_URL_RULE,
  )
  .transform((url) => new URL(url.pathname.replace(/\/?$/, '/'), url.origin));

function isDecodable(url: string): boolean {
  try {
    decodeURIComponent(url);
    return true;
  } catch {
    return false;
  }
}

const redisUrl = z
  .url({ protocol: /^rediss?$/, hostname: /./, error: REDIS_URL_RULE, abort: true })
  .refine((url) => /^(\/\d*)?$/.test(new URL(url).pathname), REDIS_URL_RULE)
  .refine(isDecodable, 'must have %25 for each % in its password');

const trustProxy = z.string().transform((text, context): ProxyTrust | undefined => {
  const hops = Number(text.replace(/^(true|yes|on)$/i, '1').replace(/^(false|no|off)$/i, '0'));
  if (hops === 0) return undefined;
  if (Number.isInteger(hops) && hops > 0) return (_address, hop) => hop < hops;
  try {
    return proxyAddr.compile(text.split(',').map((range) => range.trim()));
  } catch {
    context.addIssue('must be true, false, a number of proxies, or a list of their addresses');
    return z.NEVER;
  }
});

const hostList = z
  .string()
  .transform((text) =>
    text
      .toLowerCase()
      .split(/[\s,]+/)
      .filter(Boolean),
  )
  .refine(
    (hosts) => hosts.every((host) => /^([\w.-]+|\[[\da-f:]+\])(:\d+)?$/.test(host)),
    HOSTS_RULE,
  );

/** A machine with an empty or misspelt TZ has no zone that Intl will take back. */
function machineTimeZone(): string {
  return timeZoneSchema.catch('UTC').parse(Intl.DateTimeFormat().resolvedOptions().timeZone);
}

const settingsSchema = z
  .object({
    PORT: port.default(3000),
    HOST: z.string().optional(),
    PUBLIC_URL: publicUrl.optional(),
    TRUST_PROXY: trustProxy.optional(),
    REDIS_URL: redisUrl.optional(),
    REDIS_CLUSTER: flag.default(false),
    DATA_DIR: folder.prefault('.wordrace'),
    BACKUP_DIR: folder.optional(),
    DAILY_BACKUP: z.stringbool('must be on or off').default(true),
    WORDS_FILE: z.string().optional(),
    LANGUAGES_DIR: z.string().optional(),
    STRICT_WORDS: flag.default(false),
    WORD_ORDER_SECRET: z.string().optional(),
    TIME_ZONE: timeZoneSchema.default(machineTimeZone),
    HISTORY_DAYS: historyDays.default(730),
    WEBHOOK_HOSTS: hostList.default([]),
    CREATE_PASSWORD: password.optional(),
    ADMIN_PASSWORD: password.optional(),
    PUBLIC_ROOMS: z.stringbool('must be on or off').default(true),
    RATE_LIMITS: z.stringbool('must be on or off').default(true),
    LOG_LEVEL: z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}`).default('info'),
    METRICS_PORT: port.optional(),
    METRICS_HOST: z.string().default('127.0.0.1'),
  })
  .refine((settings) => settings.REDIS_URL || !settings.REDIS_CLUSTER, {
    path: ['REDIS_CLUSTER'],
    error: 'needs REDIS_URL, the address of one of the nodes',
  });

export type Settings = z.output<typeof settingsSchema>;
export const SETTING_NAMES = Object.keys(settingsSchema.shape);

/** Where daily backups go, if they are made. */
export function backupFolder(settings: Settings): string | undefined {
  if (!settings.DAILY_BACKUP) return undefined;
  return settings.BACKUP_DIR ?? join(settings.DATA_DIR, 'backups');
}

/** An empty variable counts as unset. Values are never echoed: some hold passwords. */
export function readSettings(environment: Record<string, string | undefined>): Settings {
  const given = SETTING_NAMES.map((name) => [name, environment[name]?.trim() || undefined]);
  const result = settingsSchema.safeParse(Object.fromEntries(given));
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new StartupError(`${issue?.path.join()} ${issue?.message}.`);
}
