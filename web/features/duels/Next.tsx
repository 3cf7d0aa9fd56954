import { useNavigate } from '@solidjs/router';
import { Match, Show, Switch, type JSX } from 'solid-js';
import type { DuelView } from '../../../shared/duel/schemas';
import type { LiveDuel } from '../../game/live';
import { createAction } from '../../lib/action';
import { ApiError } from '../../lib/api';
import { nameOf } from '../../lib/names';
import { relativeTime } from '../../lib/phrases';
import { opponentIn, runPath } from '../../lib/runs';
import { actAs, me, playsHere } from '../../lib/session';
import { isInvited, pathOf } from '../../lib/story';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Glyph } from '../../ui/Icon';
import { NextButton } from '../../ui/NextButton';
import { Problem } from '../../ui/Problem';

const t = wordsOf('duels', 'lobby');

/** The one thing to do next in a duel. */
export function Next(props: { view: DuelView; live: LiveDuel }): JSX.Element {
  const navigate = useNavigate();
  const own = () => props.view.seats[props.view.you ?? -1];
  const mayPlay = (): boolean => props.view.yourTurn || isInvited(props.view);
  const play = createAction(async () => {
    if (isInvited(props.view)) await props.live.send('join');
    navigate(await runPath(props.view.id), { replace: true });
  });

  function label(): string {
    if (own()?.runUnderWay) return t('duel.resume');
    const needsWarmUp =
      !props.view.even && !(own()?.level ?? me()?.levels?.[props.view.options.game]);
    return needsWarmUp
      ? t('duel.warmUpFirst')
      : t('duel.playRound', { number: props.view.rounds.length });
  }
  const inTheWay = (): string | undefined => {
    const error = play.error();
    return error instanceof ApiError && error.code === 'too-many-runs' ? error.detail : undefined;
  };
  const nextHere = () =>
    [
      ...props.view.awaited.flatMap((seat) => props.view.seats[seat] ?? []),
      ...props.view.invited,
    ].find(({ playerId }) => playerId !== me()?.id && playsHere(playerId));

  return (
    <Switch>
      <Match when={mayPlay()}>
        <Problem error={play.error()} />
        <Show when={inTheWay()}>
          {(id) => (
            <a class="button" href={`/games/${id()}`}>
              {t('duel.finishOther')}
            </a>
          )}
        </Show>
        <button class="button primary big" aria-busy={play.busy()} onClick={play.run}>
          <Glyph name="play" /> {label()}
        </button>
        <Show when={!me()?.child && own()?.deadline}>
          {(at) => <small>{t('duel.deadline', { when: relativeTime(at()) })}</small>}
        </Show>
      </Match>
      <Match when={nextHere()}>
        {(seat) => (
          <button
            class="button primary big"
            onClick={() => {
              navigate(pathOf(props.view), { replace: true });
              actAs(seat().playerId ?? '');
            }}
          >
            <Avatar of={seat()} size="small" /> {t('handOver.ready', { name: nameOf(seat()) })}
          </button>
        )}
      </Match>
      <Match when={own()}>
        <NextButton
          after={props.view.id}
          isOver={props.view.status === 'finished'}
          isMain={!props.view.mayRematch && opponentIn(props.view) !== undefined}
        />
      </Match>
    </Switch>
  );
}
