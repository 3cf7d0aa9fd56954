import type { Context } from 'hono';
import * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import type { Route } from '../../../shared/contract/route';
import { LIMITS } from '../../../shared/kernel/limits';
import type { Reason } from '../../../shared/kernel/refusals';
import { Refusal } from '../refusal';

z.config(english());

export function parsed(schema: z.ZodMiniType | undefined, value: unknown): unknown {
  if (!schema) return undefined;
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const faults = result.error.issues
    .slice(0, 5)
    .map(({ path, message }) => `${path.join('.') || 'body'}: ${message}`);
  const [first] = result.error.issues;
  const reason = first?.code === 'custom' ? (first.params?.reason as Reason) : undefined;
  throw new Refusal('malformed', faults.join('; '), reason);
}

function mostBytes({ upload }: Pick<Route, 'upload'>): number {
  return upload ? LIMITS.uploadKilobytes * 1024 : LIMITS.bodyBytes;
}

function checkSize(size: number, route: Pick<Route, 'upload'>): void {
  if (size > mostBytes(route))
    throw new Refusal(route.upload ? 'upload-too-large' : 'body-too-large');
}

export function checkDeclaredSize(c: Context, route: Route): void {
  checkSize(Number(c.req.header('Content-Length')), route);
}

export async function jsonBody(c: Context): Promise<unknown> {
  const bytes = await bodyBytes(c, {});
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw new Refusal('malformed', 'body: must be JSON, in UTF-8');
  }
}

export function bodyBytes(c: Context, route: Pick<Route, 'upload'>): Promise<Buffer> {
  return readBody(c, route).catch((error: unknown) => {
    // A phone that loses its signal half-way is no fault of the server's.
    throw error instanceof Refusal ? error : new Refusal('malformed', 'body: was cut short');
  });
}

async function readBody(c: Context, route: Pick<Route, 'upload'>): Promise<Buffer> {
  if (c.req.header('Transfer-Encoding') === undefined) {
    const whole = Buffer.from(await c.req.arrayBuffer());
    checkSize(whole.length, route);
    return whole;
  }
  // Each chunk is copied and let go, since one of a single byte takes hundreds to keep.
  const body = Buffer.alloc(mostBytes(route));
  let size = 0;
  for await (const chunk of (c.req.raw.body ?? []) as AsyncIterable<Uint8Array>) {
    checkSize(size + chunk.length, route);
    body.set(chunk, size);
    size += chunk.length;
  }
  return body.subarray(0, size);
}
