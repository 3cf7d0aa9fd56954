import { useNavigate } from '@solidjs/router';
import type { JSX } from 'solid-js';
import type { TournamentView } from '../../../shared/contract/tournaments';
import { createAction } from '../../lib/action';
import { command } from '../../lib/api';
import { wordsOf } from '../../lib/words';
import { Glyph } from '../../ui/Icon';
import { Problem } from '../../ui/Problem';
import { suggestName } from './words';

const t = wordsOf('tournaments');

/** Leads to the next tournament, which the first to ask makes and offers to all. */
export function PlayAgain(props: { view: TournamentView }): JSX.Element {
  const navigate = useNavigate();
  const again = createAction(async () => {
    const { id } = await command('POST /api/tournaments/{id}/rematch', {
      params: { id: props.view.id },
      body: { name: suggestName() },
    });
    navigate(`/tournaments/${id}`);
  });
  return (
    <>
      <Problem error={again.error()} />
      <button class="button" aria-busy={again.busy()} onClick={again.run}>
        <Glyph name="again" /> {t('cup.again')}
      </button>
    </>
  );
}
