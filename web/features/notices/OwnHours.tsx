import { Show, type JSX } from 'solid-js';
import type { NoticeStatus } from '../../../shared/contract/notices';
import { range } from '../../../shared/kernel/lists';
import { HOUR } from '../../../shared/kernel/time';
import { dateText } from '../../lib/phrases';
import { wordsOf } from '../../lib/words';
import { Select, Toggle } from '../../ui/fields';
import { Problem } from '../../ui/Problem';
import { Section } from '../../ui/Section';
import { createChange } from './change';

const t = wordsOf('notices');

export const USUAL_HOUR = 18;

/** The one message a day, and the daily table's reminder, which goes with it where there are both. */
export function OwnHours(props: {
  status: NoticeStatus;
  onChange: (status: NoticeStatus) => void;
}): JSX.Element {
  const change = createChange(props);
  const shown = () => ({ ...props.status, ...change.wanted() });
  const leading = () => (shown().digestHour === null ? 'dailyHour' : 'digestHour');
  const hours = () =>
    range(24).map((value) => ({
      value,
      label: dateText(value * HOUR, { timeStyle: 'short', timeZone: 'UTC' }),
    }));
  const turn = (field: 'digestHour' | 'dailyHour', isOn: boolean): void =>
    change.run({ [field]: isOn ? (shown()[leading()] ?? USUAL_HOUR) : null });
  return (
    <Section icon="calendar" title={t('hours.title')}>
      <Toggle
        label={t('hours.digest')}
        hint={t('hours.digest.hint')}
        checked={shown().digestHour !== null}
        onChange={(isOn) => turn('digestHour', isOn)}
      />
      <Toggle
        label={t('hours.daily')}
        checked={shown().dailyHour !== null}
        onChange={(isOn) => turn('dailyHour', isOn)}
      />
      <Show when={shown()[leading()] !== null}>
        <Select
          label={t('hours.at')}
          value={shown()[leading()]}
          options={hours()}
          onChange={(hour) => change.run({ [leading()]: hour })}
        />
      </Show>
      <Problem error={change.error()} />
    </Section>
  );
}
