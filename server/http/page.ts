import escapeHtml from 'escape-html';
import type { Request, RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { parseRoomPath, type RoomPath } from '../../shared/room-links.ts';
import { scoreOf, shareCodeIn } from '../../shared/shares.ts';
import type { Site } from '../../shared/site.ts';
import { bestLanguage } from '../../shared/translation.ts';
import { tokenInCookie } from '../access/identity-cookie.ts';
import { builtPage } from '../base/built-page.ts';
import { findShare } from '../records/shares.ts';
import { joinCodeOf, type Room } from '../rooms/room.ts';
import { shownText } from '../rooms/seats/classroom.ts';
import { admits, founderOf } from '../rooms/seats/seats.ts';
import type { Services } from '../services.ts';
import { isOffensive } from '../words/decency.ts';
import { lanUrlFor } from './addresses.ts';
import { Download } from './download.ts';
import { invitationFor } from './invitation.ts';
import type { PageTexts } from './page-texts.ts';

/** What fills the page's placeholders, by their names. */
type Values = Record<string, string>;

type Link = RoomPath & { room: Room };

interface Preview {
  title: string;
  description: string;
}

/** Everyone who follows a link gets the same page. Anyone can make up a link, so no slow Brotli. */
const recentPages = new LRUCache<string, Download>({
  max: 50,
  memoMethod: (html): Download => new Download('html', Buffer.from(html), ['gzip']),
});

/** The one page of the app, with the parts filled in that a chat's link preview reads. */
export function servePage(services: Services, texts: PageTexts, status = 200): RequestHandler {
  return async (request, response) => {
    const language = bestLanguage(request.acceptsLanguages(), services.languages.texts.codes);
    const menuLanguages = JSON.stringify(texts.menu);
    const values: Values = { menuLanguages, ...(await valuesFor(request, language, services)) };
    const html = template().replace(/{{(\w+)}}/g, (_, name: string) => escapeHtml(values[name]));
    texts.preload(response, language);
    await recentPages.memo(html).send(response.status(status), 'no-store');
  };
}

async function valuesFor(request: Request, language: string, services: Services): Promise<Values> {
  const [site, link] = await Promise.all([siteOf(services), followLink(request, services)]);
  return {
    ...{ language, site: JSON.stringify(site), siteName: site.name },
    ...services.languages.texts.of(language).browserNotices,
    ...((await previewOfShare(request, language, services)) ??
      previewOf(link, language, site, services)),
    invitation: await invitationAt(link, request, services),
    ...addressesOf(request, services),
  };
}

async function siteOf({ profile, settings }: Services): Promise<Site> {
  return { ...(await profile.site()), needsPassword: settings.CREATE_PASSWORD !== undefined };
}

function template(): string {
  const html = builtPage().files.get('/index.html');
  if (!html) throw new Error('The page is not built. Run `npm run build`, and restart.');
  return html.toString();
}

function addressesOf(request: Request, { settings }: Services): Values {
  const home = settings.PUBLIC_URL?.href ?? `${request.protocol}://${request.host}/`;
  return {
    base: settings.PUBLIC_URL?.pathname ?? '/',
    url: `${home}${request.path.slice(1)}`,
    newcomersHome: (!tokenInCookie(request) && settings.PUBLIC_URL?.href) || '',
    image: `${home}preview.png`,
    inviteBase: settings.PUBLIC_URL?.href ?? lanUrlFor(request, settings.HOST) ?? '',
  };
}

async function followLink(request: Request, services: Services): Promise<Link | undefined> {
  const path = parseRoomPath(request.path);
  const room = path && (await findRoom(request, path.code, services));
  return room && { ...path, room };
}

async function invitationAt(
  link: Link | undefined,
  request: Request,
  services: Services,
): Promise<string> {
  if (link?.door !== 'r' || link.code !== joinCodeOf(link.room)) return '';
  return JSON.stringify(await invitationFor(request, link.room, services)) ?? '';
}

function previewOf(
  link: Link | undefined,
  language: string,
  site: Site,
  services: Services,
): Preview {
  const text = services.languages.texts.of(language).previews;
  if (!link) return { title: site.name, description: site.welcome ?? text.about };
  const { room, door } = link;
  const title = [...new Set([nameOf(room, text.roomOf), site.name])].filter(Boolean).join(' · ');
  if (door === 'r') return { title, description: text.join };
  return { title, description: text.watch };
}

function nameOf(room: Room, roomOf: (values: { host: string }) => string): string {
  const host = shownText(room.info, founderOf(room), true);
  return shownText(room.info, room.info.title, true) || (host && roomOf({ host }));
}

/** The sharer's name and score, and nothing of their word or their room. */
async function previewOfShare(
  request: Request,
  language: string,
  { store, languages }: Services,
): Promise<Preview | undefined> {
  const code = shareCodeIn(request.path);
  const share = code && (await findShare(store, code).catch(() => undefined));
  if (!share || isOffensive(share.name, share.language)) return undefined;
  const { name, puzzle } = share;
  const description = languages.texts.of(language).previews.race({ name });
  return { title: `${name} · Wordrace #${puzzle} ${scoreOf(share)}`, description };
}

/** A preview tells a right code from a wrong one, so it counts against the same limit. */
function findRoom(request: Request, code: string, services: Services): Promise<Room | undefined> {
  const { limits, clients, directory } = services;
  const find = async (): Promise<Room | undefined> => {
    const room = await directory.find(code);
    if (room && admits(room, code, '')) return room;
  };
  const lookUp = limits.lookUp(clients.addressOf(request), code, find);
  return lookUp.catch(() => undefined);
}
