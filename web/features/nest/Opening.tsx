import { For, onMount, Show, untrack, type JSX } from 'solid-js';
import type { HomeView } from '../../../shared/contract/home';
import type { PastWeek } from '../../../shared/contract/nest';
import { Celebration } from '../../game/Celebration';
import { nameOf } from '../../lib/names';
import { listOf } from '../../lib/phrases';
import { me } from '../../lib/session';
import { speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Dialog } from '../../ui/Dialog';
import { Glyph, Icon } from '../../ui/Icon';
import { Magpie } from '../../ui/Magpie';
import { Treasure } from '../../ui/Treasure';
import './nest.css';

const t = wordsOf('room');

export function Crowned(props: { of: PastWeek; size?: 'large' }): JSX.Element {
  return (
    <div class="royals">
      <For each={props.of.crowned}>
        {(it) => (
          <span class="perch">
            <span class="bird">
              <Avatar of={it} size={props.size} />
              <span class="sign crown" role="img" aria-label={t('nest.crowned')}>
                <Icon name="crown" />
              </span>
            </span>
            <bdi>{nameOf(it)}</bdi>
          </span>
        )}
      </For>
    </div>
  );
}

/** What Home opens with on the first visit of a week, and after an absence. */
export function Opening(props: {
  home: HomeView;
  isBack: boolean;
  lastWeek: PastWeek | null;
  onClose: () => void;
}): JSX.Element {
  const {
    home: { room, unread },
    isBack,
    lastWeek,
  } = untrack(() => ({ ...props }));
  const names = lastWeek?.crowned.map(nameOf) ?? [];
  const crowning =
    names.length > 0 && t('week.crowned', { names: listOf(names), count: names.length });
  const title = isBack ? t('back.title', { name: nameOf(me()) }) : crowning || t('week.new');
  const others =
    room?.faces.filter(
      ({ playerId, treasures }) => playerId !== me()?.id && treasures.length > 0,
    ) ?? [];
  const lines = [
    isBack && crowning,
    lastWeek && t('week.gathered', { count: lastWeek.count }),
    lastWeek?.steals && t('week.steals', { count: lastWeek.steals }),
    isBack && others.length > 0 && t('back.played', { names: listOf(others.map(nameOf)) }),
    isBack && unread.count > 0 && t('visit.unread', { count: unread.count }),
    t(isBack ? 'back.ready' : 'week.anew'),
  ].filter((line) => typeof line === 'string');
  onMount(() => speak([title, ...lines].join(' ')));

  return (
    <Dialog title={title} onClose={props.onClose}>
      <Show when={crowning ? lastWeek : null} fallback={<Magpie pose="hello" />}>
        {(week) => (
          <>
            <Celebration of="game" />
            <Crowned of={week()} size="large" />
          </>
        )}
      </Show>
      <p class="heap" aria-hidden="true">
        <For each={lastWeek?.treasures}>{(it) => <Treasure picture={it} />}</For>
      </p>
      <div class="stack tight" classList={{ unseen: me()?.child }}>
        <For each={lines}>{(line) => <p>{line}</p>}</For>
      </div>
      <button class="button primary big" onClick={() => props.onClose()}>
        <Glyph name="play" /> {t('app.goOn')}
      </button>
    </Dialog>
  );
}
