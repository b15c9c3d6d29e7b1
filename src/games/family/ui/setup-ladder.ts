// Set-up's second step: the bots, as a ladder.
import { css, html, nothing, type TemplateResult } from 'lit';
import { ladderOf, playsAs, starsOf } from '../play/ladder.ts';
import { headToHead, playersOf, type MatchResult } from '../play/results.ts';
import { BOT_LEVELS, type BotLevel } from '../rules/record.ts';
import { familyWords } from '../words.ts';
import { portrait } from './portraits.ts';
import type { Form } from './setup-seats.ts';

export const ladderStyles = css`
  .ladder {
    display: flex;
    gap: 4px;
  }
  .ladder + .about {
    min-height: 1.4em;
  }
  .bot {
    position: relative;
    display: flex;
    align-items: center;
    padding: 6px 2px 4px;
    border: 2px solid transparent;
    background: var(--tint);
    font-size: var(--small);
    line-height: 1.2;
  }
  .ladder .bot {
    flex: 1;
    flex-direction: column;
    gap: 1px;
  }
  .bot[aria-pressed='true'] {
    border-color: var(--ink);
  }
  .tick {
    position: absolute;
    top: -1px;
    right: -1px;
    padding: 1px 5px;
    border-radius: 0 10px;
    background: var(--ink);
    color: var(--paper);
  }
  .bot small,
  .stars {
    font-size: var(--tiny);
  }
  .stars {
    color: var(--soft);
    white-space: nowrap;
  }
  .apart {
    gap: 10px;
    width: 100%;
    margin-top: 6px;
    padding: 4px 8px;
    background: none;
    text-align: start;
  }
  .apart[aria-pressed='false'] {
    border: 2px dashed var(--line);
  }
`;

const shownAs = (seen: string, heard: string): TemplateResult =>
  html`<span aria-hidden="true">${seen}</span><span class="unseen">${heard}</span>`;

/** `results` are undefined until they have been read. */
export function renderLadder(
  { words, draft, edit }: Form,
  results?: readonly MatchResult[],
): TemplateResult {
  const say = words.speaker(familyWords);
  const { rules, seats, profiles, people, lastBot } = draft;
  const ladder = ladderOf(rules);
  const nameOf = (level: BotLevel): string => say(`opponent.${level}`);
  const isSeated = (level?: BotLevel): boolean => seats.some(({ bot }) => bot && bot === level);

  function about(level: BotLevel): string {
    const [name, twin] = [nameOf(level), playsAs(level, rules)];
    return twin === level
      ? say(`opponent.${level}.about`, { name })
      : say('ladder.same', { name, other: nameOf(twin) });
  }

  function renderBot(level: BotLevel): TemplateResult {
    const [name, stars, apart] = [nameOf(level), starsOf(level, rules), !ladder.includes(level)];
    // Only someone who plays alone has a record to show.
    const [person, bot] = playersOf(
      [profiles[0] ?? { name: '' }, { name: '', bot: level }],
      people,
    );
    const alone = profiles.length === 1;
    const { won, lost } = headToHead(alone ? (results ?? []) : [], person.key, bot.key);
    const record =
      won + lost
        ? shownAs(say('people.score', { won, lost }), say('people.record', { won, lost }))
        : '\u00a0';
    const facts = html`<b>${name}</b>
      <span class="stars">${shownAs('★'.repeat(stars), say('ladder.stars', { stars }))}</span>`;
    return html`<button
      class="bot ${apart ? 'apart' : ''}"
      aria-pressed=${isSeated(level)}
      aria-disabled=${draft.isFull && !isSeated(level) ? 'true' : nothing}
      @click=${() => edit(() => draft.toggleBot(level))}
    >
      ${isSeated(level) ? html`<span class="tick" aria-hidden="true">✓</span>` : nothing}
      ${portrait({ seat: BOT_LEVELS.indexOf(level), name: '', bot: level })}
      ${apart ? html`<span>${facts} ${record}<small>${about(level)}</small></span>` : html`${facts}${alone ? html`<span>${record}</span>` : nothing}`}
    </button>`;
  }

  const described = [lastBot, ...ladder].find(
    (level) => isSeated(level) && ladder.includes(level as BotLevel),
  );
  return html`<fieldset>
    <legend>${say('ladder.heading')}</legend>
    <div class="ladder">${ladder.map(renderBot)}</div>
    <small class="about" aria-live="polite">${described ? about(described) : nothing}</small>
    ${BOT_LEVELS.filter((level) => !ladder.includes(level) && (playsAs(level, rules) === level || isSeated(level))).map(renderBot)}
    ${rules.mustPlay && !isSeated('sharp') && !isSeated('hard') ? html`<small>${say('ladder.ends', { name: nameOf('keen') })}</small>` : nothing}
  </fieldset>`;
}
