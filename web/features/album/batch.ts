import { createSignal, onCleanup, type Accessor } from 'solid-js';
import { createAction, type Action } from '../../lib/action';
import { actingId, command } from '../../lib/api';
import { upload } from '../../lib/upload';
import { useUnsentGuard } from '../../lib/unsent';
import { wordsOf } from '../../lib/words';
import { cardOf, prepared, USUAL_CROP, type Crop, type Shrunk } from './prepare';

const t = wordsOf('album');

/** A photo that has been chosen and is not in the album yet. */
export interface Draft {
  file: string;
  photo: Shrunk;
  crop: Crop;
  caption: string;
  /** Why it could not be added. */
  error?: unknown;
}

export interface Batch {
  drafts: Accessor<Draft[]>;
  progress: Accessor<{ step: 'preparing' | 'sending'; number: number; total: number } | undefined>;
  /** Why each file that was left out was. */
  leftOut: Accessor<string[]>;
  added: Accessor<number>;
  choose: Action<[File[]]>;
  change: (draft: Draft, some: Partial<Draft>) => void;
  drop: (draft: Draft) => void;
  send: Action<[]>;
}

/** Photos on their way into an album. One at a time, so that a phone's memory holds one original and one bad file stops no other. */
export function createBatch(familyId: string, afterwards: () => Promise<void>): Batch {
  const as = actingId();
  const [drafts, setDrafts] = createSignal<Draft[]>([]);
  const [progress, setProgress] = createSignal<ReturnType<Batch['progress']>>();
  const [leftOut, setLeftOut] = createSignal<string[]>([]);
  const [added, setAdded] = createSignal(0);

  const leaveOut = (why: string): void => void setLeftOut((all) => [...all, why]);

  function change({ photo }: Draft, some: Partial<Draft>): void {
    setDrafts((all) => all.map((it) => (it.photo === photo ? { ...it, ...some } : it)));
  }

  function drop(draft: Draft): void {
    setDrafts((all) => all.filter((it) => it.photo !== draft.photo));
    URL.revokeObjectURL(draft.photo.address);
  }
  // Photos that are being sent still arrive when their screen is left.
  onCleanup(() => send.busy() || drafts().forEach(drop));

  const choose = createAction(async (files: File[]) => {
    setLeftOut([]);
    setAdded(0);
    for (const [index, file] of files.entries()) {
      setProgress({ step: 'preparing', number: index + 1, total: files.length });
      const photo = await prepared(file, file.name);
      if (typeof photo === 'string') leaveOut(photo);
      else setDrafts((all) => [...all, { file: file.name, photo, crop: USUAL_CROP, caption: '' }]);
    }
    setProgress();
  });

  async function add({ file, photo, crop, caption }: Draft): Promise<void> {
    const mediaId = await upload(await cardOf(photo, crop), as);
    const { id } = await command('POST /api/families/{id}/photos', {
      params: { id: familyId },
      body: { mediaId, caption: caption.trim() || undefined },
      as,
    });
    if (id === mediaId) setAdded((count) => count + 1);
    else leaveOut(t('adding.twice', { file }));
  }

  const send = createAction(async () => {
    const waiting = drafts();
    for (const [index, draft] of waiting.entries()) {
      setProgress({ step: 'sending', number: index + 1, total: waiting.length });
      await add(draft).then(
        () => drop(draft),
        (error: unknown) => change(draft, { error }),
      );
    }
    setProgress();
    await afterwards();
  });

  useUnsentGuard(() => drafts().length > 0);
  return { drafts, progress, leftOut, added, choose, change, drop, send };
}
