// Set-up's last step: a preset, and the single rules folded away under it.
import { css, html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { familyWords } from '../words.ts';
import type { Words } from '../../../i18n/words.ts';
import { segments, toggle } from '../../../ui/dialogs/fields.ts';
import { PRESETS, QUICK, TARGETS } from '../play/draft.ts';
import { SCORINGS } from '../rules/record.ts';
import { SWITCHED_RULES, type MatchRules } from '../rules/match-rules.ts';
import { valueOf, type Form } from './setup-seats.ts';

const USUAL_HANDS = 5;

export const ruleStyles = css`
  details fieldset {
    margin-bottom: 6px;
  }
  summary {
    padding: 6px 0 8px;
    font-weight: 600;
    cursor: pointer;
  }
`;

/** The rules in force, in a line. */
function inForce(words: Words, rules: MatchRules): string {
  const say = words.speaker(familyWords);
  const { target, scoring, handCount } = rules;
  const parts = [
    !target && say('setup.inForce.quick'),
    scoring === 'chips' && say('setup.inForce.chips', { count: target }),
    scoring !== 'chips' && target && !handCount && say('setup.inForce.target', { count: target }),
    handCount && say('setup.inForce.hands', { count: handCount }),
    scoring === 'face-value' && say('setup.scoring.face-value'),
    ...SWITCHED_RULES.map((rule) => rules[rule] && say(`setup.${rule}`)),
  ];
  return parts.filter(Boolean).join(' · ');
}

const numberField = (
  label: string,
  typed: string,
  problem: string | undefined,
  set: (typed: string) => void,
): TemplateResult =>
  html`<label class="switch">
      ${label}
      <span class="inline">
        <input
          class="text short"
          inputmode="numeric"
          aria-invalid=${problem !== undefined}
          .value=${live(typed)}
          @input=${(event: Event) => set(valueOf(event))}
        />
      </span>
    </label>
    <p class="problem" role="alert">${problem}</p>`;

function renderTarget({ words, draft, edit }: Form): TemplateResult {
  const say = words.speaker(familyWords);
  const { typedTarget, rules, target } = draft;
  const chips = rules.scoring === 'chips' && target !== QUICK;
  const label = (choice?: number): string =>
    choice ? words.number(choice) : say(choice === QUICK ? 'setup.quick' : 'setup.other');
  const chosen = typedTarget === undefined ? rules.target : undefined;
  const problem = target === undefined ? say('setup.badTarget') : undefined;
  return html`
    ${segments(say(chips ? 'setup.stack' : 'setup.target'), [...TARGETS, undefined], chosen, label, (choice) => edit(() => draft.setTarget(choice)))}
    ${typedTarget === undefined ? nothing : numberField(say(chips ? 'setup.otherStack' : 'setup.otherTarget'), typedTarget, problem, (typed) => edit(() => (draft.typedTarget = typed)))}
  `;
}

/** What only a match has, and a Quick game has not. */
function renderScoring({ words, draft, edit }: Form): TemplateResult {
  const say = words.speaker(familyWords);
  const { typedHands, rules, handCount } = draft;
  const setHands = (typed?: string): void => edit(() => (draft.typedHands = typed));
  const problem = handCount === undefined ? say('setup.badHands') : undefined;
  return html`
    ${segments(
      say('setup.scoring'),
      SCORINGS,
      rules.scoring,
      (scoring) => say(`setup.scoring.${scoring}`),
      (scoring) => edit(() => draft.setScoring(scoring)),
    )}
    ${toggle(say('setup.counted'), say('setup.counted.note'), typedHands !== undefined, (on) => setHands(on ? String(USUAL_HANDS) : undefined))}
    ${typedHands === undefined ? nothing : numberField(say('setup.hands'), typedHands, problem, setHands)}
  `;
}

export function renderRules(form: Form): TemplateResult {
  const { words, draft, edit } = form;
  const say = words.speaker(familyWords);
  const { rules, chosenRules, preset } = draft;
  const quick = draft.target === QUICK;
  const noteOn = (rule: (typeof SWITCHED_RULES)[number]): string => {
    if (rule === 'drawAtEnd') return '';
    if (rule === 'kingsFirst' && quick) return say('setup.kingsFirst.quick');
    return say(
      rule === 'kingsFirst' && rules.scoring === 'chips'
        ? 'setup.kingsFirst.chips'
        : `setup.${rule}.note`,
    );
  };
  return html`
    ${segments(
      say('setup.preset'),
      PRESETS,
      preset,
      (name) => name && say(`setup.preset.${name}`),
      (name) => edit(() => name && draft.setPreset(name)),
    )}
    <details>
      <summary>
        ${say('setup.rules')} <small>${chosenRules && inForce(words, chosenRules)}</small>
      </summary>
      ${renderTarget(form)} ${quick ? nothing : renderScoring(form)}
      ${SWITCHED_RULES.map((rule) => toggle(say(`setup.${rule}`), noteOn(rule), rules[rule], (on) => edit(() => (draft.rules = { ...rules, [rule]: on }))))}
    </details>
  `;
}
