import { serve } from '../../platform/http/endpoint';
import { ownPlayer, redeemCode, signInHere } from '../players';
import {
  admitDevice,
  askFromTable,
  listDevices,
  renewLink,
  revokeDevice,
  signInByMail,
} from './ways-in';

export const endpoints = [
  serve('GET /api/sign-in/ways', async ({ services }) => ({
    mail: services.senders.mail !== null,
  })),
  serve('POST /api/sign-in/mail', ({ services, body }) =>
    signInByMail(services, body.address, body.path ?? '/'),
  ),
  serve('POST /api/sign-in/code', async ({ services, c, body }) =>
    signInHere(services, c, await redeemCode(services, body.code)),
  ),
  serve('POST /api/sign-in/renew', ({ services, body }) =>
    renewLink(services, body.token, body.path ?? '/'),
  ),
  serve('POST /api/sign-in/ask', ({ services, body }) => askFromTable(services, body)),
  serve('GET /api/me/devices', ({ services, caller }) => listDevices(services.store, caller)),
  serve('POST /api/me/sign-in-codes', async ({ services, caller }) =>
    admitDevice(services, await ownPlayer(services.store, caller.playerId)),
  ),
  serve('DELETE /api/me/devices/{id}', async ({ services, caller, params, query }) => {
    await revokeDevice(services, caller.playerId, params.id, query.address === 'remove');
    return listDevices(services.store, caller);
  }),
];
