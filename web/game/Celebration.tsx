import { onMount, Show, untrack, type JSX } from 'solid-js';
import { actingId } from '../lib/api';
import { remember, remembered } from '../lib/storage';
import { sound } from '../lib/tunes';
import { Confetti } from '../ui/Confetti';

const PIECES = { round: 18, game: 70 };

/** The tune of a round or a game that is won, and its confetti, which onlookers get too and a loser does not. With a name in `once`, it comes only the first time. */
export function Celebration(props: {
  of: 'round' | 'game';
  isLost?: boolean;
  once?: string;
}): JSX.Element {
  const key = untrack(() => props.once && `celebrated.${props.once}.${actingId()}`);
  const isNew = !key || !remembered(key);
  if (key) remember(key, 'yes');
  onMount(() => isNew && sound(props.isLost ? 'pair' : props.of));
  return (
    <Show when={isNew && !props.isLost}>
      <Confetti pieces={PIECES[untrack(() => props.of)]} />
    </Show>
  );
}
