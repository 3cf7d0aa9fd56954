import { Match, Show, Switch, type JSX } from 'solid-js';
import type { Sitter } from '../../shared/game/schemas';
import type { IconName } from '../../shared/kernel/icons';
import { levelKey } from '../lib/levels';
import { portraitOf } from '../lib/names';
import { createPhoto } from '../lib/photo';
import { Icon } from './Icon';
import { Magpie } from './Magpie';

/** The face of a player, a bot, a former player or a free seat, with the badge of their level. A magpie wears its owner's. */
export function Avatar(props: {
  of:
    | Partial<
        Pick<Sitter, 'playerId' | 'avatar' | 'bot'> & {
          id: string;
          level: number;
          magpieOf: Sitter;
        }
      >
    | undefined;
  size?: 'small' | 'large';
}): JSX.Element {
  const worn = (): IconName | null | undefined =>
    props.of?.level ? levelKey(props.of.level) : props.of?.magpieOf?.avatar;
  const id = (): string => (props.of?.avatar && (props.of.playerId ?? props.of.id)) ?? '';
  const portrait = createPhoto(() => portraitOf(id()));
  return (
    <span class={`avatar ${props.size ?? ''}`}>
      <Switch fallback={<Icon name={props.of?.avatar ?? 'nobody'} />}>
        <Match when={props.of?.bot}>
          <Magpie pose="portrait" />
        </Match>
        <Match when={portrait()}>{(address) => <img src={address()} alt="" />}</Match>
      </Switch>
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
