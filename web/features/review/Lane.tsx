import { createMemo, Show, untrack, type JSX } from 'solid-js';
import type { DuelView, RunView } from '../../../shared/duel/schemas';
import type { GameKind } from '../../../shared/game/modes/options';
import type { Sitter } from '../../../shared/game/schemas';
import { scoreText } from '../../../shared/messages/runs';
import { gameAfter } from '../../../shared/record/rounds';
import type { Attempt } from '../../../shared/review/attempts';
import type { RoundReview } from '../../../shared/review/review';
import { Board } from '../../board/Board';
import { nameOf } from '../../lib/names';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { cellsOf, marksOf, type Still } from './scene';

const t = wordsOf('review', 'runs');

/** One side of a duel's round. */
export interface Lane {
  player: DuelView['seats'][number];
  run: RunView | null;
  /** Null where there is no finished run to show. */
  played: RoundReview | null;
  players: Sitter[];
}

export function LaneView(props: {
  lane: Lane;
  game: GameKind;
  step: number;
  isWinner: boolean;
}): JSX.Element {
  const { player, played, players, run } = untrack(() => props.lane);
  const attempts = played?.attempts ?? [];
  const made = (): number => Math.min(props.step, attempts.length);
  const attempt = (): Attempt | undefined => attempts[props.step - 1];
  const count = (): number =>
    players.length === 1 ? made() : (attempts[made() - 1]?.cards[0] ?? 0);

  return (
    <section
      class="lane stack tight"
      classList={{ won: props.isWinner }}
      aria-label={nameOf(player)}
    >
      <div class="lane-head">
        <Avatar of={player} />
        <p>
          <bdi>{nameOf(player)}</bdi>
          <small>
            {played
              ? scoreText(t, props.game, count())
              : run?.isOver
                ? t('run.unfinished')
                : t('race.toCome')}
          </small>
        </p>
      </div>
      <Show when={played?.played}>
        {(round) => {
          const still = createMemo((): Still => {
            const settled = attempts[made() - 1]?.settled ?? 0;
            return {
              game: gameAfter(round(), settled),
              move: attempt() && round().moves[settled - 1]?.move,
              first: attempt()?.first,
              seesThrough: () => false,
            };
          });
          const marks = createMemo(() => marksOf(still()));
          return (
            <>
              {/* The line under it says the same, and each side's own replay has every card. */}
              <div inert>
                <Board
                  cells={cellsOf(still().game, marks())}
                  marks={marks()}
                  back={round().start.round.deal.back}
                  gameId={run?.gameId}
                  arrows={false}
                />
              </div>
              <p class="lane-words">
                {attempt()
                  ? attemptText(attempt() as Attempt, still(), players)
                  : props.step > 0 && t('race.done')}
              </p>
            </>
          );
        }}
      </Show>
    </section>
  );
}

function attemptText(
  { seat, verdict }: Attempt,
  { move }: Still,
  players: readonly Sitter[],
): string {
  const values = { name: nameOf(players[seat]), from: nameOf(players[1 - seat]) };
  if (move?.type === 'ask')
    return t(move.stolen ? 'step.stolen.other' : 'step.askFailed.other', values);
  if (verdict === 'missed' && seat === 0) return t('race.missed', values);
  return t(
    verdict === 'remembered' || verdict === 'lucky' ? 'step.paired.other' : 'step.mismatched.other',
    values,
  );
}
