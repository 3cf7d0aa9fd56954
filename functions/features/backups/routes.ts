import { serve } from '../../platform/http/endpoint';
import { Refusal } from '../../platform/refusal';
import { checkOwner } from '../relatives';

export const endpoints = [
  serve('GET /api/backups', async ({ services: { store, backups }, caller }) => {
    await checkOwner(store, caller.signedInAs);
    return { daily: backups !== null, latestAt: null, trouble: null, ...backups?.status() };
  }),
  serve('POST /api/backups', async ({ services: { store, backups }, caller }) => {
    await checkOwner(store, caller.signedInAs);
    if (!backups) throw new Refusal('backup-by-command');
    const { name, bytes } = await backups.fresh();
    return new Response(bytes, {
      headers: {
        'Content-Type': 'application/gzip',
        'Content-Disposition': `attachment; filename="${name}"`,
      },
    });
  }),
];
