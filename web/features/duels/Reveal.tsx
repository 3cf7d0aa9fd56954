import { For, Match, Show, Switch, type JSX } from 'solid-js';
import type { DuelView } from '../../../shared/duel/schemas';
import { range } from '../../../shared/kernel/lists';
import { Result } from '../../game/Result';
import { nameOf } from '../../lib/names';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';

const t = wordsOf('runs');

/** Both faces with their rounds won and, for `round`, both scores beside both usuals. The viewer stands on the left. */
export function Reveal(props: {
  view: DuelView;
  round: DuelView['rounds'][number] | undefined;
}): JSX.Element {
  const isOver = (): boolean => props.view.status === 'finished';
  const ownSeat = () =>
    props.view.you ?? props.view.invited.find(({ playerId }) => playerId === me()?.id)?.seat;
  return (
    <div class="reveal">
      <For each={ownSeat() === 1 ? [1, 0] : [0, 1]}>
        {(seat) => {
          const own = () => props.view.seats[seat];
          const sitter = () =>
            own()?.playerId ? own() : props.view.invited.find((it) => it.seat === seat);
          const run = () => props.round?.runs[seat];
          const isWinner = (): boolean =>
            isOver() ? props.view.winners.includes(seat) : props.round?.winner === seat;
          return (
            <div class="side" classList={{ won: isWinner() }}>
              <span class="crowned">
                <Avatar of={sitter()} size="large" />
                <Show when={isWinner()}>
                  <Icon name={isOver() ? 'crown' : 'winner'} />
                </Show>
              </span>
              <bdi>{nameOf(sitter())}</bdi>
              <span
                class="rounds-won"
                role="img"
                aria-label={t('seat.rounds', { count: own()?.roundsWon ?? 0 })}
              >
                <For each={range(props.view.options.roundsToWin)}>
                  {(round) => <i classList={{ lit: round < (own()?.roundsWon ?? 0) }} />}
                </For>
              </span>
              <Switch>
                <Match when={typeof run()?.score === 'number' && run()}>
                  {(it) => <Result game={props.view.options.game} run={it()} />}
                </Match>
                <Match when={props.round?.isDecided && !props.round.isVoid}>
                  <small>{t('run.unfinished')}</small>
                </Match>
                <Match when={props.round && !isOver()}>
                  <Icon name="waiting" class="to-come" />
                </Match>
              </Switch>
            </div>
          );
        }}
      </For>
    </div>
  );
}
