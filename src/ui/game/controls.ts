import { html, nothing, type TemplateResult } from 'lit';
import { classMap } from 'lit/directives/class-map.js';
import type { Words } from '../../i18n/words.ts';
import { commonDialogs } from '../dialogs/load.ts';
import { homeButtonOf, type Services } from '../feature.ts';
import { ICONS, icon } from '../icons.ts';
import type { Action, Message } from '../message.ts';
import { crown } from '../logo.ts';
import type { Presenter } from '../presenter.ts';
import { rich } from '../rich-text.ts';
import type { Notices } from '../services/notices.ts';
import { button } from '../buttons.ts';

/** In characters. A longer message is set smaller, and may have to scroll, so keys must reach it. */
const LONG = 70;

const iconButton = (path: string, action: Action): TemplateResult =>
  html`<button
    part="button"
    aria-label=${action.label}
    title=${action.label}
    @click=${() => action.run()}
  >
    ${icon(path)}
  </button>`;

export function renderHeader(services: Services, { heading, session }: Presenter): TemplateResult {
  const { words, dialogs, games, hidden } = services;
  const help = dialogs.menuItem(words.say('help'), ICONS.help, async () =>
    (await commonDialogs()).helpDialog(games),
  );
  const menu = dialogs.menuItem(words.say('menu'), ICONS.menu, async () =>
    (await commonDialogs()).menuDialog(),
  );
  const first = homeButtonOf(services) ?? (hidden.includes('help') ? undefined : help);
  const crowded = heading.tags.some(({ kind }) => kind);
  const clock = html`· <span class="unseen">${words.say('time')}</span>
    <kc-clock .clock=${session.clock} .running=${session.clock.running}></kc-clock>`;
  return html`<header part="header" role="none">
    ${first && iconButton(first.icon ?? ICONS.help, first)}
    <div class="facts">
      <div class="title">
        <b>${heading.title}</b>
        ${heading.tags.map(({ text, kind = '' }) => html`<span class="tag ${kind || (crowded ? 'yields' : '')}">${text}</span>`)}
      </div>
      <div class="counts">${heading.facts.join(' · ')} ${heading.timed ? clock : nothing}</div>
    </div>
    ${hidden.includes('menu') ? nothing : iconButton(ICONS.menu, menu)}
  </header>`;
}

function renderMessage(words: Words, message: Message, kind: string): TemplateResult {
  const { text, detail = '', actions = [], dismiss, result } = message;
  const buttons = actions.map((action, index) =>
    action.icon
      ? iconButton(action.icon, action)
      : button({ ...action, main: !!result && index === 0 }),
  );
  const isLong = text.length + detail.length > LONG;
  const classes = `${kind} ${isLong ? 'long' : ''} ${message.repeatable ? 'repeatable' : ''}`;
  return html`<div class="message ${classes}" part="message">
    ${result === 'over' ? crown() : nothing}
    <p tabindex=${isLong ? 0 : nothing}>
      ${text ? html`<b>${rich(words, text)}</b>` : nothing} <span>${rich(words, detail)}</span>
    </p>
    ${message.extra} ${message.note ? html`<div class="note">${message.note}</div>` : nothing}
    <div class="actions">${buttons} ${dismiss && iconButton(ICONS.close, dismiss)}</div>
  </div>`;
}

function noticeMessage(words: Words, notices: Notices): Message | undefined {
  const notice = notices.current;
  if (!notice) return undefined;
  const closing = (label: string, then?: Action): Action => ({
    label,
    run: () => {
      notices.remove(notice.id);
      then?.run();
    },
  });
  const actions = notice.action ? [closing(notice.action.label, notice.action)] : [];
  return { text: '', detail: notice.text, actions, dismiss: closing(words.say('dismiss')) };
}

/** One voice at a time: an answer to the player, then a notice, then the prompt. */
export function renderBar(
  { words, notices }: Services,
  { remark, prompt, primary }: Presenter,
): TemplateResult {
  const { result } = prompt;
  // A result keeps its buttons while it passes on a remark.
  const aside = remark && result && { detail: `${remark.text} ${remark.detail ?? ''}` };
  const message = result ? { ...prompt, ...aside } : (remark ?? prompt);
  const speaks = Boolean(message.text || message.detail);
  const waits = remark ?? (speaks && result !== 'over' && notices.current?.passing);
  const notice = waits ? undefined : noticeMessage(words, notices);
  const classes = {
    urgent: Boolean(prompt.urgent),
    silent: !primary && (!speaks || result === 'over'),
  };
  return html`<div class="bar ${classMap(classes)}" part="bar">
    ${notice && renderMessage(words, notice, result === 'bar' ? 'notice above' : 'notice')}
    ${renderMessage(words, message, result ? `result ${result === 'over' ? result : ''}` : '')}
    ${primary && button({ ...primary, main: !primary.disabled })}
  </div>`;
}

/** Redo keeps its place while it is out of sight, so that nothing shifts when it comes. */
export function renderTools(
  { words, dialogs, hidden }: Services,
  presenter: Presenter,
): TemplateResult {
  const { session, input, canUndo, canHint } = presenter;
  const tools = [
    { name: 'new', run: () => dialogs.open(presenter.newGameDialog()), enabled: true },
    { name: 'undo', run: () => input.undo(), enabled: canUndo },
    { name: 'redo', run: () => input.redo(), enabled: session.log.canRedo },
    { name: 'hint', run: () => presenter.canHint && presenter.hint(), enabled: canHint },
  ] as const;
  return html`<div class="tools" part="tools">
    ${tools.map(({ name, run, enabled }) =>
      hidden.includes(name)
        ? nothing
        : html`<button
            part="button tool"
            class="${name} ${name === 'redo' && !enabled ? 'spare' : ''}"
            aria-disabled=${enabled ? nothing : 'true'}
            @click=${run}
          >
            ${icon(ICONS[name])}${words.say(name)}
          </button>`,
    )}
  </div>`;
}

export const renderCover = ({ text, actions = [] }: Message): TemplateResult =>
  html`<div class="cover" part="cover">
    <b>${text}</b> ${actions.map((action) => button({ ...action, main: true }))}
  </div>`;
