import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import messages from '../../../shared/messages/en/review';
import { errorText } from '../../../shared/messages/errors';
import { format } from '../../../shared/messages/format';
import { faultValues } from '../../../shared/record/faults';
import { MOST_RECORD_BYTES } from '../../../shared/record/format';
import { readRecord } from '../../../shared/record/read';
import { reviewGame } from '../../../shared/review/review';
import { errorCode, UserError } from '../../hosts/local/user-error';
import type { Flags } from '../terminal/flags';
import { jsonReport, textReport } from '../terminal/review-report';

const READ_FAULTS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'That is a folder, not a file.',
  EACCES: 'You may not read this file.',
};

/** Stops one byte past the limit, so that a huge or endless file is never held whole. */
async function bytesOf(path: string): Promise<Uint8Array> {
  try {
    return await buffer(createReadStream(path, { end: MOST_RECORD_BYTES }));
  } catch (error) {
    const code = errorCode(error) ?? 'unknown';
    throw new UserError(`${path}: ${READ_FAULTS[code] ?? `It cannot be read (${code}).`}`);
  }
}

export async function reviewFile(path: string, flags: Flags): Promise<void> {
  const read = readRecord(await bytesOf(path), (text) =>
    createHash('sha256').update(text).digest('hex'),
  );
  if (!read.ok) {
    const message = messages[`record.${read.fault.cause}`];
    throw new UserError(`${path}: ${format('en', message, faultValues(read.fault, errorText))}`);
  }
  const judged = reviewGame(read.game);
  console.log(flags.json ? JSON.stringify(jsonReport(judged)) : textReport(read.record, judged));
}
