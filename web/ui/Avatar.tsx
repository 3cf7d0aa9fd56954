import { Show, type JSX } from 'solid-js';
import type { Sitter } from '../../shared/game/schemas';
import type { IconName } from '../../shared/kernel/icons';
import { levelKey } from '../lib/levels';
import { Icon } from './Icon';
import { Magpie } from './Magpie';

/** The face of a player, a bot, a former player or a free seat, with the badge of their level. A magpie wears its owner's. */
export function Avatar(props: {
  of: Partial<Pick<Sitter, 'avatar' | 'bot'> & { level: number; magpieOf: Sitter }> | undefined;
  size?: 'small' | 'large';
}): JSX.Element {
  const worn = (): IconName | null | undefined =>
    props.of?.level ? levelKey(props.of.level) : props.of?.magpieOf?.avatar;
  return (
    <span class={`avatar ${props.size ?? ''}`}>
      <Show when={props.of?.bot} fallback={<Icon name={props.of?.avatar ?? 'nobody'} />}>
        <Magpie pose="portrait" />
      </Show>
      <Show when={props.size !== 'small' && worn()}>
        {(name) => (
          <span class="worn" classList={{ owner: Boolean(props.of?.magpieOf) }}>
            <Icon name={name()} />
          </span>
        )}
      </Show>
    </span>
  );
}
