import type { JSX } from 'solid-js';
import type { Verdict } from '../../../shared/review/attempts';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { VERDICT_ICONS } from './words';

const t = wordsOf('review');

export function VerdictTag(props: { verdict: Verdict }): JSX.Element {
  return (
    <span class={`verdict-tag ${props.verdict}`}>
      <Icon name={VERDICT_ICONS[props.verdict]} />
      {t(`review.${props.verdict}`)}
    </span>
  );
}
