import { createEffect, createMemo, Index, on, Show, type JSX } from 'solid-js';
import type { DuelView } from '../../../shared/duel/schemas';
import type { GameKind } from '../../../shared/game/modes/options';
import type { GameView, Sitter } from '../../../shared/game/schemas';
import { range } from '../../../shared/kernel/lists';
import { scoreText } from '../../../shared/messages/runs';
import { targetOf } from '../../../shared/par/run';
import { LooseCard } from '../../board/CardFace';
import type { Scene } from '../../game/steps';
import { nameOf } from '../../lib/names';
import { say } from '../../lib/voice';
import { t } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';

const MOST_PIPS = 45;
const FANNED = 3;

interface GoalProps {
  view: GameView;
  scene: Scene;
  duel: DuelView | undefined;
  opponent: (Sitter & { level?: number }) | undefined;
}

/** Whom a run is against, and the one number that matters: the target if they have played, and otherwise the player's usual. */
export function Goal(props: GoalProps): JSX.Element {
  const game = (): GameKind => props.view.options.game;
  const isAlone = (): boolean => props.view.seats.length === 1;
  const name = (): { name: string } => ({ name: nameOf(props.opponent) });
  const par = (): number | null => props.view.run?.par ?? null;
  const count = (): number =>
    isAlone() ? (props.view.run?.count ?? 0) : (props.scene.cards[0] ?? 0);

  const theirs = () =>
    props.duel?.rounds[(props.view.run?.round ?? 0) - 1]?.runs[1 - (props.duel.you ?? 0)] ?? null;
  const target = (): number | null => targetOf(game(), par(), theirs());
  const isWithinReach = (score: number): boolean =>
    isAlone() ? 2 * score >= props.scene.cells.length : score <= props.scene.cells.length;
  const aim = createMemo(() => {
    const score = target();
    return score !== null && isWithinReach(score) ? Math.max(score, 0) : par();
  });

  const words = createMemo((): [aim: string, more?: string | false] => {
    const score = target();
    const usual =
      par() === null ? t(`goal.${game()}.most`) : t(`goal.${game()}.usual`, { count: par() ?? 0 });
    if (props.view.run?.kind === 'warm-up')
      return [t('goal.warmUp'), props.opponent && t('goal.thenPlay', name())];
    if (score === null)
      return [
        usual,
        props.opponent &&
          (theirs()?.isOver ? t('goal.justFinish', name()) : t('goal.answersAfter', name())),
      ];
    return isWithinReach(score)
      ? [t(`goal.${game()}.target`, { ...name(), count: Math.max(score, 0) })]
      : [usual, t('goal.outOfReach', name())];
  });
  createEffect(
    on(
      () => words()[0],
      (text) => props.view.run?.count === 0 && (!props.view.run.duelId || props.duel) && say(text),
    ),
  );

  /** Tries run down, and cards fill up. */
  const isLit = (pip: number): boolean =>
    isAlone() ? pip < (aim() ?? 0) - count() : pip < count();
  const pairs = () =>
    (props.view.seats[0]?.pile ?? []).filter(
      (_, index) => index % 2 === 0 && index < (props.scene.cards[0] ?? 0),
    );

  return (
    <section class="goal" aria-label={t('goal.label')}>
      <Show when={props.view.run?.duelId}>
        <Avatar of={props.opponent} />
      </Show>
      <p class="goal-words">
        <strong>{words()[0]}</strong> <small>{words()[1]}</small>
      </p>
      <div class="goal-count">
        <Show when={isAlone()}>
          <b>{scoreText(t, game(), count())}</b>
        </Show>
        <span class="pips" classList={{ cards: !isAlone() }} aria-hidden="true">
          <Index each={range(Math.min(aim() ?? 0, MOST_PIPS))}>
            {(pip) => <i classList={{ lit: isLit(pip()) }} />}
          </Index>
        </span>
        <Show when={isAlone()}>
          <span class="found" role="img" aria-label={t('goal.found', { count: pairs().length })}>
            <Index each={pairs().slice(-FANNED)}>{(face) => <LooseCard face={face()} />}</Index>
            <Show when={pairs().length > 0}>
              <b>{pairs().length}</b>
            </Show>
          </span>
        </Show>
      </div>
    </section>
  );
}
