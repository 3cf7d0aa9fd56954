import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { sum } from './timing';

/** One call to the table, with plain values. */
export interface Call {
  operation: string;
  /** One more than the latest trip that had come back when this call left. Calls side by side share it. */
  trip: number;
  input;
  /** Missing if the call failed. */
  output?;
}

/** Records a client's calls, and changes none. */
export function watchCalls(client: DynamoDBClient) {
  let watch = { calls: [] as Call[], back: 0 };
  client.middlewareStack.add(
    (next, { commandName }) =>
      async (args) => {
        const own = watch;
        const call: Call = {
          operation: commandName!.replace('Command', ''),
          trip: own.back + 1,
          input: args.input,
        };
        own.calls.push(call);
        try {
          const result = await next(args);
          call.output = result.output;
          return result;
        } finally {
          own.back = Math.max(own.back, call.trip);
        }
      },
    { step: 'initialize' },
  );

  /** The calls that left while `work` ran. One piece of work at a time. */
  async function during(work: () => unknown) {
    const { calls } = (watch = { calls: [], back: 0 });
    await work();
    watch = { calls: [], back: 0 };
    return calls as Call[];
  }
  return during;
}

export const tripsOf = (calls: Call[]) => Math.max(0, ...calls.map(({ trip }) => trip));
export const writesOf = (calls: Call[]) =>
  calls.filter(({ operation }) => !/^(GetItem|BatchGetItem|Query|Scan)$/.test(operation));

/** An item's size as DynamoDB bills it: its names and values, with a little more for a list or map. */
export function itemBytes(item: object = {}): number {
  const present = Object.entries(item).filter(([, value]) => value !== undefined);
  return sum(present.map(([name, value]) => Buffer.byteLength(name) + valueBytes(value)));
}

function valueBytes(value: unknown): number {
  if (typeof value === 'string') return Buffer.byteLength(value);
  if (value instanceof Uint8Array) return value.length;
  if (value instanceof Set) return sum([...value].map(valueBytes));
  if (typeof value === 'number') return 1 + Math.ceil(String(value).length / 2);
  if (typeof value !== 'object' || value === null) return 1;
  if (Array.isArray(value)) return 3 + value.length + sum(value.map(valueBytes));
  return 3 + Object.keys(value).length + itemBytes(value);
}
