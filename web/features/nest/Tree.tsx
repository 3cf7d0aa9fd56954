import { createMemo, Index, Match, Show, Switch, type JSX } from 'solid-js';
import type { DailyResult } from '../../../shared/contract/daily';
import type { MemberView } from '../../../shared/contract/families';
import type { Sitter } from '../../../shared/game/schemas';
import type { IconName } from '../../../shared/kernel/icons';
import { range } from '../../../shared/kernel/lists';
import type { Picture } from '../../../shared/kernel/pictures';
import { stillAhead } from '../../../shared/kernel/time';
import { now } from '../../lib/clock';
import { highestLevel } from '../../lib/levels';
import { nameOf } from '../../lib/names';
import { beatsPar } from '../../lib/runs';
import { deviceTimeZone, me } from '../../lib/session';
import { clockOf } from '../../lib/their-clock';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { Rows } from '../../ui/Rows';
import { Nest } from './Nest';

const t = wordsOf('room');

export type Nester = Omit<MemberView, 'keeper'> & {
  treasures: readonly Picture[];
  today?: DailyResult | null;
};

/** The tree grows a step each time that the hoard doubles, and is fully grown after about a year. */
const STEPS = 8;
const GOLDEN_ANGLE = 2.4;

interface Props {
  /** Left out for one who has no family. */
  familyId?: string;
  members: readonly Nester[];
  crowned: readonly Sitter[];
  hoard: number;
  /** They sit in the tree after the nests. */
  more?: readonly { href: string; label: string; picture: JSX.Element }[];
  /** At its foot. */
  children?: JSX.Element;
}

/** The family's tree, with the fullest nest at the top. */
export function Tree(props: Props): JSX.Element {
  const growth = (): number => Math.min(1, Math.log2(1 + props.hoard / 10) / STEPS);
  const size = (): number => props.members.length + (props.more?.length ?? 0);
  const columns = (): number => (size() > 6 ? 4 : size() > 4 ? 3 : 2);
  const blossoms = (): string =>
    range(Math.ceil(60 * growth()))
      .map((it) => {
        const reach = 40 * Math.sqrt(1 - ((it * 0.618) % 1) * 0.7);
        return `M${50 + 1.08 * reach * Math.cos(it * GOLDEN_ANGLE)} ${42 + 0.85 * reach * Math.sin(it * GOLDEN_ANGLE)}h0`;
      })
      .join('');

  return (
    <section
      class="tree"
      aria-label={t('nest.tree')}
      style={{
        '--growth': growth(),
        '--columns': columns(),
        '--gaps': (columns() - (size() % columns())) % columns(),
      }}
    >
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="grass" d="M0 100V93q50-9 100 0v7z" />
        <path
          class="trunk"
          d="M36 96q9-4 9-16 0-9-17-20l3-3q11 6 16 10V50h7v17q6-5 15-10l3 3Q56 71 56 80q0 12 9 16z"
        />
        <g class="leaves">
          <path d="M17 72C0 74-3 52 6 45-2 30 8 15 20 17 24 2 42-1 50 6c10-8 28-3 31 11 13-1 21 14 13 28 10 9 5 29-11 27-6 9-19 8-24 3-6 4-13 4-18 0-6 6-19 5-24-3z" />
          <path
            class="lit"
            d="M14 44c-6-11 1-21 11-20 3-13 17-15 25-8 9-7 23-3 26 9 10 0 15 11 9 20-10 12-22 9-35 9s-27 3-36-10z"
          />
          <path class="blossoms" d={blossoms()} />
        </g>
      </svg>
      <div class="nests">
        <Rows
          each={[...props.members].sort((a, b) => b.treasures.length - a.treasures.length)}
          idOf={({ playerId }) => playerId}
        >
          {(member) => (
            <Perch
              member={member()}
              familyId={props.familyId}
              isCrowned={props.crowned.some(({ playerId }) => playerId === member().playerId)}
            />
          )}
        </Rows>
        <Index each={props.more}>
          {(it) => (
            <a class="perch" href={it().href}>
              <span class="avatar">{it().picture}</span>
              <span class="tag">{it().label}</span>
            </a>
          )}
        </Index>
      </div>
      <div class="tree-foot">{props.children}</div>
    </section>
  );
}

/** A tap opens that person. */
function Perch(props: { member: Nester; familyId?: string; isCrowned: boolean }): JSX.Element {
  const sign = (name: IconName, label: string): JSX.Element => (
    <span class={`sign ${name}`} role="img" aria-label={label}>
      <Icon name={name} />
    </span>
  );
  // No clock is shown for someone whose time is the viewer's own.
  const clock = createMemo(() => {
    const theirs = clockOf(props.member.timeZone);
    const own = clockOf(me()?.timeZone ?? deviceTimeZone());
    return theirs?.time === own?.time || props.member.playerId === me()?.id ? null : theirs;
  });
  return (
    <a
      class="perch face-link"
      href={`/players/${props.member.playerId}${props.familyId ? `?family=${props.familyId}` : ''}`}
    >
      <span class="bird">
        <Avatar of={{ ...props.member, level: highestLevel(props.member.levels) }} />
        <Show when={props.isCrowned}>{sign('crown', t('nest.crowned'))}</Show>
        <Switch>
          <Match when={stillAhead(props.member.awayUntil, now())}>
            {sign('holiday', t('room.away'))}
          </Match>
          <Match when={props.member.today}>
            {(today) => (
              <>
                {beatsPar(today())
                  ? sign('star', t('daily.beatPar'))
                  : sign('done', t('daily.played'))}
              </>
            )}
          </Match>
          <Match when={clock()?.isNight}>{sign('night', t('room.asleep'))}</Match>
        </Switch>
      </span>
      <Nest treasures={props.member.treasures} count={props.member.treasures.length} />
      <span class="tag">
        <bdi>{nameOf(props.member)}</bdi>
        <Show when={!me()?.child && clock()}>{(it) => <small> {it().time}</small>}</Show>
      </span>
      <span class="unseen">{t('nest.count', { count: props.member.treasures.length })}</span>
    </a>
  );
}
