import { itemBytes, tripsOf, type Call } from '../calls';
import { KB } from '../rows';
import { sum } from '../timing';

const GB = KB ** 3;

/** Dollars for one of each, at list prices in us-east-1, late 2026. */
export const PRICES = {
  gatewayRequests: 1 / 1e6,
  cloudFrontRequests: 1 / 1e6,
  cloudFrontBytes: 0.085 / GB,
  /** A file that is asked for runs the edge function, and may be fetched from the bucket. */
  fileRequests: 0.1 / 1e6 + 0.4 / 1e6,
  lambdaRuns: 0.2 / 1e6,
  lambdaGbSeconds: 0.0000133,
  readUnits: 0.125 / 1e6,
  writeUnits: 0.625 / 1e6,
  indexWriteUnits: 0.625 / 1e6,
  /** Lambda's own reads of a table's stream are not charged. */
  streamRecords: 0,
  keyDecryptions: 0.03 / 1e4,
  logBytes: 0.5 / GB,
  tableByteMonths: 0.25 / GB,
  recoveryByteMonths: 0.2 / GB,
  bucketByteMonths: 0.023 / GB,
  alarms: 0.1,
  metrics: 0.3,
};

export type Usage = Partial<Record<keyof typeof PRICES, number>>;

/** What every account gets each month, for ever. */
export const ALWAYS_FREE: Usage = {
  cloudFrontRequests: 1e7,
  cloudFrontBytes: KB * GB,
  lambdaRuns: 1e6,
  lambdaGbSeconds: 400_000,
  keyDecryptions: 20_000,
  logBytes: 5 * GB,
  tableByteMonths: 25 * GB,
  alarms: 10,
  metrics: 10,
};

/** These cannot be counted away from AWS. */
export const ASSUMED = {
  runSeconds: 0.005,
  tripSeconds: 0.008,
  coldStartSeconds: 0.5,
  pushSeconds: 0.2,
  logLineBytes: 200,
  responseHeaderBytes: 700,
};

export function total(usages: Usage[]): Usage {
  const names = Object.keys(PRICES);
  return Object.fromEntries(names.map((name) => [name, sum(usages.map((it) => it[name] ?? 0))]));
}

export function times(count: number, usage: Usage): Usage {
  return Object.fromEntries(Object.entries(usage).map(([name, used]) => [name, count * used]));
}

export function priceOf(usage: Usage, free: Usage = {}) {
  const prices = Object.entries(PRICES);
  return sum(
    prices.map(([name, each]) => each * Math.max(0, (usage[name] ?? 0) - (free[name] ?? 0))),
  );
}

/** One run of a function that has `gigabytes` of memory and makes `calls`. */
export function runUsage(calls: Call[], gigabytes: number): Usage {
  const seconds = ASSUMED.runSeconds + tripsOf(calls) * ASSUMED.tripSeconds;
  return total([{ lambdaRuns: 1, lambdaGbSeconds: seconds * gigabytes }, ...calls.map(callUsage)]);
}

/** A read that finds nothing, and a write whose condition fails, are paid for too. */
function callUsage({ operation, input, output }: Call): Usage {
  const units = (size: number, each: number) => Math.max(1, Math.ceil(size / each));
  const reads = (items: object[]) => units(sum(items.map(itemBytes)), 4 * KB);
  const write = (item: object | undefined, isIndexed: boolean) => ({
    writeUnits: units(itemBytes(item), KB),
    indexWriteUnits: Number(isIndexed && !!output),
    streamRecords: Number(!!output),
  });

  switch (operation) {
    case 'GetItem':
      return { readUnits: reads([output.Item]) };
    case 'Query':
      return { readUnits: reads(output.Items) * (input.ConsistentRead ? 1 : 0.5) };
    case 'BatchGetItem': {
      const [[table, { Keys }]] = Object.entries(input.RequestItems);
      const found = output.Responses[table];
      return { readUnits: sum(found.map((it) => reads([it]))) + Keys.length - found.length };
    }
    case 'PutItem':
      // Writing a log's item or a notice again may take it out of the index.
      return write(
        input.Item,
        input.Item.due !== undefined ||
          (/:was/.test(input.ConditionExpression) && /^(log#|notice$)/.test(input.Item.sk)),
      );
    case 'DeleteItem':
      return write(undefined, input.Key.sk.startsWith('timer#'));
    default:
      throw new Error(`${operation} has no price`);
  }
}
