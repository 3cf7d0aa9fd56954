import { createMemo, createResource, createSignal, Show, type JSX } from 'solid-js';
import type { NoticeStatus } from '../../../shared/contract/notices';
import { api } from '../../lib/api';
import { whenSeen } from '../../lib/seen';
import { me, playsHere } from '../../lib/session';
import { remember, remembered } from '../../lib/storage';
import { wordsOf } from '../../lib/words';
import { Toggle } from '../../ui/fields';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { Said } from '../../ui/Said';
import { Section } from '../../ui/Section';
import { createChange } from './change';
import { TestRow } from './Delivery';
import { USUAL_HOUR } from './OwnHours';
import { pushState } from './push';
import { PushSwitch } from './PushSwitch';
import './notices.css';

const t = wordsOf('notices');

let wasRevealed = false;

/** On a phone the offer lies below the table, where a newcomer would never look. */
function revealOnce(buttons: HTMLElement): void {
  if (!wasRevealed) requestAnimationFrame(() => buttons.scrollIntoView({ block: 'nearest' }));
  wasRevealed = true;
}

/** Offers notifications and the daily reminder, at one table only, to a player whom nothing would tell of their next turn. */
export function Offer(props: { mayScroll: boolean }): JSX.Element {
  const [key, table] = [`noticesDeclined.${me()?.id}`, location.pathname.split('/').at(-1) ?? ''];
  const [isWanted, setOpen] = createSignal(
    playsHere(me()?.id ?? null) && !me()?.child && [null, table].includes(remembered(key)),
  );
  const reminder = createChange({ onChange: () => {} });
  const [isReminded, setReminded] = createSignal<boolean>();
  // It stays once push is turned on, to offer a test.
  const wasOff = createMemo((before) => before || pushState() !== 'on');
  const isOpen = (): boolean => isWanted() && Boolean(wasOff());
  const [status] = createResource(isOpen, () => api('GET /api/me/notices').catch(() => undefined));
  const couldPush = ['on', 'off', 'broken', 'needs-install', 'in-app'].includes(pushState());
  function offered(): NoticeStatus | undefined {
    const it = isOpen() && status.state === 'ready' ? status() : undefined;
    return it && !it.push.works && !it.mail.works && (couldPush || it.mail.available)
      ? it
      : undefined;
  }
  function decline(): void {
    remember(key, 'yes');
    setOpen(false);
  }

  return (
    <Show when={offered()}>
      {(it) => (
        <Section icon="bell" title={t('offerNotices.title')}>
          <Said text={pushState() === 'on' && t('push.on')} />
          <Show when={pushState() !== 'on'} fallback={<TestRow channel="push" />}>
            <div
              ref={(buttons) => {
                if (props.mayScroll) revealOnce(buttons);
                whenSeen(buttons, () => remember(key, table));
              }}
              class="stack tight notices-offer"
            >
              <Show when={couldPush}>
                <PushSwitch isAside />
              </Show>
              <div class="row">
                <Show when={it().mail.available}>
                  <a class="button" href="/settings/notices#mail">
                    <Icon name="mail" /> {t('offerNotices.byMail')}
                  </a>
                </Show>
                <button class="button quiet" onClick={decline}>
                  {t('offerNotices.notNow')}
                </button>
              </div>
            </div>
          </Show>
          <Toggle
            label={t('hours.daily')}
            checked={!reminder.error() && (isReminded() ?? it().dailyHour !== null)}
            onChange={(isOn) =>
              reminder.run({
                dailyHour: setReminded(isOn) ? (it().digestHour ?? USUAL_HOUR) : null,
              })
            }
          />
          <Problem error={reminder.error()} />
        </Section>
      )}
    </Show>
  );
}
