import type { TemplateResult } from 'lit';
import { itemAt } from '../../../core/arrays.ts';
import type { Result } from '../../../core/record.ts';
import type { Move } from '../../../core/rules.ts';
import { solitaireWords } from '../words.ts';
import { clockText } from '../../../i18n/words.ts';
import type { Action, Message } from '../../../ui/message.ts';
import type { PresenterServices } from '../../../ui/presenter.ts';
import type { SolitaireSession } from '../play/session.ts';
import type { SolitaireSettings } from '../play/settings.ts';
import { GRADES } from '../rules/grades.ts';
import { dealSolitaire, type SolitaireState } from '../rules/rules.ts';
import { obviousFinish } from '../play/obvious-finish.ts';
import { readStanding, type Standing } from '../play/standing.ts';
import { tiles } from '../../../ui/tiles.ts';

/** This many wins in a row at one grade earn the offer of the next. */
const RUN_TO_STEP_UP = 3;
const NAMED_HELP = ['review', 'outlook'] as const;
const PENDING = '…';
const NOTHING = '–';

/** What has to be looked up for a win's card. Each part is absent until it has been. */
interface Findings {
  readonly result?: Result;
  /** Null if the solver finds no win from the deal. */
  par?: number | null;
  standing?: Standing;
}

/** The end of a game: the offer to finish it, and a win's card. */
export class Ending {
  private readonly say = this.services.words.speaker(solitaireWords);
  private finish?: { readonly from: SolitaireState; readonly moves: Move[] };
  private findings?: Findings;

  constructor(
    private readonly session: SolitaireSession,
    private readonly services: PresenterServices<SolitaireSettings>,
  ) {}

  get offerToFinish(): Message | undefined {
    const { session, say } = this;
    const from = session.log.state;
    if (this.finish?.from !== from) this.finish = { from, moves: obviousFinish(from) };
    const { moves } = this.finish;
    if (!moves.length) return undefined;
    const actions = [{ label: say('result.finish'), run: () => session.finishWith(moves) }];
    return { text: '', detail: say('result.plainSailing'), actions };
  }

  /** Adds to the bare message of a win. Its first button stays the main one. */
  card(won: Message): Message {
    const { par, standing } = this.lookUp();
    const [next, ...others] = won.actions ?? [];
    const actions = [next, ...this.stepUp(standing), ...others];
    const beaten = this.ownTime < (standing?.bestTime ?? 0) ? ` ${this.say('result.newBest')}` : '';
    return { ...won, actions, extra: this.renderFigures(par, standing), note: this.help + beaten };
  }

  private lookUp(): Findings {
    const { session, services } = this;
    const { result } = session.details;
    if (this.findings && this.findings.result === result) return this.findings;
    const findings: Findings = (this.findings = { result });
    const note = (part: Promise<Findings>): void =>
      void part
        .then((found) => Object.assign(findings, found), services.faults.caught)
        .then(() => services.screen.redraw());
    const { searcher } = session.services;
    // The position may be undone and won again meanwhile, and the par is the same.
    const { signal } = new AbortController();
    note(
      searcher
        .run('solve', dealSolitaire(session.details.deal), signal)
        .then((found) => ({ par: found?.verdict === 'won' ? found.moves.length : null })),
    );
    const { saves } = services.controller;
    note(readStanding(saves, session.record).then((standing) => ({ standing })));
    return findings;
  }

  private get ownTime(): number {
    const { result } = this.session.details;
    return result?.status === 'won' && !result.aided ? result.elapsed : Infinity;
  }

  private renderFigures(par: Findings['par'], standing?: Standing): TemplateResult {
    const { say } = this;
    const { words } = this.services;
    const best = Math.min(this.ownTime, standing?.bestTime ?? Infinity);
    return tiles([
      [say('result.par'), par ? words.number(par) : par === null ? NOTHING : PENDING],
      [say('result.streak'), standing ? words.number(standing.streak) : PENDING],
      [say('result.best'), !standing ? PENDING : best < Infinity ? clockText(best) : NOTHING],
    ]);
  }

  private get help(): string {
    const { say } = this;
    const { hints, rewinds, otherHelp = [], shared, watched, result } = this.session.details;
    if (watched) return say('result.watched');
    // Help that came after the win does not count against it.
    if (!result?.aided) return say('result.unaided');
    if (shared) return say('result.shared');
    const used = [
      ...(hints ? [say('result.help.hints', { count: hints })] : []),
      ...(rewinds ? [say('result.help.rewinds', { count: rewinds })] : []),
      ...NAMED_HELP.filter((kind) => otherHelp.includes(kind)).map((kind) =>
        say(`result.help.${kind}`),
      ),
    ];
    return say('result.helped', { help: this.services.words.list(used) });
  }

  private stepUp(standing?: Standing): Action[] {
    const { say } = this;
    const { preferences, controller } = this.services;
    const played = this.session.details.grade;
    const grade = played && itemAt(GRADES, GRADES.indexOf(played) + 1);
    const chosen = preferences.values.mode === 'winnable' && preferences.values.grade === played;
    if (!grade || !chosen || (standing?.runAtGrade ?? 0) < RUN_TO_STEP_UP) return [];
    const run = (): Promise<void> => {
      preferences.change({ grade });
      return controller.newDeal();
    };
    return [{ label: say('solitaire.tryGrade', { grade: say(`grade.${grade}`) }), run }];
  }
}
