import { createSignal, type Accessor } from 'solid-js';
import type { GameView } from '../../shared/game/schemas';
import { me } from '../lib/session';
import { remember, remembered } from '../lib/storage';

/** Hints come in a warm-up, and in the first game of each kind that a player plays in this browser. A child is spoken to instead. */
export function createHints(view: GameView): { isOn: Accessor<boolean>; hide: () => void } {
  const key = `hints.${me()?.id}.${view.options.game}`;
  const plays = view.you !== null && view.status === 'playing' && !me()?.child;
  if (plays && !view.run && !remembered(key)) remember(key, view.id);
  const [isOn, setOn] = createSignal(
    plays && (view.run ? view.run.kind === 'warm-up' : remembered(key) === view.id),
  );
  return {
    isOn,
    hide() {
      remember(key, 'off');
      setOn(false);
    },
  };
}
