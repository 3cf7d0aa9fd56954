import * as z from 'zod/mini';
import { fitsIn } from './characters';
import { PICTURES } from './pictures';
import type { Reason } from './refusals';
import { THEME_PICTURES } from './themes';

export const id = z.string().check(z.regex(/^[\w-]{1,64}$/));
export const commandId = z.guid();
export const count = z.int().check(z.minimum(0));
/** Milliseconds since 1970, UTC. */
export const time = z.int();
/** An invitation, or the secret part of a link. */
export const token = z.string().check(z.minLength(1), z.maxLength(400));
export const photo = z.templateLiteral(['photo:', id]);
export const picture = z.union([
  z.enum([...PICTURES, ...Object.values(THEME_PICTURES).flat()]),
  photo,
]);
export const face = z.readonly(z.array(picture));
export const numbers = z.readonly(z.array(count));

export const command = z.object({ commandId });
export function between(min: number, max: number): z.ZodMiniNumberFormat {
  return z.int().check(z.minimum(min), z.maximum(max));
}

/** For a check whose failure a screen explains in its own words. */
export function because(reason: Reason, error: string): { error: string; params: object } {
  return { error, params: { reason } };
}

/** Control characters, lone surrogates, and the marks that would reorder the text around a name. */
const UNWANTED = /[\p{Cc}\p{Cs}\u2028\u2029\u202a-\u202e\u2066-\u2069]/u;
const INVISIBLE = /^[\p{Z}\p{Cf}\p{Default_Ignorable_Code_Point}\p{M}\u2800]*$/u;

/** One line of a user's text, of up to `most` characters as a reader would count them. */
export function line(most: number): z.ZodMiniString<string> {
  return z.string().check(
    // First, since normalising a long run of accents takes quadratic time.
    z.refine((text) => fitsIn(most, text), {
      error: `must have at most ${most} characters`,
      abort: true,
    }),
    z.trim(),
    z.normalize(),
    z.refine((text) => !INVISIBLE.test(text), because('blank', 'must not be blank')),
    z.refine((text) => !UNWANTED.test(text), 'must be one line, with no control characters'),
  );
}
