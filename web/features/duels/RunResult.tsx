import { useNavigate } from '@solidjs/router';
import { For, onMount, Show, untrack, type JSX } from 'solid-js';
import type { RunNews } from '../../../shared/contract/duels';
import type { GameView } from '../../../shared/game/schemas';
import { resultText } from '../../../shared/messages/runs';
import { Celebration } from '../../game/Celebration';
import { createLiveDuel } from '../../game/live';
import { ReplayLink } from '../../game/ReplayLink';
import { Result } from '../../game/Result';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { levelKey } from '../../lib/levels';
import { createLoaded } from '../../lib/loaded';
import { say, speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Glyph, Icon } from '../../ui/Icon';
import { MagpieSays } from '../../ui/MagpieSays';
import { Problem } from '../../ui/Problem';
import { AfterDaily } from '../daily';
import { DuelPanel } from './Duel';

const t = wordsOf('duels', 'runs');

export function RunResult(props: { view: GameView }): JSX.Element {
  const navigate = useNavigate();
  const {
    id,
    run,
    options: { game },
  } = untrack(() => props.view);
  const standing = createLoaded('GET /api/games/{id}/run', () => ({ params: { id } }));
  const duel = run?.duelId ? createLiveDuel(run.duelId) : undefined;
  const again = createAction(async () =>
    navigate(`/games/${(await command('POST /api/practice', { body: { game } })).id}`, {
      replace: true,
    }),
  );
  const isGood = run?.score !== null && (run?.margin ?? 0) >= 0;
  onMount(() => run && speak(resultText(t, game, run)));

  // Both come together, so that neither pushes the other from under a finger.
  const isReady = (): boolean =>
    Boolean((standing.value() ?? standing.error()) && (!duel || (duel.value() ?? duel.error())));

  return (
    <Show when={isReady() && run}>
      {(own) => (
        <>
          <Show when={standing.value()}>
            {(news) => <Honours view={props.view} news={news()} />}
          </Show>
          <Problem error={duel?.error()} />
          <Show when={duel?.value()}>
            {(view) => duel && <DuelPanel view={view()} live={duel} />}
          </Show>
          <Show when={!duel}>
            <Show when={isGood}>
              <Celebration of="round" once={id} />
            </Show>
            <section role="status">
              <MagpieSays pose={isGood ? 'cheer' : 'hello'}>
                <Result game={game} run={own()} />
              </MagpieSays>
            </section>
            <Show
              when={own().date}
              fallback={
                <>
                  <Problem error={again.error()} />
                  <button class="button primary big" aria-busy={again.busy()} onClick={again.run}>
                    <Glyph name="play" /> {t('end.rematch')}
                  </button>
                </>
              }
            >
              {(date) => <AfterDaily gameId={id} date={date()} run={own()} />}
            </Show>
            <ReplayLink of={props.view} />
          </Show>
        </>
      )}
    </Show>
  );
}

/** A new level or a best, and after a warm-up the usual that it has set. */
function Honours(props: { view: GameView; news: RunNews }): JSX.Element {
  const level = (): ReturnType<typeof levelKey> => levelKey(props.news.level ?? 1);
  const lines = (): string[] => {
    const { isNewLevel, isBest, nextPar } = props.news;
    const { run, options } = props.view;
    return [
      isNewLevel && t('duel.newLevel', { level: t(`level.${level()}`) }),
      isBest && t('duel.best', { level: t(`level.${level()}`) }),
      run?.kind === 'warm-up' &&
        nextPar !== null &&
        t(`goal.${options.game}.usual`, { count: nextPar }),
    ].filter((line) => line !== false);
  };
  onMount(() => say(lines().join(' ')));
  return (
    <Show when={lines().length > 0}>
      <section class="honours" role="status">
        <Show when={props.news.isNewLevel}>
          <Celebration of="game" once={`${props.view.id}.level`} />
        </Show>
        <span class="medal">
          <Icon name={level()} />
        </span>
        <div>
          <For each={lines()}>{(line) => <p>{line}</p>}</For>
        </div>
      </section>
    </Show>
  );
}
