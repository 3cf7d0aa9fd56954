import { createSignal, Show, type JSX } from 'solid-js';
import type { HomeView } from '../../../shared/contract/home';
import { stillAhead } from '../../../shared/kernel/time';
import { createAction } from '../../lib/action';
import { actingId, api } from '../../lib/api';
import { now } from '../../lib/clock';
import { nameOf } from '../../lib/names';
import { dateText } from '../../lib/phrases';
import { deviceTimeZone, me, refreshSession, session } from '../../lib/session';
import { remember, remembered } from '../../lib/storage';
import { pathOf } from '../../lib/story';
import { clockOf } from '../../lib/their-clock';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { LinkRow } from '../../ui/LinkRow';
import { Problem } from '../../ui/Problem';

const t = wordsOf('lobby', 'room');

/** The few things that Home may have to ask or warn of. */
export function Prompts(props: { home: HomeView }): JSX.Element {
  const isOwner = (): boolean =>
    session().players.some(({ id, owner }) => owner && id === me()?.id);
  return (
    <Show when={!me()?.child}>
      <Show when={stillAhead(me()?.awayUntil ?? null, now())}>
        {(until) => (
          <LinkRow href="/settings/notices" title={t('home.away', { date: dateText(until()) })}>
            <Icon name="holiday" />
          </LinkRow>
        )}
      </Show>
      <Show when={session().isBackupFailing && isOwner()}>
        <LinkRow href="/settings/backups" title={t('backups.failing')}>
          <Icon name="warning" />
        </LinkRow>
      </Show>
      <Show when={props.home.silent}>
        {(it) => (
          <a class="button" href={`/relatives/${it().relative.playerId}/tell${pathOf(it())}`}>
            <Avatar of={it().relative} size="small" />{' '}
            {t('home.silent', { name: nameOf(it().relative) })}
          </a>
        )}
      </Show>
      <Moved />
    </Show>
  );
}

/** Asks once for each zone that this device is in, if its time is not the player's. */
function Moved(): JSX.Element {
  const [timeZone, key] = [deviceTimeZone(), `zone.${actingId()}`];
  const [isAnswered, setAnswered] = createSignal(remembered(key) === timeZone);
  const differs = (): boolean =>
    Boolean(timeZone && me()?.timeZone) &&
    clockOf(timeZone)?.time !== clockOf(me()?.timeZone)?.time;
  const answer = createAction(async (hasMoved: boolean) => {
    if (hasMoved) await api('PATCH /api/me', { body: { timeZone } }).then(() => refreshSession());
    remember(key, timeZone ?? '');
    setAnswered(true);
  });
  return (
    <Show
      when={!isAnswered() && differs() && session().players.some(({ id }) => id === actingId())}
    >
      <section class="panel stack tight">
        <p>
          {t('moved.question', {
            here: clockOf(timeZone)?.time ?? '',
            there: clockOf(me()?.timeZone)?.time ?? '',
          })}
        </p>
        <div class="row">
          <button class="button" aria-busy={answer.busy()} onClick={() => answer.run(true)}>
            {t('moved.yes')}
          </button>
          <button class="button quiet" onClick={() => answer.run(false)}>
            {t('moved.no')}
          </button>
        </div>
        <Problem error={answer.error()} />
      </section>
    </Show>
  );
}
