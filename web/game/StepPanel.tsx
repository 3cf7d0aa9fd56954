import { Show, type JSX } from 'solid-js';
import type { Note } from '../../shared/contract/notes';
import type { GameView } from '../../shared/game/schemas';
import { later } from '../lib/screens';
import { me } from '../lib/session';
import { t } from '../lib/words';
import { Glyph } from '../ui/Icon';
import { RoundButton } from '../ui/RoundButton';
import { stepCaption } from './captions';
import { Reaction } from './Reaction';
import type { Recap } from './recap';
import { isOwnRun, isOwnStep, type Step } from './steps';

const StepNotes = later(() => import('./StepNotes'), 'StepNotes');

interface StepPanelProps {
  view: GameView;
  step: Step;
  size: number;
  recap: Recap;
  notes: readonly Note[];
}

/** One step of the recap. Unless it is playing, it stays until the player goes on. */
export function StepPanel(props: StepPanelProps): JSX.Element {
  const caption = () => stepCaption(props.view, props.step);
  const total = (): number => props.recap.steps().length;
  const index = (): number => props.recap.index();
  const isOwn = (): boolean => isOwnStep(props.view, props.step);
  const isRun = (): boolean => isOwnRun(props.view);
  /** In a run the last attempt stays up, and the next flip goes on. */
  const rests = (): boolean => isRun() && props.recap.isLatest();
  /** In comfort mode there is one button. */
  const hasChoices = (): boolean => props.recap.isPast() && !me()?.comfort;

  /** What the step's player wrote just before or after it. */
  function notes(): Note[] {
    const { outcome, flips } = props.step;
    const from = props.recap.steps()[index() - 1]?.outcome.seq ?? (flips[0] ?? outcome).seq - 1;
    const until = props.recap.steps()[index() + 1]?.outcome.seq ?? Infinity;
    return props.notes
      .filter(
        ({ seat, seq }) => 'seat' in outcome && seat === outcome.seat && seq > from && seq < until,
      )
      .slice(-2);
  }

  return (
    <section class="panel prompt" classList={{ ours: rests() }} aria-label={t('recap.label')}>
      <div class="prompt-body">
        <Reaction step={props.step} size={props.size} />
        <div class="grow">
          <Show when={props.recap.isPast()}>
            <p class="eyebrow">
              <span>{t(isOwn() ? 'recap.label' : 'recap.away')}</span>
              <Show when={total() > 1}>
                <span>{t('recap.progress', { number: index() + 1, total: total() })}</span>
              </Show>
            </p>
          </Show>
          <h2>{caption().title}</h2>
          {/* What was asked for stands beside it as a picture. */}
          <Show when={rests() || !('from' in props.step.outcome)}>
            {' '}
            <p class="muted">{rests() ? t('turn.flipOn') : caption().text}</p>
          </Show>
        </div>
      </div>
      <Show when={notes().length > 0}>
        <StepNotes notes={notes()} seats={props.view.seats} />
      </Show>
      <Show when={!rests()}>
        <div class="prompt-buttons">
          <Show when={hasChoices() && index() > 0}>
            <RoundButton
              glyph="back"
              label={t('recap.previous')}
              onClick={() => props.recap.goTo(index() - 1)}
            />
          </Show>
          <button
            class="button go-on grow"
            classList={{ primary: !props.recap.isPlaying(), quiet: props.recap.isPlaying() }}
            onClick={() => props.recap.goTo(index() + 1)}
          >
            {t(props.recap.isPlaying() ? 'recap.hurry' : 'app.goOn')} <Glyph name="next" />
          </button>
          <Show
            when={(props.recap.isPlaying() && !isRun()) || (hasChoices() && total() - index() > 1)}
          >
            <RoundButton
              glyph={props.recap.isPlaying() ? 'pause' : 'play'}
              label={t(props.recap.isPlaying() ? 'recap.pause' : 'recap.play')}
              onClick={props.recap.togglePlay}
            />
          </Show>
          <Show when={hasChoices() && total() - index() > 5}>
            <RoundButton
              glyph="last"
              label={t('recap.skip')}
              onClick={() => props.recap.goTo(total())}
            />
          </Show>
        </div>
      </Show>
    </section>
  );
}
