import { For, Show, type JSX } from 'solid-js';
import type { Sitter } from '../../../shared/game/schemas';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { api } from '../../lib/api';
import { createLoaded } from '../../lib/loaded';
import { nameOf } from '../../lib/names';
import { me } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { CarefulButton } from '../../ui/CarefulButton';
import { Icon } from '../../ui/Icon';

const t = wordsOf('review');

/** Blocks someone, or undoes that. Nobody can block their own helper. */
export function Block(props: { player: Sitter }): JSX.Element {
  const blocked = createLoaded('GET /api/me/blocked', () => ({}));
  const input = () => ({ params: { playerId: props.player.playerId ?? '' } });
  const name = (): { name: string } => ({ name: nameOf(props.player) });
  async function send(method: 'PUT' | 'DELETE'): Promise<void> {
    await api(`${method} /api/me/blocked/{playerId}`, input());
    blocked.put(await api('GET /api/me/blocked'));
  }
  const careful = (key: 'block' | 'unblock', method: 'PUT' | 'DELETE'): JSX.Element => (
    <CarefulButton
      look="quiet"
      label={t(`player.${key}`, name())}
      consequence={t(`player.${key}.sure`, name())}
      yes={t(`player.${key}`, name())}
      work={() => send(method)}
    />
  );
  return (
    <Show when={!isHelpedBy(me(), props.player.playerId) && blocked.value()}>
      {(list) => (
        <Show
          when={list().people.some(({ id }) => id === props.player.playerId)}
          fallback={careful('block', 'PUT')}
        >
          <p class="notice" role="status">
            <Icon name="lock" /> {t('player.blocked', name())}
          </p>
          {careful('unblock', 'DELETE')}
        </Show>
      )}
    </Show>
  );
}

/** On a player's own page: everyone whom they have blocked, whose pages may no longer be theirs to see. */
export function Blocked(): JSX.Element {
  const blocked = createLoaded('GET /api/me/blocked', () => ({}));
  return (
    <For each={blocked.value()?.people}>
      {({ id, name, avatar }) => <Block player={{ playerId: id, name, avatar, bot: null }} />}
    </For>
  );
}
