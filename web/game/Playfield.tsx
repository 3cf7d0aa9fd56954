import { createMemo, Show, type JSX } from 'solid-js';
import type { GameView } from '../../shared/game/schemas';
import { Board, type Mark } from '../board/Board';
import { Seats } from '../board/Seats';
import { Magpie } from '../ui/Magpie';
import { Effects } from './Effects';
import {
  gainsAt,
  isFreshDeal,
  openCard,
  winsCards,
  type Flipped,
  type Scene,
  type Step,
} from './steps';

interface PlayfieldProps {
  view: GameView;
  step: Step | undefined;
  scene: Scene;
  /** Whether a flip that has come since the step is shown beside it. */
  isLive: boolean;
  /** The cards that have been tapped and have yet to turn. */
  tapped: readonly number[];
  lingering: readonly Flipped[];
  canPick: (position: number) => boolean;
  onPick: (position: number) => void;
  onSeat?: (seat: number) => void;
  onTap: () => void;
}

/** The seats and the cards at a step or in the present, for a game and a run alike. */
export function Playfield(props: PlayfieldProps): JSX.Element {
  const liveCard = createMemo(() =>
    props.isLive && props.scene.round === props.view.round?.number
      ? openCard(props.view)
      : undefined,
  );
  const cells = createMemo(() => {
    const shown = [
      ...props.lingering.filter(({ position }) => props.scene.cells[position] === 'down'),
      liveCard() ?? [],
    ].flat();
    return shown.reduce((all, { position, face }) => all.with(position, face), props.scene.cells);
  });
  const marks = createMemo(() => {
    const [first, second] = props.scene.up;
    return cells().map((cell, position): Mark | undefined => {
      if (position === liveCard()?.position) return 'first';
      if (props.tapped.includes(position)) return 'pending';
      if (position === first) return 'first';
      if (position === second) return props.step && winsCards(props.step) ? 'won' : 'second';
      if (props.lingering.some((flip) => flip.position === position) && cell !== 'gone')
        return 'second';
      return typeof cell === 'string' ? undefined : 'known';
    });
  });
  const seats = () =>
    props.view.seats.map((seat, number) => ({
      ...seat,
      cards: props.scene.cards[number] ?? 0,
      roundsWon: props.scene.roundsWon[number] ?? 0,
      gain: gainsAt(props.step)[number],
    }));
  function actor(): number | null {
    const outcome = props.step?.outcome;
    return outcome ? ('seat' in outcome ? outcome.seat : null) : props.view.turn;
  }
  const isDealing = (): boolean =>
    !props.step && props.tapped.length === 0 && isFreshDeal(props.view);
  const hasBegun = createMemo((before) => before || !isDealing());

  return (
    <>
      <Show when={!props.view.run || props.view.seats.length > 1}>
        <Seats
          seats={seats()}
          back={props.scene.back}
          roundsToWin={props.view.options.roundsToWin}
          turn={actor()}
          you={props.view.you}
          onPick={props.onSeat}
        />
      </Show>
      <Board
        cells={cells()}
        back={props.scene.back}
        marks={marks()}
        gameId={props.view.id}
        class={isDealing() ? 'dealing' : props.step?.outcome.type}
        canPick={props.canPick}
        onPick={props.onPick}
        onTap={props.onTap}
      >
        <Show when={isDealing()}>
          <Magpie pose="deal" />
        </Show>
        <Show when={hasBegun()}>
          <Effects view={props.view} step={props.step} />
        </Show>
      </Board>
    </>
  );
}
