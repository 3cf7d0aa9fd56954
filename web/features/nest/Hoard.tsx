import { useParams } from '@solidjs/router';
import { For, Show, type JSX } from 'solid-js';
import type { PastWeek } from '../../../shared/contract/nest';
import { nextMonday } from '../../../shared/kernel/calendar';
import type { IconName } from '../../../shared/kernel/icons';
import { api } from '../../lib/api';
import { createLoaded } from '../../lib/loaded';
import { nameOf } from '../../lib/names';
import { createPages } from '../../lib/pages';
import { dateText, listOf } from '../../lib/phrases';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { Treasure } from '../../ui/Treasure';
import { Crowned } from './Opening';
import { Tree } from './Tree';

const t = wordsOf('room');

/** All that a family has gathered, under this week's nests. */
export function Hoard(): JSX.Element {
  const route = useParams<{ id: string }>();
  const input = () => ({ params: { id: route.id } });
  const family = createLoaded('GET /api/families/{id}', input);
  const week = createLoaded('GET /api/families/{id}/nest', input);
  const hoard = createLoaded('GET /api/families/{id}/hoard', input);
  const pages = createPages(hoard.value, (next) =>
    api('GET /api/families/{id}/hoard', { ...input(), query: { next } }),
  );
  const weeks = (): PastWeek[] => pages.all().flatMap((page) => page.weeks);
  const members = () =>
    family.value()?.members.map((it) => ({
      ...it,
      treasures:
        week.value()?.nests.find(({ playerId }) => playerId === it.playerId)?.treasures ?? [],
    }));
  const figure = (icon: IconName, text: string): JSX.Element => (
    <li>
      <Icon name={icon} /> {text}
    </li>
  );

  return (
    <Page title={t('hoard.title')} class="hoard">
      <Problem error={hoard.error() ?? pages.more.error()} />
      <Show when={week.value() && members() && hoard.value()}>
        {(all) => (
          <>
            <Tree
              familyId={route.id}
              members={members() ?? []}
              crowned={
                weeks().find((it) => nextMonday(it.week) === week.value()?.week)?.crowned ?? []
              }
              hoard={all().hoard}
            />
            <Show when={!me()?.child}>
              <p>{t('nest.how')}</p>
            </Show>
            <ul class="plain hoard-figures">
              {figure('gem', t('hoard.count', { count: all().hoard }))}
              {figure('calendar', t('hoard.days', { count: all().daysTogether }))}
              {figure('sparkles', t('hoard.longest', { count: all().longestStreak }))}
            </ul>
            <For each={all().cups}>
              {({ at, winners }) => (
                <p class="hoard-cup">
                  <Icon name="trophy" />{' '}
                  <For each={winners}>{(it) => <Avatar of={it} size="small" />}</For>{' '}
                  <bdi class="grow">{listOf(winners.map(nameOf))}</bdi>{' '}
                  <small>{dateText(at, { dateStyle: 'medium' })}</small>
                </p>
              )}
            </For>
            <div class="hoard-weeks">
              <For each={weeks()}>
                {(past) => (
                  <section class="hoard-week">
                    <h2>
                      {t('hoard.week', {
                        date: dateText(Date.parse(past.week), {
                          dateStyle: 'medium',
                          timeZone: 'UTC',
                        }),
                      })}
                    </h2>
                    <Crowned of={past} />
                    <p class="heap" role="img" aria-label={t('nest.count', { count: past.count })}>
                      <For each={past.treasures}>{(it) => <Treasure picture={it} />}</For>{' '}
                      <b>{past.count}</b>
                    </p>
                  </section>
                )}
              </For>
            </div>
            <Show when={pages.hasMore()}>
              <button class="button quiet" aria-busy={pages.more.busy()} onClick={pages.more.run}>
                {t('feed.earlier')}
              </button>
            </Show>
          </>
        )}
      </Show>
    </Page>
  );
}
