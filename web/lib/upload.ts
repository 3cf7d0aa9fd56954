import { actingId, api, newId } from './api';

/** Tries until the server answers, and gives the upload's id. */
export async function upload(file: Blob, as = actingId()): Promise<string> {
  const query = { commandId: newId() };
  return (await api('POST /api/media', { query, file, as, isRepeated: true })).id;
}
