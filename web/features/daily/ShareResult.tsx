import { Show, untrack, type JSX } from 'solid-js';
import type { RunView } from '../../../shared/duel/schemas';
import { range } from '../../../shared/kernel/lists';
import { resultText } from '../../../shared/messages/runs';
import { chosenFamily } from '../../lib/families';
import { createLoaded } from '../../lib/loaded';
import { nameOf } from '../../lib/names';
import { dateText } from '../../lib/phrases';
import { me, publicLink } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { ShareButton } from '../../ui/ShareButton';

const t = wordsOf('room', 'runs');

const SQUARES_IN_A_ROW = 10;
const NESTS_NAMED = 5;

export const dateName = (date: string): string =>
  dateText(Date.parse(date), { day: 'numeric', month: 'long', timeZone: 'UTC' });

/** A result for the family's chat. It names no picture and no place, and each player's table is shuffled apart. */
export function ShareResult(props: {
  gameId: string;
  date: string;
  run: Pick<RunView, 'score' | 'margin'>;
}): JSX.Element {
  const { gameId: id, date, run } = untrack(() => ({ ...props }));

  const record = createLoaded('GET /api/games/{id}/record', () => ({ params: { id } }));
  const loot = createLoaded('GET /api/me/loot/{id}', () => ({ params: { id } }));
  const home = createLoaded('GET /api/me/home', () => ({ query: { family: chosenFamily() } }));

  function message(): string {
    const squares = (record.value()?.rounds[0]?.moves ?? []).flatMap((move) =>
      move.type === 'flip' && move.outcome ? (move.outcome === 'paired' ? '🟩' : '⬜') : [],
    );
    const rows = range(Math.ceil(squares.length / SQUARES_IN_A_ROW)).map((row) =>
      squares.slice(row * SQUARES_IN_A_ROW, (row + 1) * SQUARES_IN_A_ROW).join(''),
    );
    const nests = (home.value()?.room?.faces ?? [])
      .filter(({ treasures }) => treasures.length > 0)
      .sort((a, b) => b.treasures.length - a.treasures.length)
      .slice(0, NESTS_NAMED)
      .map((it) => `${nameOf(it)} ${it.treasures.length}`);
    const mark = '💎'.repeat(loot.value()?.found.length ?? 0);
    const title = t('daily.share', {
      date: dateName(date),
      result: resultText(t, 'match', run),
      mark,
    });
    return [
      title.trim(),
      ...rows,
      ...(nests.length > 0 ? [`🌳 ${nests.join(' · ')}`] : []),
      '',
    ].join('\n');
  }
  return (
    <Show
      when={
        run.score !== null &&
        !me()?.child &&
        [record, loot, home].every((it) => it.value() ?? it.error())
      }
    >
      <ShareButton link={publicLink('/daily')} message={message()} label={t('daily.shareIt')} />
    </Show>
  );
}
