import { Index, Show, type JSX } from 'solid-js';
import type { StandingView, TournamentView } from '../../../shared/contract/tournaments';
import { actingId } from '../../lib/api';
import { wordsOf } from '../../lib/words';
import { Avatar } from '../../ui/Avatar';
import { entrantIn, nameIn, signed } from './words';

const t = wordsOf('tournaments');

export function Standings(props: { view: TournamentView }): JSX.Element {
  return (
    <section class="stack tight">
      <h2 id="cup-standings">{t('cup.standings')}</h2>
      <div class="panel cup-sheet">
        <table class="cup-standings" aria-labelledby="cup-standings">
          <thead>
            <tr>
              <th scope="col">
                <span class="unseen">{t('cup.place')}</span>
              </th>
              <th scope="col">{t('cup.player')}</th>
              <th scope="col">{t('cup.played')}</th>
              <th scope="col">{t('cup.points')}</th>
            </tr>
          </thead>
          <tbody>
            <Index each={props.view.standings}>
              {(row) => (
                <tr classList={{ 'cup-you': row().playerId === actingId() }}>
                  <td class="cup-figure">{row().place}</td>
                  <th scope="row">
                    <span class="cup-who">
                      <Avatar of={entrantIn(props.view, row().playerId)} size="small" />
                      <span class="grow">
                        {nameIn(props.view, row().playerId)}
                        <Show when={entrantIn(props.view, row().playerId)?.withdrawn}>
                          {(cause) => <small>{t(`cup.withdrawn.${cause()}`)}</small>}
                        </Show>
                        <Show when={tiebreakOf(row())}>
                          {(why) => (
                            <details>
                              <summary>{t('cup.tie.why')}</summary>
                              <small>{why()}</small>
                            </details>
                          )}
                        </Show>
                      </span>
                    </span>
                  </th>
                  <td>{row().won + row().drawn + row().lost}</td>
                  <td class="cup-figure">{row().points}</td>
                </tr>
              )}
            </Index>
          </tbody>
        </table>
      </div>
    </section>
  );
}

/** Says what placed an entrant among those with equal points.  One who never played gets no word. */
function tiebreakOf(row: StandingView): string {
  const { decidedBy, shared, won, drawn, lost } = row;
  if (won + drawn + lost === 0) return '';
  if (shared) return t('cup.tie.shared');
  if (decidedBy === null) return '';
  const difference = signed(decidedBy === 'rounds' ? row.roundDifference : row.cardDifference);
  return t(`cup.tie.${decidedBy}`, { difference });
}
