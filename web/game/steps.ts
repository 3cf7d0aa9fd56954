import type { Back } from '../../shared/game/modes/options';
import type { Cell, GameView, RecapEntry } from '../../shared/game/schemas';
import { range } from '../../shared/kernel/lists';
import type { Face } from '../../shared/kernel/pictures';

export type Flipped = Extract<RecapEntry, { type: 'flipped' }>;

/** What a player is shown at one time: an attempt with its outcome, or some other event. */
export interface Step {
  flips: Flipped[];
  outcome: Exclude<RecapEntry, { type: 'flipped' | 'dealt' }>;
}

/** The recap as steps. An attempt in progress is not one yet: it is part of the present. */
export function stepsOf(recap: readonly RecapEntry[]): Step[] {
  const steps: Step[] = [];
  let flips: Flipped[] = [];
  for (const entry of recap) {
    if (entry.type === 'flipped') flips.push(entry);
    else if (isOutcome(entry)) {
      // Someone else may resign while a card is up.
      const settles = entry.type !== 'resigned';
      steps.push({ flips: settles ? flips : [], outcome: entry });
      if (settles) flips = [];
    }
  }
  return steps;
}

/** The answer to an offer is told with the contest's other news. */
function isOutcome(entry: RecapEntry): entry is Step['outcome'] {
  return !['flipped', 'dealt', 'endDeclined'].includes(entry.type);
}

/** The table at one moment. */
export interface Scene {
  round: number;
  back: Back;
  cells: Cell[];
  /** The cards of the attempt that is being shown, in the order flipped. */
  up: number[];
  /** By seat. */
  cards: number[];
  roundsWon: number[];
}

/** The table as it was at `step`, worked back from the present, or the present itself. */
export function sceneAt(view: GameView, step: Step | undefined): Scene {
  const { number = 1, back = 'red', table = [], faceUp = null } = view.round ?? {};
  const scene: Scene = {
    round: number,
    back,
    cells: [...table],
    up: faceUp === null ? [] : [faceUp],
    cards: view.seats.map((seat) => seat.cards),
    roundsWon: view.seats.map((seat) => seat.roundsWon),
  };
  if (!step) return scene;

  for (const entry of view.recap.filter(({ seq }) => seq >= step.outcome.seq).reverse()) {
    undo(scene, entry, view, entry.seq === step.outcome.seq);
  }
  for (const { position, face } of step.flips) scene.cells[position] = face;
  return { ...scene, up: step.flips.map(({ position }) => position) };
}

/** The step that is being shown keeps its effect on the score. */
function undo(scene: Scene, entry: RecapEntry, view: GameView, isShown: boolean): void {
  const add = (counts: number[], seat: number, change: number): void => {
    if (!isShown) counts[seat] = (counts[seat] ?? 0) + change;
  };
  switch (entry.type) {
    case 'flipped':
      scene.cells[entry.position] = 'down';
      return;
    case 'paired':
      return add(scene.cards, entry.seat, -2);
    case 'stolen':
      add(scene.cards, entry.seat, -2);
      return add(scene.cards, entry.from, 1);
    case 'roundEnded': {
      const result = view.results.find(({ number }) => number === entry.round);
      scene.round = entry.round;
      scene.back = entry.back;
      scene.cells = range(entry.size).map((position) =>
        entry.left.includes(position) ? 'down' : 'gone',
      );
      scene.cards = [...(result?.cards ?? scene.cards)];
      if (result && result.winner !== null) add(scene.roundsWon, result.winner, -1);
    }
  }
}

/** The card that is face up in the attempt in progress. */
export function openCard(view: GameView): { position: number; face: Face } | undefined {
  const position = view.round?.faceUp ?? null;
  const face = position === null ? undefined : view.round?.table[position];
  return position !== null && typeof face === 'object' ? { position, face } : undefined;
}

export function winsCards({ outcome }: Step): boolean {
  return outcome.type === 'paired' || outcome.type === 'stolen';
}

/** Each view brings new objects for the same steps. */
export function isSameStep(a: Step | undefined, b: Step | undefined): boolean {
  return a?.outcome.seq === b?.outcome.seq;
}

/** By seat: the cards that a step wins or loses. A failed steal is a nought for the one who was asked. */
export function gainsAt(step: Step | undefined): Record<number, number> {
  const outcome = step?.outcome;
  if (outcome?.type === 'paired') return { [outcome.seat]: 2 };
  if (outcome?.type === 'stolen') return { [outcome.seat]: 2, [outcome.from]: -1 };
  return outcome?.type === 'askFailed' ? { [outcome.from]: 0 } : {};
}

/** Whether nobody has touched the cards since they were dealt. */
export function isFreshDeal({ recap, round }: GameView): boolean {
  return recap.at(-1)?.type === 'dealt' && round?.faceUp === null;
}

export function isOwnRun({ run, you }: GameView): boolean {
  return run !== undefined && you !== null;
}

/** Whether the viewer did it themselves. */
export function isOwnStep({ you }: GameView, { outcome }: Step): boolean {
  const isChosen =
    outcome.type !== 'deadlineMissed' &&
    (outcome.type !== 'resigned' || outcome.cause === 'choice');
  return 'seat' in outcome && outcome.seat === you && isChosen;
}
