import { Match, Show, Switch, type JSX } from 'solid-js';
import type { DailyResult } from '../../../shared/contract/daily';
import type { MemberView } from '../../../shared/contract/families';
import { stillAhead } from '../../../shared/kernel/time';
import { now } from '../../lib/clock';
import { highestLevel } from '../../lib/levels';
import { nameOf } from '../../lib/names';
import { beatsPar } from '../../lib/runs';
import { clockOf } from '../../lib/their-clock';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { Rows } from '../../ui/Rows';
import '../../ui/faces.css';

const t = wordsOf('room');

type Fellow = MemberView & { today?: DailyResult | null };

/** The family's faces. A tap opens that person. */
export function Fellows(props: {
  familyId: string;
  members: readonly Fellow[];
  children?: JSX.Element;
}): JSX.Element {
  return (
    <div class="faces fellows">
      <Rows each={props.members} idOf={({ playerId }) => playerId}>
        {(member) => (
          <a href={`/players/${member().playerId}?family=${props.familyId}`}>
            <span class="portrait">
              <Avatar of={{ ...member(), level: highestLevel(member().levels) }} />
              <Show when={member().today}>
                {(today) => (
                  <span
                    role="img"
                    aria-label={t(beatsPar(today()) ? 'daily.beatPar' : 'daily.played')}
                  >
                    <Icon name={beatsPar(today()) ? 'star' : 'done'} />
                  </span>
                )}
              </Show>
            </span>
            <bdi>{nameOf(member())}</bdi>
            <Whereabouts member={member()} />
          </a>
        )}
      </Rows>
      {props.children}
    </div>
  );
}

function Whereabouts(props: { member: MemberView }): JSX.Element {
  const clock = () => clockOf(props.member.timeZone);
  return (
    <small>
      <Switch
        fallback={
          <Show when={clock()}>
            <Icon name="globe" /> {clock()?.time}
          </Show>
        }
      >
        <Match when={stillAhead(props.member.awayUntil, now())}>
          <Icon name="holiday" /> {t('room.away')}
        </Match>
        <Match when={clock()?.isNight}>
          <Icon name="night" /> {t('room.asleep')}
        </Match>
      </Switch>
    </small>
  );
}
