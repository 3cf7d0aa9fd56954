import { Navigate } from '@solidjs/router';
import { createMemo, createResource, Index, Show, type JSX } from 'solid-js';
import type { TournamentView } from '../../../shared/contract/tournaments';
import type { IconName } from '../../../shared/kernel/icons';
import { saveFile } from '../../lib/download';
import { nameOf } from '../../lib/names';
import { listOf } from '../../lib/phrases';
import { language, wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { Glyph, Icon } from '../../ui/Icon';
import { Page } from '../../ui/Page';
import { certificatePicture } from './picture';
import { WithTournament } from './WithTournament';
import { entrantIn, nameIn, titleOf } from './words';
import './certificate.css';

const t = wordsOf('tournaments');

/** A certificate for the fridge door. */
export function Champion(): JSX.Element {
  return (
    <WithTournament>
      {(view) => (
        <Show
          when={view().winners.length > 0}
          fallback={<Navigate href={`/tournaments/${view().id}`} />}
        >
          <Page title={titleOf(view())} back={`/tournaments/${view().id}`} class="cup-printed">
            <Certificate view={view()} />
            <ShareAsPicture view={view()} />
            <button class="button no-print" onClick={() => print()}>
              {t('cup.certificate.print')}
            </button>
          </Page>
        </Show>
      )}
    </WithTournament>
  );
}

function wordsOn(
  view: TournamentView,
): Record<'honour' | 'names' | 'dates', string> & { places: { medal: IconName; text: string }[] } {
  const namesOf = (ids: readonly string[]): string => listOf(ids.map((id) => nameIn(view, id)));
  return {
    honour: t(view.winners.length === 1 ? 'cup.certificate.one' : 'cup.certificate.several', {
      game: t(`game.${view.options.game}`),
    }),
    names: namesOf(view.winners),
    dates: new Intl.DateTimeFormat(language(), { dateStyle: 'long' }).formatRange(
      view.startedAt ?? 0,
      view.endedAt ?? 0,
    ),
    places: podium(view).map(({ medal, ids }) => ({
      medal,
      text: t(`cup.certificate.${medal}`, { names: namesOf(ids) }),
    })),
  };
}

/** The picture is drawn beforehand, since a share sheet opens only straight from a tap. */
function ShareAsPicture(props: { view: TournamentView }): JSX.Element {
  const [picture] = createResource(() => {
    const { honour, names, dates, places } = wordsOn(props.view);
    return certificatePicture([
      [honour, 56],
      [names, 120],
      [titleOf(props.view), 52],
      [dates, 40],
      ...places.map(({ text }) => [text, 40] as const),
    ]);
  });

  return (
    <Show when={picture()}>
      {(file) => (
        <button
          class="button primary big no-print"
          onClick={() => saveFile(file().name, file(), true)}
        >
          <Glyph name="share" /> {t('cup.certificate.share')}
        </button>
      )}
    </Show>
  );
}

function Certificate(props: { view: TournamentView }): JSX.Element {
  const words = createMemo(() => wordsOn(props.view));
  const field = (): string => listOf(props.view.entrants.map(nameOf));

  return (
    <article class="cup-certificate stack centered">
      <Icon name="trophy" class="cup-trophy" />
      <p class="cup-honour">{words().honour}</p>
      <div class="row">
        <Index each={props.view.winners}>
          {(id) => <Avatar of={entrantIn(props.view, id())} size="large" />}
        </Index>
      </div>
      <h2>{words().names}</h2>
      <p>
        {titleOf(props.view)}
        <br />
        {words().dates}
      </p>
      <ul class="plain stack tight">
        <Index each={words().places}>
          {(row) => (
            <li>
              <Icon name={row().medal} /> {row().text}
            </li>
          )}
        </Index>
      </ul>
      <small>{t('cup.certificate.field', { names: field() })}</small>
    </article>
  );
}

/** In a knockout, the loser of the final is second, and those of the semi-finals are third. */
function podium({
  format,
  standings,
  pairings,
  entrants,
}: TournamentView): { medal: 'second' | 'third'; ids: string[] }[] {
  const final = pairings.at(-1)?.stage ?? 0;
  const placed = (place: number): string[] =>
    format === 'round-robin'
      ? standings.flatMap((row) => (row.place === place ? [row.playerId] : []))
      : pairings
          .filter(({ stage }) => stage === final + 2 - place)
          .flatMap(({ players, outcome }) => players[outcome?.winner === 0 ? 1 : 0] ?? []);
  const medals = (['second', 'third'] as const).map((medal, index) => ({
    medal,
    ids: placed(index + 2).filter((id) =>
      entrants.some((it) => it.playerId === id && !it.withdrawn),
    ),
  }));
  return medals.filter(({ ids }) => ids.length > 0);
}
