import { isPerson } from '../../../shared/game/bot-ids';
import type { Create } from '../../../shared/game/commands';
import { PAIRS, type WantedOptions } from '../../../shared/game/modes/options';
import { Refusal } from '../../platform/refusal';
import type { Services } from '../../platform/services/services';
import { albumWanted, photosWanted } from './topics';

type Ids = readonly (string | null)[];

export async function mayPlayWithAlbum(
  services: Services,
  { album }: WantedOptions,
  ids: Ids,
): Promise<boolean> {
  return (
    !album ||
    (await albumWanted.tell(services, { album, playerIds: ids.filter(isPerson) })).includes(true)
  );
}

/** A game or duel with an album is made by, and seats, members of its family only. */
export async function checkAlbum(
  services: Services,
  options: WantedOptions,
  ids: Ids,
): Promise<void> {
  if (!(await mayPlayWithAlbum(services, options, ids))) throw new Refusal('album-is-for-members');
}

/** For a rematch, which does without the album if one of its players has left the family. */
export async function optionsAgain<Given extends WantedOptions>(
  services: Services,
  options: Given,
  ids: Ids,
): Promise<Given> {
  return (await mayPlayWithAlbum(services, options, ids))
    ? options
    : { ...options, album: undefined };
}

/** A game's photos are chosen as it is made, so that no deal needs a read and a table can fetch them all at once. */
export async function withPhotos(services: Services, create: Create): Promise<Create> {
  const { album, pairs = PAIRS.usual, roundsToWin = 1 } = create.options;
  if (!album) return create;
  const playerIds = [...create.seated, ...(create.invited ?? [])].filter(isPerson);
  const most = Math.min(pairs * (2 * roundsToWin - 1), PAIRS.max);
  return {
    ...create,
    photos: (await photosWanted.tell(services, { album, playerIds, most })).flat(),
  };
}
