import { createEffect, For, type JSX } from 'solid-js';
import { wordsOf } from '../../lib/words';

const t = wordsOf('review');

export interface RoundsProps {
  rounds: readonly { number: number; contenders?: unknown }[];
  current: number;
  onPick: (round: number) => void;
}

export function Rounds(props: RoundsProps): JSX.Element {
  let row: HTMLElement | undefined;
  // A long series is wider than a phone.
  createEffect(() => row?.children[props.current - 1]?.scrollIntoView({ block: 'nearest' }));

  return (
    <nav ref={row} class="replay-rounds" aria-label={t('replay.rounds')}>
      <For each={props.rounds}>
        {({ number, contenders }) => (
          <button
            class="button"
            aria-pressed={number === props.current}
            onClick={() => props.onPick(number)}
          >
            {t(contenders ? 'replay.decidingRound' : 'replay.round', { round: number })}
          </button>
        )}
      </For>
    </nav>
  );
}
