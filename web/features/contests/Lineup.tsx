import type { JSX } from 'solid-js';
import type { Invitation } from '../../../shared/contract/games';
import { daysFor } from '../../../shared/game/duration';
import { OptionsSummary } from '../../game/OptionsSummary';
import { Sitters } from '../../game/Sitters';
import { nameOf } from '../../lib/names';
import { wordsOf } from '../../lib/words';

const t = wordsOf('lobby');

/** Who has a seat or one kept for them, and the options that taking one agrees to. */
export function Lineup(props: {
  of: Pick<Invitation, 'kind' | 'seats' | 'options' | 'invited'>;
}): JSX.Element {
  const keptFor = (seat: number): string | null | undefined =>
    props.of.invited.find((it) => it.seat === seat)?.name;
  const isDuel = (): boolean => props.of.kind === 'duel';

  function starter(): string[] {
    const seat = props.of.options.starter;
    if (seat === null) return [];
    const sitter = props.of.seats[seat];
    return [
      t('options.starter', {
        name: sitter?.playerId ? nameOf(sitter) : t('new.seat', { number: seat + 1 }),
      }),
    ];
  }
  // One round may be meant for one sitting.
  const days = (): string[] =>
    props.of.options.roundsToWin > 1 && !isDuel()
      ? [t('new.days', { count: daysFor(props.of.options) })]
      : [];
  return (
    <section class="panel stack">
      <Sitters of={props.of.seats} keptFor={keptFor} />
      <OptionsSummary
        isDuel={isDuel()}
        options={props.of.options}
        more={[...starter(), ...days()]}
      />
    </section>
  );
}
