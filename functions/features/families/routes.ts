import type { FamilyView } from '../../../shared/contract/families';
import type { FamilyCommand } from '../../../shared/family/decide';
import { formerIds, memberIn, type Family } from '../../../shared/family/state';
import { isHelpedBy } from '../../../shared/kernel/helpers';
import { serve } from '../../platform/http/endpoint';
import { derivedId } from '../../platform/keys';
import { Refusal } from '../../platform/refusal';
import {
  commandFamily,
  enter,
  familiesSeenBy,
  familyOf,
  fellowsIn,
  headingOfFamily,
  isKeeper,
  loadFamily,
  nameItem,
  serveFamily,
  type InFamily,
} from '../membership';
import { boardOf, leaveNote, withdrawNote } from '../notes';
import { getPlayer, getPlayers, personOf } from '../players';
import { answerItem } from './answers';
import { feedOf } from './feed';
import { describeFamilyInvitation, numberOn } from './invitations';
import { setPortrait } from './portraits';
import { removeMember } from './removal';
import { presentFamily } from './views';

/** What a command sent again answers is checked too, since its sender may have left. */
function toView(
  { services, caller }: Omit<InFamily, 'loaded'>,
  loaded: Family | null,
): Promise<FamilyView> {
  return presentFamily(services, familyOf({ loaded, caller }), caller.playerId);
}

function execute(
  asked: InFamily & { body: { commandId: string } },
  command: FamilyCommand,
): Promise<Family> {
  const { services, caller, body } = asked;
  return commandFamily(services, familyOf(asked).id, {
    command,
    by: caller.playerId,
    commandId: body.commandId,
  });
}

export const endpoints = [
  serve('POST /api/families', async (asked) => {
    const {
      services,
      body: { commandId, name },
    } = asked;
    const by = asked.caller.playerId;
    const id = derivedId('family', by, commandId.toLowerCase());

    const made = await loadFamily(services, id);
    if (made) return toView(asked, made);

    return toView(
      asked,
      await enter(services, id, by, { by, commandId, command: { type: 'create', id } }, name),
    );
  }),
  serve('GET /api/me/families', async ({ services, caller }) => {
    const families = await familiesSeenBy(services, caller);
    return {
      families: await Promise.all(families.map((it) => headingOfFamily(services.store, it))),
    };
  }),
  serve('GET /api/me/fellows', async ({ services, caller }) => {
    const people = await getPlayers(
      services.store,
      fellowsIn(await familiesSeenBy(services, caller), caller.playerId),
    );
    return {
      people: [...people.values()]
        .map((it) => ({ ...personOf(it), portrait: it.portrait ?? null }))
        .sort((a, b) => a.name.localeCompare(b.name)),
    };
  }),
  serve('PUT /api/me/portrait', ({ services, caller, body }) =>
    setPortrait(services, caller.playerId, body.mediaId),
  ),
  serve('POST /api/invitations/family', ({ services, body }) =>
    describeFamilyInvitation(services, body.token),
  ),

  serveFamily('GET /api/families/{id}', (asked) => toView(asked, asked.loaded)),
  serveFamily('PATCH /api/families/{id}', async (asked) => {
    const family = familyOf(asked);
    if (!isKeeper(family, asked.caller.playerId)) throw new Refusal('not-a-keeper');
    await asked.services.store.put(nameItem(family.id, asked.body.name));
    return toView(asked, family);
  }),
  serveFamily('POST /api/families/{id}/join', async (asked) => {
    const {
      services,
      params: { id },
      body: { commandId, invite },
    } = asked;
    const by = asked.caller.playerId;
    // Nor does one who has gone come back in a relative's name.
    const { signedInAs } = asked.caller;
    if (signedInAs !== by && asked.loaded && formerIds(asked.loaded).includes(signedInAs))
      throw new Refusal('invitation-invalid');
    const command = { type: 'join', invitation: numberOn(services.keys, invite, id) } as const;
    return toView(asked, await enter(services, id, by, { by, commandId, command }));
  }),
  serveFamily('POST /api/families/{id}/relatives', async (asked) => {
    const {
      services,
      body: { commandId, playerId },
    } = asked;
    const { id } = familyOf(asked);
    const by = asked.caller.signedInAs;
    if (!isHelpedBy(await getPlayer(services.store, playerId), by))
      throw new Refusal('not-your-relative');
    return toView(
      asked,
      await enter(services, id, playerId, { by, commandId, command: { type: 'bring', playerId } }),
    );
  }),
  serveFamily('POST /api/families/{id}/remove', async (asked) => {
    const { services, loaded, caller, body } = asked;
    // Sent again, leaving must succeed, though the family is no longer the caller's to see.
    const hasLeft =
      body.playerId === caller.playerId && loaded && formerIds(loaded).includes(body.playerId);
    if (!hasLeft) await removeMember(services, familyOf(asked), caller, body);
  }),
  serveFamily('POST /api/families/{id}/keepers', async (asked) => {
    const { playerId, keeper } = asked.body;
    const player =
      keeper &&
      memberIn(familyOf(asked), playerId) &&
      (await getPlayer(asked.services.store, playerId));
    if (player && player.child) throw new Refusal('child-cannot-keep');
    return toView(asked, await execute(asked, { type: 'setKeeper', playerId, keeper }));
  }),
  serveFamily('POST /api/families/{id}/invitation', async (asked) =>
    toView(asked, await execute(asked, { type: 'replaceInvitation', isOpen: asked.body.open })),
  ),

  serveFamily('GET /api/families/{id}/feed', (asked) =>
    feedOf(asked.services.store, familyOf(asked), asked.caller.playerId, asked.query),
  ),
  serveFamily('PUT /api/families/{id}/feed/{itemId}/answer', (asked) => {
    const item = { familyId: familyOf(asked).id, itemId: asked.params.itemId };
    return answerItem(asked.services, asked.caller.playerId, item, asked.body.sticker);
  }),
  serveFamily('POST /api/families/{id}/notes', async (asked) => {
    const board = boardOf(familyOf(asked), asked.caller.playerId);
    return { id: await leaveNote(asked.services, board, asked.caller, asked.body) };
  }),
  serveFamily('DELETE /api/families/{id}/notes/{noteId}', (asked) => {
    const {
      services,
      caller: { playerId },
    } = asked;
    const family = familyOf(asked);
    return withdrawNote(
      services,
      boardOf(family, playerId),
      asked.params.noteId,
      isKeeper(family, playerId),
    );
  }),
];
