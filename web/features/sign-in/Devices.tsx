import { createSignal, Show, type JSX } from 'solid-js';
import { Dynamic } from 'solid-js/web';
import type { Devices as DeviceList } from '../../../shared/contract/sign-in';
import { SECOND } from '../../../shared/kernel/time';
import { api } from '../../lib/api';
import { dateText } from '../../lib/phrases';
import { createPoll } from '../../lib/poll';
import { refreshSession } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { CarefulButton } from '../../ui/CarefulButton';
import { LossButton } from '../../ui/LossButton';
import { Page } from '../../ui/Page';
import { Problem } from '../../ui/Problem';
import { Rows } from '../../ui/Rows';
import { Section } from '../../ui/Section';
import { AddDevice } from './AddDevice';
import { deviceName } from './device-name';
import './sign-in.css';

const t = wordsOf('notices');

type Device = DeviceList['devices'][number];

const nameOf = ({ userAgent }: Device): string => deviceName(userAgent) || t('devices.unknown');

export function Devices(): JSX.Element {
  const list = createPoll('GET /api/me/devices', { fastest: 3 * SECOND });

  // Each making of a link is keyed by this, since signing a device out kills the one on show.
  const [epoch, setEpoch] = createSignal(1);
  async function signOut(device: Device, query: { address?: 'remove' } = {}): Promise<void> {
    // Leaving the device in one's hand is no sign of a loss, so it kills no links.
    if (device.current) await api('POST /api/sign-out').then(() => refreshSession());
    else list.put(await api('DELETE /api/me/devices/{id}', { params: { id: device.id }, query }));
    setEpoch(epoch() + 1);
  }

  return (
    <Page title={t('devices.title')} back="/settings">
      <Section icon="link" title={t('devices.add')}>
        <Show when={epoch()} keyed>
          {(shown) => shown && <AddDevice />}
        </Show>
      </Section>
      <Section icon="phone" title={t('devices.signedIn')}>
        <Problem error={list.error()} />
        <ul class="plain stack">
          <Rows each={list.value()?.devices ?? []} idOf={({ id }) => id}>
            {(device) => <Row device={device()} onSignOut={(query) => signOut(device(), query)} />}
          </Rows>
        </ul>
      </Section>
    </Page>
  );
}

function Row(props: {
  device: Device;
  onSignOut: (query?: { address?: 'remove' }) => Promise<void>;
}): JSX.Element {
  return (
    <li class="device">
      <div class="grow">
        <strong>{nameOf(props.device)}</strong>
        <small>
          {props.device.current
            ? t('devices.thisOne')
            : t('devices.seen', { date: dateText(props.device.seenAt, { dateStyle: 'medium' }) })}
        </small>
        <Show when={props.device.push}>
          <small>{t('devices.getsNotices')}</small>
        </Show>
      </div>
      <Dynamic
        component={props.device.current ? CarefulButton : LossButton}
        label={t('devices.signOutOf', { device: nameOf(props.device) })}
        consequence={t(props.device.current ? 'devices.leaveWarning' : 'devices.revokeWarning')}
        yes={t('devices.signOut')}
        work={props.onSignOut}
      >
        {t('devices.signOut')}
      </Dynamic>
    </li>
  );
}
