import { html, nothing, type TemplateResult } from 'lit';
import { STOCK } from '../../core/rules.ts';
import type { Words } from '../../i18n/words.ts';
import type { Board } from '../board.ts';
import { commonDialogs } from '../dialogs/load.ts';
import type { Services } from '../feature.ts';
import { ICONS, icon } from '../icons.ts';
import type { Action, Message } from '../message.ts';
import { crown } from '../logo.ts';
import type { Presenter } from '../presenter.ts';
import { rich } from '../rich-text.ts';
import type { Notices } from '../services/notices.ts';
import { button } from '../buttons.ts';

/** The controls that a host page can hide. */
export const CONTROLS = [
  'header',
  'menu',
  'help',
  'bar',
  'tools',
  'new',
  'look',
  'pick',
  'undo',
  'redo',
  'hint',
] as const;
export type Control = (typeof CONTROLS)[number];

/** In characters. A longer message may have to scroll, so keys must be able to reach it. */
const MAY_SCROLL = 70;

const iconButton = (path: string, action: Action): TemplateResult =>
  html`<button
    part="button"
    aria-label=${action.label}
    title=${action.label}
    @click=${() => action.run()}
  >
    ${icon(path)}
  </button>`;

export function renderHeader(
  { words, dialogs, games }: Services,
  { heading, session }: Presenter,
  hidden: readonly Control[],
): TemplateResult {
  const opener = (name: 'menu' | 'help'): TemplateResult | undefined =>
    hidden.includes(name)
      ? undefined
      : iconButton(ICONS[name], {
          label: words.say(name),
          run: () =>
            dialogs.open(
              commonDialogs().then(({ menuDialog, helpDialog }) =>
                name === 'menu' ? menuDialog() : helpDialog(games),
              ),
            ),
        });
  const stock = session.scene.piles.find(({ name }) => name === STOCK)?.cards.length;
  const crowded = heading.tags.some(({ kind }) => kind);
  return html`<header part="header" role="none">
    ${opener('menu')}
    <div class="facts">
      <div class="title">
        <b>${heading.title}</b>
        ${heading.tags.map(({ text, kind = '' }) => html`<span class="tag ${kind || (crowded ? 'yields' : '')}">${text}</span>`)}
      </div>
      <div class="counts">
        <span>${words.say('moves')} <b>${session.log.step.count}</b></span>
        <span>${words.say('stock')} <b>${stock}</b></span>
        <span>
          ${words.say('time')}
          <b><kc-clock .clock=${session.clock} .running=${session.clock.running}></kc-clock></b>
        </span>
      </div>
    </div>
    ${opener('help')}
  </header>`;
}

function renderMessage(words: Words, message: Message, kind: string): TemplateResult {
  const { text, detail = '', actions = [], dismiss, result } = message;
  const buttons = actions.map((action, index) =>
    action.icon
      ? iconButton(action.icon, action)
      : button({ ...action, main: !!result && index === 0 }),
  );
  return html`<div class="message ${kind}" part="message">
    ${result === 'over' ? crown() : nothing}
    <p tabindex=${text.length + detail.length > MAY_SCROLL ? 0 : nothing}>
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

/** One message at a time. A notice has a place of its own, unless the header is hidden. */
export function renderBar(
  { words, notices }: Services,
  { remark, prompt, primary }: Presenter,
  hidden: readonly Control[],
): TemplateResult {
  const notice = noticeMessage(words, notices);
  const { result } = prompt;
  // A result keeps its buttons while it passes on a remark.
  const aside = remark && result && { detail: `${remark.text} ${remark.detail ?? ''}` };
  const message = result ? { ...prompt, ...aside } : (remark ?? prompt);
  const shares = hidden.includes('header') && !result;
  const kind = result ? `result ${result === 'bar' ? '' : result}` : '';
  const silenced = shares && notice && !remark;
  return html`<div class="bar ${prompt.urgent ? 'urgent' : ''}" part="bar">
    ${notice && !(shares && remark) ? renderMessage(words, notice, 'notice') : nothing}
    ${silenced ? nothing : renderMessage(words, message, kind)}
    ${primary && button({ ...primary, main: !primary.disabled })}
  </div>`;
}

export function renderTools(
  { words, preferences, dialogs }: Services,
  presenter: Presenter,
  hidden: readonly Control[],
  board: Board,
): TemplateResult {
  const { session, input } = presenter;
  const { pickFirst } = preferences.values;
  const togglePick = (): void => {
    preferences.change({ pickFirst: !pickFirst });
    presenter.show({ text: '', detail: words.say(pickFirst ? 'pickOff' : 'pickOn') });
  };
  const tools = [
    { name: 'new', run: () => dialogs.open(presenter.newGameDialog()) },
    { name: 'look', run: () => board.openLook() },
    { name: 'pick', run: togglePick, pressed: pickFirst },
    { name: 'undo', run: () => input.undo(), disabled: !presenter.canUndo },
    { name: 'redo', run: () => input.redo(), disabled: !session.log.canRedo },
    {
      name: 'hint',
      run: () => presenter.canHint && presenter.askForHint(),
      disabled: !presenter.canHint,
    },
  ] as const;
  return html`<div
    class="tools ${presenter.prompt.result === 'under' ? 'displaced' : ''}"
    part="tools"
  >
    ${tools.map((tool) =>
      hidden.includes(tool.name)
        ? nothing
        : html`<button
            part="button tool"
            aria-pressed=${'pressed' in tool ? tool.pressed : nothing}
            aria-disabled=${'disabled' in tool && tool.disabled ? 'true' : nothing}
            @click=${tool.run}
          >
            ${icon(ICONS[tool.name])}${words.say(tool.name)}
          </button>`,
    )}
  </div>`;
}

export const renderCover = ({ text, actions = [] }: Message): TemplateResult =>
  html`<div class="cover" part="cover">
    <b>${text}</b> ${actions.map((action) => button({ ...action, main: true }))}
  </div>`;
