import type {
  Context,
  DynamoDBBatchResponse,
  DynamoDBRecord,
  DynamoDBStreamEvent,
  ScheduledEvent,
} from 'aws-lambda';
import { SECOND } from '../../../shared/kernel/time';
import type { Services } from '../../platform/services/services';
import type { Key } from '../../platform/store/store';
// The worker needs them all, so it loads them as it starts.
import '../../app/features';
import { upgrade } from '../../app/upgrade';
import { byStream, settle, showLife, sweep } from '../../app/worker';
import { logAs } from './logger';
import { currentServices } from './services';

/** A sweep takes no more work with less than this left, so that what it began can end. */
const MARGIN = 65 * SECOND;
/** The writer's clock may be a little ahead of this one. An item due this soon is waited for. */
const SHORT_WAIT = SECOND;

interface Mark extends Key {
  due: number;
  sequenceNumber: string;
}

export async function handler(
  event: DynamoDBStreamEvent | ScheduledEvent,
  context: Context,
): Promise<DynamoDBBatchResponse | undefined> {
  logAs(context.awsRequestId);
  const services = await currentServices();
  if ('Records' in event) return settleRecords(services, event.Records);

  await showLife(services);
  const mayGoOn = (): boolean => context.getRemainingTimeInMillis() > MARGIN;
  const { items, overdue } = await sweep(services, mayGoOn);
  services.logger.info('Swept', { items, overdueSeconds: Math.round(overdue / SECOND) });
  await upgrade(services, mayGoOn);
  return undefined;
}

async function settleRecords(
  services: Services,
  records: DynamoDBRecord[],
): Promise<DynamoDBBatchResponse> {
  // A later timer is the sweep's, and so is all that a restore writes.
  const soon = services.clock() + SHORT_WAIT;
  const marks = records.map(markOf).filter(({ due }) => due <= soon);
  if (marks.length === 0 || (await services.isRestoring())) return { batchItemFailures: [] };

  // Settling early would clear a timer whose work is not yet ripe.
  const last = Math.max(...marks.map(({ due }) => due));
  while (services.clock() < last)
    await new Promise((resolve) => setTimeout(resolve, last - services.clock()));

  const failed = await Promise.all(
    [...byStream(marks)].map(async ([stream, own]) => {
      const distinct = [...new Map(own.map((mark) => [mark.sk, mark])).values()];
      return (await settle(services, stream, distinct)) ? [] : own;
    }),
  );
  return {
    batchItemFailures: failed.flat().map((mark) => ({ itemIdentifier: mark.sequenceNumber })),
  };
}

function markOf({ dynamodb }: DynamoDBRecord): Mark {
  return {
    pk: dynamodb?.Keys?.pk?.S ?? '',
    sk: dynamodb?.Keys?.sk?.S ?? '',
    due: Number(dynamodb?.NewImage?.due?.N ?? Infinity),
    sequenceNumber: dynamodb?.SequenceNumber ?? '',
  };
}
