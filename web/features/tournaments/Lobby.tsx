import { useNavigate } from '@solidjs/router';
import { For, onMount, Show, type JSX } from 'solid-js';
import type { TournamentView } from '../../../shared/contract/tournaments';
import { BOT_LEVELS } from '../../../shared/game/bot-ids';
import type { Person } from '../../../shared/kernel/person';
import { canStart } from '../../../shared/tournament/options';
import { lastRecall } from '../../game/last-recall';
import { createAction } from '../../lib/action';
import { actingId } from '../../lib/api';
import { nameOf } from '../../lib/names';
import { listOf } from '../../lib/phrases';
import { me, publicLink, session } from '../../lib/session';
import { speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { CarefulButton } from '../../ui/CarefulButton';
import { GrownUp } from '../../ui/GrownUp';
import { Glyph, Icon } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { ShareLink } from '../../ui/ShareLink';
import { createPickable } from './pickable';
import type { Send } from './WithTournament';
import { entrantIn, freeIn } from './words';

const t = wordsOf('tournaments');

export function Invite(props: { view: TournamentView }): JSX.Element {
  return (
    <section class="stack">
      <div>
        <h2>
          {freeIn(props.view) > 0
            ? t('cup.placesFree', { count: freeIn(props.view) })
            : t('turn.other', { name: listOf(props.view.invited.map(nameOf)) })}
        </h2>
        <p class="muted">{t('cup.startsWhenFull')}</p>
      </div>
      <Show when={freeIn(props.view) > 0 && props.view.invite}>
        {(invite) => (
          <GrownUp>
            <ShareLink
              link={publicLink(`/tournaments/join#${invite()}`)}
              message={t('cup.invitation', { game: t(`game.${props.view.options.game}`) })}
            />
          </GrownUp>
        )}
      </Show>
    </section>
  );
}

/** For one who was picked: one tap takes the place. */
export function KeptPlace(props: { view: TournamentView; send: Send }): JSX.Element {
  const navigate = useNavigate();
  const join = createAction(() => props.send('join'));
  const decline = createAction(() => props.send('withdraw').then(() => navigate('/')));
  const title = (): string => t('cup.invites', { name: nameOf(props.view.organiser) });
  onMount(() => me()?.child && speak(title()));
  return (
    <section class="panel stack centered">
      <Icon name="trophy" class="cup-trophy" />
      <h2>{title()}</h2>
      <Problem error={join.error() ?? decline.error()} />
      <button class="button primary big" aria-busy={join.busy()} onClick={join.run}>
        <Glyph name="check" /> {t('cup.join')}
      </button>
      <button class="button quiet" aria-busy={decline.busy()} onClick={decline.run}>
        {t('cup.decline')}
      </button>
    </section>
  );
}

/** The organiser's ways to get going without waiting for the link to fill every place. */
export function FillPlaces(props: { view: TournamentView; send: Send }): JSX.Element {
  const add = createAction((...order: Parameters<Send>) => props.send(...order));

  const enter = createAction(async (playerId: string) => {
    const isMine = session().relatives.some(({ id }) => id === playerId);
    const recall = props.view.play === 'duels' || !isMine ? undefined : await lastRecall(playerId);
    await props.send('enter', { playerId });
    if (recall && recall !== 'standard') await props.send('recall', { playerId, recall });
  });
  const people = createPickable();
  const outside = (): Person[] =>
    people().filter(
      ({ id }) =>
        ![...props.view.entrants, ...props.view.invited].some(({ playerId }) => playerId === id),
    );
  const count = (): number => props.view.entrants.length;

  return (
    <Show when={props.view.organiser.playerId === actingId() && !me()?.child}>
      <section class="stack tight">
        <Show when={freeIn(props.view) > 0}>
          <h2>{t('cup.fill')}</h2>
          <div class="row cup-fill">
            <Show when={!entrantIn(props.view, actingId())}>
              <button class="button" onClick={() => add.run('join')}>
                <Avatar of={me()} size="small" /> {t('cup.addMyself')}
              </button>
            </Show>
            <For each={outside()}>
              {(relative) => (
                <button class="button" onClick={() => enter.run(relative.id)}>
                  <Avatar of={relative} size="small" /> {t('cup.add', { name: relative.name })}
                </button>
              )}
            </For>
            <For each={BOT_LEVELS}>
              {(level) => (
                <button class="button" onClick={() => add.run('bots', { level })}>
                  <Avatar of={{ bot: level }} size="small" /> {t(`cup.add.${level}`)}
                </button>
              )}
            </For>
          </div>
        </Show>
        <Problem error={add.error() ?? enter.error()} />
        <Show when={canStart(props.view.entrants.map(({ playerId }) => playerId))}>
          <CarefulButton
            look="big"
            label={t('cup.start', { count: count() })}
            consequence={t('cup.start.sure')}
            yes={t('cup.start.yes')}
            work={() => props.send('start')}
          >
            <Glyph name="play" /> {t('cup.start', { count: count() })}
          </CarefulButton>
        </Show>
      </section>
    </Show>
  );
}
