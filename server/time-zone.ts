import { z } from 'zod';

/** An IANA time zone in any letter case, given back in its usual spelling. */
export const timeZoneSchema = z.string().transform((timeZone, context) => {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
  } catch {
    context.addIssue('must be a time zone such as Europe/Paris');
    return z.NEVER;
  }
});
