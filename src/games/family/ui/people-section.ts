import { LitElement, css, html, type TemplateResult } from 'lit';
import type { Words } from '../../../i18n/words.ts';
import type { PresenterServices } from '../../../ui/presenter.ts';
import { define } from '../../../ui/table/element.ts';
import { peopleIn } from '../play/remember.ts';
import { readResults, recordsOf, type PersonRecord, type Player } from '../play/results.ts';
import type { FamilySettings } from '../play/settings.ts';
import { familyWords } from '../words.ts';
import { Narrator } from './narrator.ts';
import { portrait, portraitStyles } from './portraits.ts';

/** In the statistics: each person's wins, and who beats whom. */
class PeopleSection extends LitElement {
  static override styles = [
    portraitStyles,
    css`
      h3,
      b {
        font: 700 var(--large) / 1.2 var(--display);
      }
      h3 {
        margin: 20px 0 6px;
      }
      ul {
        margin: 0;
        padding: 0;
        list-style: none;
      }
      .person {
        display: flex;
        align-items: start;
        gap: 12px;
        padding: 8px 0;
        border-bottom: 1px solid var(--tint);
        overflow-wrap: anywhere;
        --portrait: 48px;
      }
      .person > div {
        flex: 1;
      }
      .wins {
        display: flex;
        flex-wrap: wrap;
        align-items: baseline;
        justify-content: space-between;
        gap: 0 8px;
      }
      .rivals {
        display: flex;
        flex-wrap: wrap;
        gap: 4px;
        margin-top: 4px;
        font-size: var(--small);
      }
      .rivals li {
        padding: 2px 8px;
        border-radius: 1em;
        background: var(--tint);
      }
      .rivals .ahead {
        background: var(--win);
        color: var(--paper);
      }
      small {
        display: block;
        margin-top: 6px;
        color: var(--soft);
        font-size: var(--small);
      }
    `,
  ];

  words!: Words;
  records!: readonly PersonRecord[];

  private nameOf(player: Player): string {
    return new Narrator(this.words, { seats: [player], target: 0 }).name(0);
  }

  private renderPerson(
    { person, played, won, rivals }: PersonRecord,
    place: number,
  ): TemplateResult {
    const say = this.words.speaker(familyWords);
    return html`<li class="person">
      ${portrait({ ...person, seat: place })}
      <div>
        <div class="wins">
          <b dir="auto">${this.nameOf(person)}</b> ${say('people.wins', { won, played })}
        </div>
        <ul class="rivals">
          ${rivals.map(
            ({ rival, ...score }) =>
              html`<li class=${score.won > score.lost ? 'ahead' : ''}>
                ${say('people.against', { ...score, name: this.nameOf(rival) })}
              </li>`,
          )}
        </ul>
      </div>
    </li>`;
  }

  override render(): TemplateResult {
    const say = this.words.speaker(familyWords);
    return html`<h3>${say('people.statistics')}</h3>
      <ul>
        ${this.records.map((record, place) => this.renderPerson(record, place))}
      </ul>
      <small>${say('people.beats')}</small>`;
  }
}

define('kc-people', PeopleSection);

export async function peopleSection(
  services: Pick<PresenterServices<FamilySettings>, 'words' | 'preferences' | 'controller'>,
): Promise<HTMLElement | undefined> {
  const records = recordsOf(await readResults(services.controller.saves, peopleIn(services)));
  if (!records.length) return undefined;
  return Object.assign(document.createElement('kc-people'), { words: services.words, records });
}
