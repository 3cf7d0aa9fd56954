import type { Item } from './store';

// An item as one line of DynamoDB's JSON, which keeps sets and bytes. Backups and SQLite both hold items so.

type Written = Record<string, unknown>;

const toBase64 = (bytes: Uint8Array): string => Buffer.from(bytes).toString('base64');
const fromBase64 = (text: string): Uint8Array => new Uint8Array(Buffer.from(text, 'base64'));

function written(value: unknown): Written {
  if (typeof value === 'string') return { S: value };
  if (typeof value === 'number' || typeof value === 'bigint') return { N: String(value) };
  if (typeof value === 'boolean') return { BOOL: value };
  if (value === null) return { NULL: true };
  if (value instanceof Uint8Array) return { B: toBase64(value) };
  if (Array.isArray(value)) return { L: value.filter((it) => it !== undefined).map(written) };
  if (!(value instanceof Set)) return { M: writtenFields(value as object) };
  const members = [...(value as Set<unknown>)].flatMap((it) => Object.entries(written(it)));
  return { [`${members[0]?.[0]}S`]: members.map(([, text]) => text).sort() };
}

function writtenFields(fields: object): Written {
  const all: Written = {};
  for (const name of Object.keys(fields).sort()) {
    const value = (fields as Written)[name];
    if (value !== undefined) all[name] = written(value);
  }
  return all;
}

function numberIn(text: string): number | bigint {
  const number = Number(text);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : BigInt(text);
}

function read(value: Written): unknown {
  if ('S' in value) return value.S;
  if ('N' in value) return numberIn(value.N as string);
  if ('M' in value) return readFields(value.M as Written);
  if ('L' in value) return (value.L as Written[]).map(read);
  if ('BOOL' in value) return value.BOOL;
  if ('NULL' in value) return null;
  if ('B' in value) return fromBase64(value.B as string);
  if ('SS' in value) return new Set(value.SS as string[]);
  if ('NS' in value) return new Set((value.NS as string[]).map(numberIn));
  return new Set((value.BS as string[]).map(fromBase64));
}

/** It is given what has just been parsed, and changes that in place. */
function readFields(fields: Written): Written {
  for (const name in fields) fields[name] = read(fields[name] as Written);
  return fields;
}

/** Fields and sets are sorted, so that the same item always makes the same line. */
export function lineOf(item: Item): string {
  return JSON.stringify(writtenFields(item));
}

/** Null if the line is no item. */
export function itemIn(line: string): Item | null {
  try {
    const item = readFields(JSON.parse(line) as Written);
    const isKeyed = [item.pk, item.sk].every((part) => typeof part === 'string' && part !== '');
    return isKeyed ? (item as unknown as Item) : null;
  } catch {
    return null;
  }
}
