import { createComputed, createEffect, createMemo, on, Show, type JSX } from 'solid-js';
import type { GameView } from '../../shared/game/schemas';
import { LooseCard } from '../board/CardFace';
import { fly, raid } from '../board/fly';
import { later } from '../lib/screens';
import { sound, type Tune } from '../lib/tunes';
import { Avatar } from '../ui/Avatar';
import { Icon } from '../ui/Icon';
import { Magpie } from '../ui/Magpie';
import { openCard, winsCards, type Step } from './steps';
import './effects.css';

const Celebration = later(() => import('./Celebration'), 'Celebration');

const TUNES: Partial<Record<Step['outcome']['type'], Tune>> = {
  paired: 'pair',
  mismatched: 'miss',
  stolen: 'steal',
  askFailed: 'failedSteal',
};

const find = (selector: string): Element | null => document.querySelector(selector);
const pileOf = (seat: number): Element | null => find(`[data-seat="${seat}"] .pile`);

/** What moves and sounds at a step. It lies over the board, and the panel says the same in words. */
export function Effects(props: { view: GameView; step: Step | undefined }): JSX.Element {
  const outcome = createMemo(() => props.step?.outcome);
  const faceUp = createMemo(() => openCard(props.view)?.position);
  createEffect(on(faceUp, (position) => position !== undefined && sound('flip'), { defer: true }));
  createEffect(
    on(outcome, (shown) => {
      const tune = shown && TUNES[shown.type];
      if (tune) sound(tune);
    }),
  );

  // This runs before the page is drawn anew, while the cards that were won are still on it.
  createComputed(
    on(
      () => props.step,
      (now, before) => {
        if (!before || !winsCards(before) || (now?.outcome.seq ?? Infinity) <= before.outcome.seq)
          return;
        for (const { position, seat } of before.flips)
          fly(find(`[data-position="${position}"] .face`), pileOf(seat) ?? find('.found'));
      },
    ),
  );

  function crowning(round: number): JSX.Element {
    const winner = props.view.results.find(({ number }) => number === round)?.winner ?? null;
    if (winner === null) return <Icon name="handshake" class="on-board" />;
    return (
      <>
        <span class="on-board crowned">
          <Avatar of={props.view.seats[winner]} />
          <Icon name="star" />
        </span>
        <Celebration of="round" isLost={![null, winner].includes(props.view.you)} />
      </>
    );
  }

  return (
    <Show when={outcome()} keyed>
      {(shown) => (
        <>
          {shown.type === 'roundEnded' && crowning(shown.round)}
          {'from' in shown && (
            <span
              class={`thief ${shown.type}`}
              aria-hidden="true"
              ref={(thief) =>
                queueMicrotask(() => raid(thief, pileOf(shown.from), pileOf(shown.seat)))
              }
            >
              <Magpie pose="fly" />
              <Magpie pose="flap" />
              {shown.type === 'stolen' && <LooseCard face={shown.face} />}
            </span>
          )}
        </>
      )}
    </Show>
  );
}
