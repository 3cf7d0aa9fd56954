import type { JSX } from 'solid-js';
import type { GameView } from '../../shared/game/schemas';
import { wordsOf } from '../lib/words';
import { Glyph } from '../ui/Icon';
import { TABLE_MODES } from './modes';
import { openCard } from './steps';

const t = wordsOf('hints');

function hintFor(view: GameView): string {
  const { game } = view.options;
  if (!openCard(view)) {
    const hasPlayed = view.recap.some((it) => it.type === 'flipped' && it.seat === view.you);
    return hasPlayed
      ? t(`hint.${game}.later`)
      : `${t(view.seats.length === 1 ? 'hint.goal.alone' : 'hint.goal')} ${t(`hint.${game}.first`)}`;
  }
  if (view.seats.length === 1) return t('hint.match.later');
  const othersHold = view.seats.some((seat, number) => number !== view.you && seat.cards > 0);
  return t(TABLE_MODES[game].asks && othersHold ? 'hint.steal' : `hint.${game}.second`);
}

/** Teaches the game as it goes. */
export function Hint(props: { view: GameView; onHide: () => void }): JSX.Element {
  return (
    <div class="hint">
      <p class="grow">{hintFor(props.view)}</p>
      <button class="round-button" aria-label={t('hint.hide')} onClick={() => props.onHide()}>
        <Glyph name="close" />
      </button>
    </div>
  );
}
