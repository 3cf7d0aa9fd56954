import {
  batch,
  createComputed,
  createMemo,
  createSignal,
  on,
  untrack,
  type Accessor,
} from 'solid-js';
import type { Move } from '../../shared/game/commands';
import type { GameView } from '../../shared/game/schemas';
import type { Picture } from '../../shared/kernel/pictures';
import { SECOND } from '../../shared/kernel/time';
import { createAction } from '../lib/action';
import { TABLE_MODES } from './modes';
import { createRecap, type Recap } from './recap';
import { isOwnStep, openCard, winsCards, type Flipped } from './steps';

/** Plays a table's steps, and takes its taps: in a game by turns and in a run alike. */
export interface Play extends Recap {
  /** The cards that have been tapped and have yet to turn. */
  tapped: Accessor<number[]>;
  /** The cards of a step that was cut short, which stay up until they can have been seen. */
  lingering: Accessor<readonly Flipped[]>;
  canFlip: (position: number) => boolean;
  flip: (position: number) => void;
  ask: (seat: number, picture: Picture) => void;
  /** For a tap on the cloth while a step plays by itself. */
  hurry: () => void;
  busy: Accessor<boolean>;
  error: Accessor<unknown>;
}

const DOUBLE_TAP = 500;
const SEEN_AFTER = 1.2 * SECOND;

/**
 * Taps are queued, so that none is lost to the network. An attempt waits for the answer to the one before, since
 * its first flip closes the recap that holds that one's faces. A watcher has no `send`.
 */
export function createPlay(
  view: Accessor<GameView>,
  viewer: string,
  send?: (move: Move) => Promise<void>,
): Play {
  const recap = createRecap(view, untrack(view).id, viewer);
  const [queue, setQueue] = createSignal<Move[]>([]);
  const [lingering, setLingering] = createSignal<readonly Flipped[]>([]);
  const tapped = createMemo(() =>
    queue().flatMap((move) => (move.type === 'flip' ? move.position : [])),
  );
  const mayMove = (): boolean =>
    view().turn !== null && view().turn === view().you && (!recap.step() || recap.isLatest());
  const isOnTable = (position: number): boolean => view().round?.table[position] !== 'gone';

  let shownAt = 0;
  createComputed(on(recap.step, () => (shownAt = Date.now())));

  function clearStep(): void {
    const step = recap.step();
    if (!step) return;
    const left = shownAt + SEEN_AFTER - Date.now();
    if (left > 0 && !winsCards(step)) {
      setLingering((all) => [...all, ...step.flips]);
      setTimeout(
        () => setLingering((all) => all.filter((flip) => !step.flips.includes(flip))),
        left,
      );
    }
    recap.goTo(recap.steps().length);
  }

  /** The pair before it may have taken the card. */
  const isVoid = (move: Move): boolean =>
    move.type === 'flip' && (!isOnTable(move.position) || view().round?.faceUp === move.position);
  const answers = new WeakMap<Move, Promise<void>>();
  let opening: Move | undefined;

  /** Sends the head of the queue, and the second card of its attempt too. The table is redrawn while they travel. */
  function sendNext(): void {
    const [head, second] = queue();
    if (!send || !head) return;
    if (!answers.has(head) && !isVoid(head)) {
      answers.set(head, send(head));
      opening = openCard(view()) ? undefined : head;
      clearStep();
    }
    if (head !== opening || !second || answers.has(second) || isVoid(second)) return;
    const answer = send(second);
    // It is not awaited if the first fails.
    answer.catch(() => {});
    answers.set(second, answer);
  }

  const sending = createAction(async () => {
    try {
      for (let move; (move = queue()[0]); setQueue((all) => all.slice(1))) {
        batch(sendNext);
        await answers.get(move);
        const step = recap.step();
        // Taps made before someone else played were meant for another table.
        if (!mayMove() || (step && !isOwnStep(view(), step))) return;
      }
    } finally {
      setQueue([]);
    }
  });
  function make(move: Move): void {
    batch(() => {
      setQueue((all) => [...all, move]);
      sendNext();
      sending.run();
    });
  }

  /** The flips of the attempt under way, and of the one after it. No tap is taken beyond that, since it would be spent unseen. */
  const ahead = createMemo(() => {
    const up = openCard(view())?.position;
    return up === undefined || up === tapped()[0] ? tapped() : [up, ...tapped()];
  });
  function canFlip(position: number): boolean {
    const most = TABLE_MODES[view().options.game].asks ? 2 : 4;
    const isUp = ahead().length % 2 === 1 && ahead().at(-1) === position;
    return (
      mayMove() &&
      isOnTable(position) &&
      !isUp &&
      ahead().length < most &&
      queue().length === tapped().length
    );
  }

  // Only the second half of a double tap is ignored: on the same card, or after one that hurried a step.
  let last: { position: number | null; at: number } = { position: null, at: 0 };
  function isFirstTap(position: number | null): boolean {
    const isSecond = Date.now() - last.at < DOUBLE_TAP && [null, position].includes(last.position);
    if (!isSecond) last = { position, at: Date.now() };
    return !isSecond;
  }

  return {
    ...recap,
    tapped,
    lingering,
    canFlip,
    flip: (position) => void (isFirstTap(position) && make({ type: 'flip', position })),
    ask: (seat, picture) => void (!sending.busy() && make({ type: 'ask', seat, picture })),
    hurry: () =>
      void (
        recap.isPlaying() &&
        Date.now() - last.at >= DOUBLE_TAP &&
        isFirstTap(null) &&
        recap.goTo(recap.index() + 1)
      ),
    busy: sending.busy,
    error: sending.error,
  };
}
