import { serve } from '../../platform/http/endpoint';
import { accountOf, listedPlayers, ownerId, profileOf, rosterKey, signInLink } from '../players';
import { dismissHelper, replaceLostPhone } from './access';
import { checkOwner, inCareOf, inPerson } from './authority';
import { deletePlayer } from './deletion';
import { setHelpers } from './helpers';
import { addRelative, helpingPeople, listRelatives } from './relatives';

// Under /api/players/{id} the one who is signed in is judged, so standing in for someone lends no right of theirs.
export const endpoints = [
  serve('GET /api/me/relatives', async ({ services, caller }) => ({
    relatives: await listRelatives(services.store, inPerson(caller)),
  })),
  serve('POST /api/me/relatives', async ({ services, caller, body }) =>
    profileOf(await addRelative(services, inPerson(caller), body)),
  ),
  serve('GET /api/me/helper', async ({ services: { store }, caller }) => {
    const [helpers, owner] = await Promise.all([
      helpingPeople(store, caller.playerId),
      ownerId(store),
    ]);
    const [helper = null, secondHelper] = helpers;
    const ownerName = helpers.find(({ id }) => id === owner)?.name;
    return { helper, secondHelper, isOwner: ownerName !== undefined, ownerName };
  }),
  serve('DELETE /api/me/helper', ({ services, caller }) =>
    dismissHelper(services, inPerson(caller), caller.deviceId),
  ),
  serve('GET /api/players', async ({ services: { store }, caller }) => {
    await checkOwner(store, caller.signedInAs);
    return { players: (await listedPlayers(store, rosterKey(''))).map(accountOf) };
  }),
  serve(
    'POST /api/players/{id}/link',
    async ({ services, caller, params, body: { gameId, duelId } }) => {
      const player = await inCareOf(services.store, caller.signedInAs, params.id);
      const path = gameId ? `/games/${gameId}` : duelId ? `/duels/${duelId}` : '/';
      return { link: signInLink(services, player, path) };
    },
  ),
  serve('POST /api/players/{id}/lost-phone', async ({ services, caller, params, query }) => {
    const { id } = await inCareOf(services.store, caller.signedInAs, params.id);
    return { link: await replaceLostPhone(services, id, query.address === 'remove') };
  }),
  serve('PUT /api/players/{id}/helpers', ({ services, caller, params, body }) =>
    setHelpers(services, caller.signedInAs, params.id, body.helperIds),
  ),
  serve('DELETE /api/players/{id}', ({ services, caller, params }) =>
    deletePlayer(services, caller.signedInAs, params.id),
  ),
];
