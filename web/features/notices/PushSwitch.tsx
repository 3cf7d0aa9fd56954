import { Match, Show, Switch, type JSX } from 'solid-js';
import { createAction } from '../../lib/action';
import { ApiError } from '../../lib/api';
import { wordsOf } from '../../lib/words';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { Said } from '../../ui/Said';
import { InApp } from './InApp';
import { pushState, turnPushOn } from './push';

const t = wordsOf('notices');

/** Turns push on in this browser, or says what stands in the way. Shows nothing once it is on. */
export function PushSwitch(props: { isAside?: boolean }): JSX.Element {
  const turnOn = createAction(turnPushOn);
  const isServersNo = (): boolean => turnOn.error() instanceof ApiError;
  return (
    <Switch>
      <Match when={pushState() === 'off' || pushState() === 'broken'}>
        <Said text={pushState() === 'broken' && t('push.broken')} isWarning />
        <button
          class="button"
          classList={{ primary: !props.isAside }}
          aria-busy={turnOn.busy()}
          onClick={() => turnOn.run()}
        >
          <Icon name="bell" /> {t('push.turnOn')}
        </button>
        <Problem error={isServersNo() && turnOn.error()} />
        <Show when={Boolean(turnOn.error()) && !isServersNo()}>
          <p class="notice problem" role="alert">
            <Icon name="warning" /> <span>{t('push.failed')}</span>
          </p>
        </Show>
      </Match>
      <Match when={pushState() === 'needs-install'}>
        <p>{t('push.needsInstall')}</p>
        <a class="button" classList={{ primary: !props.isAside }} href="/notices/iphone">
          <Icon name="phone" /> {t('push.showHow')}
        </a>
      </Match>
      <Match when={pushState() === 'in-app'}>
        <InApp />
      </Match>
      <Match when={pushState() === 'blocked'}>
        <p role="status">{t('push.blocked')}</p>
      </Match>
      <Match when={pushState() === 'needs-https'}>
        <p>{t('push.needsHttps')}</p>
      </Match>
      <Match when={pushState() === 'unsupported'}>
        <p>{t('push.unsupported')}</p>
      </Match>
    </Switch>
  );
}
