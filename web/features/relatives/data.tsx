import type { JSX } from 'solid-js';
import { asciiJson } from '../../../shared/kernel/json';
import { createAction } from '../../lib/action';
import { api } from '../../lib/api';
import { download, saveFile } from '../../lib/download';
import { fetchMedia } from '../../lib/media';
import { distinct, everyPage } from '../../lib/pages';
import { refreshSession } from '../../lib/session';
import { wordsOf } from '../../lib/words';
import { Glyph } from '../../ui/Icon';
import { KeptInBackups } from '../../ui/KeptInBackups';
import { Problem } from '../../ui/Problem';

const t = wordsOf('relatives');

async function downloadData(as: string): Promise<void> {
  const data = await api('GET /api/me/data', { as });
  const pages = await everyPage((next) => api('GET /api/me/data/games', { query: { next }, as }));
  const duels = await everyPage((next) => api('GET /api/me/data/duels', { query: { next }, as }));
  const runs = await everyPage((next) => api('GET /api/me/data/runs', { query: { next }, as }));
  const all = {
    ...data,
    games: distinct(pages.flatMap((page) => page.games)),
    duels: distinct(duels.flatMap((page) => page.duels)),
    runs: runs.flatMap((page) => page.runs),
  };
  if (data.media.length === 0) return download(data.profile.name, all, 2);

  // One file is in hand at a time: the browser keeps the growing archive, on disk if it is large.
  async function* files(): AsyncGenerator<{
    name: string;
    input: Blob | string;
    lastModified?: number;
  }> {
    yield { name: 'magpie.json', input: asciiJson(all, 2) };
    for (const { id, type, at } of data.media) {
      const input = await fetchMedia(id, as);
      if (input)
        yield {
          name: type === 'image/jpeg' ? `photos/${id}.jpg` : `voice/${id}.mp3`,
          input,
          lastModified: at,
        };
    }
  }
  const { downloadZip } = await import('client-zip');
  saveFile(`magpie-${data.profile.name}.zip`, await downloadZip(files()).blob());
}

export function DownloadButton(props: { playerId: string }): JSX.Element {
  const action = createAction(() => downloadData(props.playerId));
  return (
    <>
      <button class="button" aria-busy={action.busy()} onClick={action.run}>
        <Glyph name="download" /> {t('data.download')}
      </button>
      <Problem error={action.error()} />
    </>
  );
}

/** `leave` runs first, since the screen at hand may be about the player who is gone. */
export async function deletePlayer(
  playerId: string,
  by: string | null | undefined,
  leave: () => unknown,
): Promise<void> {
  await api('DELETE /api/players/{id}', { params: { id: playerId }, as: by });
  await leave();
  await refreshSession();
}

/** What else a deletion takes, for its dialog. */
export function AlsoDeleted(props: { isOwn?: boolean }): JSX.Element {
  return (
    <>
      <p class="notice">{t(props.isOwn ? 'data.deleteMyPhotos' : 'data.deletePhotos')}</p>
      <KeptInBackups />
    </>
  );
}
