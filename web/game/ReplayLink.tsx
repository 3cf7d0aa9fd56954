import type { JSX } from 'solid-js';
import type { ContestKind } from '../../shared/contest/contest';
import { pathOf } from '../lib/story';
import { t } from '../lib/words';
import { Icon } from '../ui/Icon';

export function ReplayLink(props: {
  of: { kind: ContestKind; id: string };
  round?: number;
}): JSX.Element {
  return (
    <a
      class="button"
      href={`${pathOf(props.of)}/replay${props.round ? `?round=${props.round}` : ''}`}
    >
      <Icon name="replay" /> {t('end.replay')}
    </a>
  );
}
