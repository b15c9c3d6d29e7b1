import { html, nothing, type TemplateResult } from 'lit';
import { STOCK } from '../../core/rules.ts';
import { ICONS, icon } from '../icons.ts';
import type { Action, Message } from '../message.ts';
import type { Presenter } from '../presenter.ts';
import type { Room } from './room.ts';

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

type View = (room: Room, presenter: Presenter, hidden: readonly Control[]) => TemplateResult;

const iconButton = (path: string, action: Action): TemplateResult =>
  html`<button
    part="button"
    aria-label=${action.label}
    title=${action.label}
    @click=${() => action.run()}
  >
    ${icon(path)}
  </button>`;

/** A disabled button stays focusable, so that focus is not lost when it turns so. */
export const actionButton = (
  action: Action & { disabled?: boolean },
  main: boolean,
): TemplateResult =>
  html`<button
    part="button"
    class="button ${main ? 'main' : ''}"
    aria-disabled=${action.disabled ? 'true' : nothing}
    @click=${() => action.disabled || action.run()}
  >
    ${action.label}
  </button>`;

export const renderHeader: View = (room, { heading, session }, hidden) => {
  const opener = (name: 'menu' | 'help'): TemplateResult | undefined =>
    hidden.includes(name)
      ? undefined
      : iconButton(ICONS[name], { label: room.say(name), run: () => room.stage.open(name) });
  const stock = session.scene.piles.find(({ name }) => name === STOCK)?.cards.length;
  return html`<header part="header" role="none">
    ${opener('menu')}
    <div class="facts">
      <div class="title">
        <b>${heading.title}</b>
        ${heading.tags.map(({ text, kind = '' }) => html`<span class="tag ${kind}">${text}</span>`)}
      </div>
      <div class="counts">
        <span>${room.say('moves')} <b>${session.log.step.count}</b></span>
        <span>${room.say('stock')} <b>${stock}</b></span>
        <span>
          ${room.say('time')}
          <b><kc-clock .clock=${session.clock} .running=${session.clock.running}></kc-clock></b>
        </span>
      </div>
    </div>
    ${opener('help')}
  </header>`;
};

function renderMessage(
  room: Room,
  message: Message,
  kind = message.result ? 'result' : '',
): TemplateResult {
  const { text, detail = '', actions = [], dismiss } = message;
  return html`<div class="message ${kind}" part="message">
    <p>${text ? html`<b>${room.rich(text)}</b>` : nothing} <span>${room.rich(detail)}</span></p>
    ${actions.map((action, index) => actionButton(action, kind === 'result' && index === 0))}
    ${dismiss && iconButton(ICONS.close, dismiss)}
  </div>`;
}

function noticeMessage(room: Room): Message | undefined {
  const notice = room.notices.current;
  if (!notice) return undefined;
  const closing = (label: string, then?: Action): Action => ({
    label,
    run: () => {
      room.dismiss(notice.text);
      then?.run();
    },
  });
  const actions = notice.action ? [closing(notice.action.label, notice.action)] : [];
  return { text: '', detail: notice.text, actions, dismiss: closing(room.say('dismiss')) };
}

/** One message at a time, so that the table keeps its size; only a result has a notice beside it. */
export const renderBar: View = (room, { remark, prompt, primary }) => {
  const notice = remark || prompt.repeatable ? undefined : noticeMessage(room);
  const message = prompt.result ? prompt : notice ? undefined : (remark ?? prompt);
  return html`<div class="bar" part="bar">
    <div class="messages">
      ${notice && renderMessage(room, notice, 'notice')}
      ${remark && prompt.result ? renderMessage(room, remark) : nothing}
      ${message && renderMessage(room, message)}
    </div>
    ${primary && actionButton(primary, !primary.disabled)}
  </div>`;
};

export const renderTools: View = (room, presenter, hidden) => {
  const { session } = presenter;
  const { pickFirst } = room.settings;
  const togglePick = (): void => {
    room.change({ pickFirst: !pickFirst });
    presenter.show({ text: '', detail: room.say(pickFirst ? 'pickOff' : 'pickOn') });
  };
  const tools = [
    { name: 'new', run: () => room.stage.open(session.facts.game) },
    { name: 'look', run: () => room.stage.open('look') },
    { name: 'pick', run: togglePick, pressed: pickFirst },
    { name: 'undo', run: () => presenter.undo(), disabled: !session.log.canUndo },
    { name: 'redo', run: () => session.redo(), disabled: !session.log.canRedo },
    { name: 'hint', run: () => presenter.hint() },
  ] as const;
  return html`<div class="tools" part="tools">
    ${tools.map((tool) =>
      hidden.includes(tool.name)
        ? nothing
        : html`<button
            part="button tool"
            aria-pressed=${'pressed' in tool ? tool.pressed : nothing}
            aria-disabled=${'disabled' in tool && tool.disabled ? 'true' : nothing}
            @click=${tool.run}
          >
            ${icon(ICONS[tool.name])}${room.say(tool.name)}
          </button>`,
    )}
  </div>`;
};

export const renderCover = (
  room: Room,
  { text, detail = '', actions = [] }: Message,
): TemplateResult =>
  html`<div class="cover" part="cover">
    <b>${text}</b><span>${room.rich(detail)}</span>
    ${actions.map((action) => actionButton(action, true))}
  </div>`;
