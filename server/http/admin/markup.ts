import escapeHtml from 'escape-html';
import { renderSVG } from 'uqr';

/** HTML that is safe as it stands. Any other value is escaped wherever it is put. */
export class Markup {
  constructor(readonly text: string) {}
}

export type Part = Markup | string | number | false | undefined | Part[];

function write(part: Part): string {
  if (part instanceof Markup) return part.text;
  if (Array.isArray(part)) return part.map(write).join('');
  if (part === false || part === undefined) return '';
  return escapeHtml(String(part));
}

export function html(texts: TemplateStringsArray, ...parts: Part[]): Markup {
  return new Markup(String.raw({ raw: texts }, ...parts.map(write)));
}

/** What every page of the dashboard needs to know. */
export interface Frame {
  /** The path of the server's front page. */
  readonly base: string;
  readonly serverName: string;
  readonly now: number;
  /** Sent with each form, to show that the form is the dashboard's own. */
  readonly proof: string;
  /** What the operator has just done. */
  readonly done?: string;
}

export function page({ base, serverName, done }: Frame, title: string, body: Markup): string {
  const head = html`<meta charset="utf-8" />
    <base href="${base}" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <meta name="robots" content="noindex" />
    <title>${title} · ${serverName}</title>
    <link rel="icon" href="icon.svg" />
    <link rel="stylesheet" href="admin.css" />`;
  const main = html`${done && html`<p class="done" role="status">${done}</p>`}${body}`;
  return `<!doctype html><html lang="en"><head>${head.text}</head><body><main>${main.text}</main></body></html>`;
}

/** A page about one thing, with the way back. */
export function innerPage(frame: Frame, title: string, about: Part[], body: Markup): string {
  const header = html`<header class="inner">
    <a href="admin">&larr; Dashboard</a>
    <h1><bdi>${title}</bdi></h1>
    ${notes(about)}
  </header>`;
  return page(frame, title, html`${header}${body}`);
}

export function section(heading: string, body: Part): Markup {
  return html`<section>
    <h2>${heading}</h2>
    ${body}
  </section>`;
}

export function form({ proof }: Frame, action: string, content: Markup): Markup {
  return html`<form method="post" action="admin/${action}">
    <input type="hidden" name="proof" value="${proof}" />${content}
  </form>`;
}

export function button(frame: Frame, action: string, label: string): Markup {
  return form(frame, action, html`<button>${label}</button>`);
}

/** What cannot be undone is folded away behind a sentence that says what is lost. */
export function askFirst(label: string, cost: string, action: Markup): Markup {
  return html`<details class="danger">
    <summary>${label}</summary>
    <p>${cost}</p>
    ${action}
  </details>`;
}

function notes(parts: Part[]): Markup {
  const shown = parts.filter(Boolean).map((part) => html`<bdi>${part}</bdi>`.text);
  return html`<small>${new Markup(shown.join(' · '))}</small>`;
}

/** A name with what there is to say of it underneath. */
export function label(name: string, about: Part[]): Markup {
  return html`<span><b dir="auto">${name}</b>${notes(about)}</span>`;
}

export function list(rows: Markup[], ifEmpty: string): Markup {
  if (rows.length === 0) return html`<p class="card">${ifEmpty}</p>`;
  return html`<ul class="card rows">
    ${rows.map((row) => html`<li>${row}</li>`)}
  </ul>`;
}

/** A link for another device, to scan or to copy. Its script shows the buttons that can work. */
export function handOut(link: string, explanation: string, ways: ('Copy' | 'Share')[]): Markup {
  const buttons = ways.map((way) => html`<button id="${way.toLowerCase()}" hidden>${way}</button>`);
  return html`<div class="card hand-out">
    <p>${explanation}</p>
    <div role="img" aria-label="The link as a QR code">${new Markup(renderSVG(link))}</div>
    <code id="link">${link}</code>
    <div class="actions">${buttons}<span id="outcome" role="status"></span></div>
    <script type="module" src="hand-out.js"></script>
  </div>`;
}
