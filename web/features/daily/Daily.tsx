import { useNavigate } from '@solidjs/router';
import { createSignal, For, Show, type JSX } from 'solid-js';
import type { FamilyHeading } from '../../../shared/contract/families';
import type { RunView } from '../../../shared/duel/schemas';
import { daysBefore } from '../../../shared/kernel/calendar';
import { MINUTE } from '../../../shared/kernel/time';
import { resultText } from '../../../shared/messages/runs';
import { ReplayLink } from '../../game/ReplayLink';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { familyName } from '../../lib/families';
import { createLoaded } from '../../lib/loaded';
import { nameOf } from '../../lib/names';
import { createPoll } from '../../lib/poll';
import { beatsPar } from '../../lib/runs';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Glyph, Icon } from '../../ui/Icon';
import { MagpieSays } from '../../ui/MagpieSays';
import { NextButton } from '../../ui/NextButton';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { Loot } from '../nest';
import { Offer } from '../notices';
import { dateName, ShareResult } from './ShareResult';
import './daily.css';

const t = wordsOf('room', 'runs');

export function DailyScreen(): JSX.Element {
  const navigate = useNavigate();
  // A page that lies open overnight gets the new day's table.
  const daily = createPoll('GET /api/daily', { fastest: MINUTE });
  const [daysBack, setDaysBack] = createSignal(0);
  const play = createAction(async () =>
    navigate(`/games/${(await command('POST /api/daily', {})).id}`),
  );
  return (
    <Page title={t('daily.title')} class="narrow">
      <Problem error={daily.error() ?? play.error()} />
      <Show when={daily.value()}>
        {(today) => {
          const date = (): string => daysBefore(today().date, daysBack());
          return (
            <>
              <Show
                keyed
                when={today().run?.isOver && today().run}
                fallback={
                  <button class="button primary big" aria-busy={play.busy()} onClick={play.run}>
                    <Glyph name="play" /> {t('visit.play')}
                  </button>
                }
              >
                {(run) => (
                  <>
                    <MagpieSays pose={beatsPar(run) ? 'cheer' : 'hello'}>
                      <strong>{resultText(t, 'match', run)}</strong> <p>{t('visit.tomorrow')}</p>
                    </MagpieSays>
                    <ShareResult gameId={run.gameId} date={today().date} run={run} />
                    <ReplayLink of={{ kind: 'game', id: run.gameId }} />
                  </>
                )}
              </Show>
              <div class="daily-date">
                <button
                  class="round-button"
                  aria-label={t('daily.before')}
                  onClick={() => setDaysBack(daysBack() + 1)}
                >
                  <Glyph name="back" />
                </button>
                <h2 aria-live="polite">{dateName(date())}</h2>
                <button
                  class="round-button"
                  aria-label={t('daily.after')}
                  disabled={daysBack() === 0}
                  onClick={() => setDaysBack(daysBack() - 1)}
                >
                  <Glyph name="next" />
                </button>
              </div>
              <Boards date={date()} />
            </>
          );
        }}
      </Show>
    </Page>
  );
}

/** Under the result of a daily run. */
export function AfterDaily(props: {
  gameId: string;
  date: string;
  run: Pick<RunView, 'score' | 'margin'>;
}): JSX.Element {
  return (
    <>
      <Loot id={props.gameId} />
      <NextButton after={props.gameId} />
      <Offer mayScroll={false} />
      <Boards date={props.date} />
      <ShareResult gameId={props.gameId} date={props.date} run={props.run} />
    </>
  );
}

function Boards(props: { date: string }): JSX.Element {
  const list = createLoaded('GET /api/me/families', () => ({}));
  return (
    <For each={list.value()?.families}>
      {(family) => <FamilyBoard family={family} date={props.date} />}
    </For>
  );
}

function FamilyBoard(props: { family: FamilyHeading; date: string }): JSX.Element {
  const board = createLoaded('GET /api/families/{id}/daily', () => ({
    params: { id: props.family.id },
    query: { date: props.date },
  }));
  return (
    <section class="panel stack tight">
      <h2>
        <bdi>{familyName(props.family)}</bdi>
      </h2>
      <Problem error={board.error()} />
      <Show when={board.value()}>
        {(shown) => (
          <>
            <ul class="plain daily-board">
              <For each={shown().results} fallback={<li>{t('daily.nobody')}</li>}>
                {(result) => (
                  <li>
                    <Avatar of={result} size="small" />
                    <bdi class="grow">{nameOf(result)}</bdi>
                    <Show when={beatsPar(result)}>
                      <span role="img" aria-label={t('daily.beatPar')}>
                        <Icon name="star" />
                      </span>
                    </Show>
                    <span>{resultText(t, 'match', result)}</span>
                  </li>
                )}
              </For>
            </ul>
            <Show when={shown().streak > 0}>
              <strong>
                <Icon name="sparkles" /> {t('daily.streak', { count: shown().streak })}
              </strong>
            </Show>
            <small>{t('daily.streak.how')}</small>
          </>
        )}
      </Show>
    </section>
  );
}
