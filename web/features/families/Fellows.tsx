import { useNavigate } from '@solidjs/router';
import { Match, Show, Switch, type JSX } from 'solid-js';
import type { DailyResult } from '../../../shared/contract/daily';
import type { MemberView } from '../../../shared/contract/families';
import { stillAhead } from '../../../shared/kernel/time';
import { createAction } from '../../lib/action';
import { api, command } from '../../lib/api';
import { now } from '../../lib/clock';
import { nameOf } from '../../lib/names';
import { beatsPar, runPath } from '../../lib/runs';
import { clockOf } from '../../lib/their-clock';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { Rows } from '../../ui/Rows';
import '../../ui/faces.css';

const t = wordsOf('room');

type Fellow = MemberView & { today?: DailyResult | null };

/** The family's faces. A tap goes to the duel with that person, which it begins if there is none. */
export function Fellows(props: {
  familyId: string;
  members: readonly Fellow[];
  children?: JSX.Element;
}): JSX.Element {
  const navigate = useNavigate();
  const duel = createAction(async (playerId: string) => {
    const { duels } = await api('GET /api/me/duels', { query: { opponent: playerId } });
    const friendly = duels.filter(
      ({ you, invited, tournamentId }) => (you !== null || invited) && !tournamentId,
    );
    const open = friendly.find(({ status }) => status !== 'finished');
    if (open && !open.yourTurn) return navigate(`/duels/${open.id}`);
    const game = friendly[0]?.options.game ?? 'match';
    const { albums = [] } = open || game !== 'match' ? {} : await api('GET /api/me/albums');
    const album = albums.find(({ family }) => family.id === props.familyId)?.family.id;
    const body = { game, album, players: [{ playerId }] };
    const { id } = open ?? (await command('POST /api/duels', { body }));
    navigate(await runPath(id));
  });

  return (
    <>
      <div class="faces fellows">
        <Rows each={props.members} idOf={({ playerId }) => playerId}>
          {(member) => (
            <button aria-busy={duel.busy()} onClick={() => duel.run(member().playerId)}>
              <span class="portrait">
                <Avatar of={member()} />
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
              <span class="unseen">{t('room.duelWith', { name: nameOf(member()) })}</span>
              <bdi aria-hidden="true">{nameOf(member())}</bdi>
              <Whereabouts member={member()} />
            </button>
          )}
        </Rows>
        {props.children}
      </div>
      <Problem error={duel.error()} />
    </>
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
