import { Index, onMount, Show, type JSX } from 'solid-js';
import type { TournamentView } from '../../../shared/contract/tournaments';
import { actingId } from '../../lib/api';
import { me } from '../../lib/session';
import { speak } from '../../lib/voice';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Confetti } from '../../ui/Confetti';
import { Fold } from '../../ui/Fold';
import { Glyph, Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { CupNotes } from './CupNotes';
import { Entrants } from './Entrants';
import { Leaving } from './Leaving';
import { FillPlaces, Invite, KeptPlace } from './Lobby';
import { PlayAgain } from './PlayAgain';
import { Silent } from './Silent';
import { Stages } from './Stages';
import { Standings } from './Standings';
import { NextTable } from './Tables';
import { Terms } from './Terms';
import { WithTournament } from './WithTournament';
import { championsText, entrantIn, noChampionText, titleOf } from './words';

const t = wordsOf('tournaments');

export function Overview(): JSX.Element {
  return (
    <WithTournament>
      {(view, send) => (
        <Page title={titleOf(view())} class="cup" hasSound={me()?.child}>
          <Show when={view().status === 'waiting'}>
            <Show
              when={view().invited.some(({ playerId }) => playerId === actingId())}
              fallback={<Invite view={view()} />}
            >
              <KeptPlace view={view()} send={send} />
            </Show>
          </Show>
          <Show when={view().status === 'playing'}>
            <NextTable view={view()} />
          </Show>
          <Show when={view().status === 'finished'}>
            <Ending view={view()} />
            <Show when={!me()?.child}>
              <PlayAgain view={view()} />
            </Show>
          </Show>
          <Stages view={view()} />
          <Show when={view().standings.length > 0}>
            <Standings view={view()} />
          </Show>
          <Show when={view().status === 'playing'}>
            <Silent view={view()} send={send} />
          </Show>
          <Show when={view().status === 'waiting'}>
            <Entrants view={view()} send={send} />
            <FillPlaces view={view()} send={send} />
          </Show>
          <CupNotes view={view()} />
          <Fold title={t('cup.about')}>
            <Show when={view().status === 'playing'}>
              <Entrants view={view()} send={send} />
            </Show>
            <Terms of={view()} />
            <Leaving view={view()} send={send} />
          </Fold>
        </Page>
      )}
    </WithTournament>
  );
}

function Ending(props: { view: TournamentView }): JSX.Element {
  const champions = (): TournamentView['entrants'] =>
    props.view.winners.flatMap((id) => entrantIn(props.view, id) ?? []);
  onMount(
    () =>
      me()?.child &&
      speak(
        champions().length > 0 ? championsText(champions()) : noChampionText(props.view.ending),
      ),
  );
  return (
    <Show
      when={props.view.winners.length > 0}
      fallback={
        <p class="notice">
          <Icon name="flags" />
          {noChampionText(props.view.ending)}
        </p>
      }
    >
      <section class="panel stack centered cup-crowned">
        <Confetti pieces={70} />
        <Icon name="trophy" class="cup-trophy" />
        <h2>{championsText(champions())}</h2>
        <div class="row">
          <Index each={champions()}>{(champion) => <Avatar of={champion()} />}</Index>
        </div>
        <a class="button primary big" href={`/tournaments/${props.view.id}/champion`}>
          {t('cup.certificate.open')} <Glyph name="next" />
        </a>
      </section>
    </Show>
  );
}
