import fc from 'fast-check';
import * as z from 'zod/mini';
import type { FullRoute } from '../../../shared/contract/routes';
import { JPEG, mp3 } from '../../support/media';
import type { World } from './world';

/** Stands for the game's version at the moment of sending. */
export const CURRENT_VERSION = 987_654_321;

const WORDS = [
  '',
  ' ',
  '__proto__',
  'constructor',
  'house',
  'bot:easy:1',
  'a#b',
  '~',
  '\0',
  '\ud800',
];
const oddText = fc.oneof(
  fc.constantFrom(...WORDS, '<b>&"', '{name}', '👩‍👩‍👧‍👦', 'x'.repeat(65), 'é'.repeat(1500)),
  fc.string({ unit: 'binary' }),
);
const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(undefined, null, true, -1, 0, 1, 0.5, 99, 2 ** 31, 2 ** 53 - 1, 1e308, [], {}),
  fc.jsonValue({ maxDepth: 2 }),
);
const oddBody = fc.oneof(
  oddText,
  fc.json(),
  fc.constantFrom('{"__proto__":{"name":"x"}}', '['.repeat(8000) + ']'.repeat(8000), '{"name":'),
  fc.constant(JSON.stringify({ name: 'x'.repeat(17_000) })),
);
/** What a header can hold. */
const oddHeader = fc.oneof(
  fc.constantFrom(...WORDS.slice(0, -2), '%', '%ff', '"', '*', 'null', 'é', 'x'.repeat(3000)),
  fc.string(),
);
const oddSegment = fc.oneof(
  oddText.map((text) => encodeURIComponent(text.toWellFormed())),
  fc.constantFrom('%', '%ff', '%2F', '%25'),
);

const mostly = <Value>(usual: fc.Arbitrary<Value>, rare: fc.Arbitrary<Value>, weight = 7) =>
  fc.oneof({ arbitrary: usual, weight }, rare);

/** Values that fit a JSON Schema, with real ones wherever the world has some for the field. */
function fitting(schema, world: World, name = ''): fc.Arbitrary<unknown> {
  const { type, properties = {}, required = [], minimum = -1, maximum = 9 } = schema;
  const options = schema.anyOf ?? schema.oneOf ?? (type?.map && type.map((one) => ({ type: one })));
  if (type === 'array' && !(name in world.values))
    return fc.array(fitting(schema.items, world), { maxLength: 2 });
  if (name === 'expectedVersion') return mostly(fc.constant(CURRENT_VERSION), fc.nat(20));
  if (name in world.values) return fc.constantFrom(...world.values[name]);
  if (options) return fc.oneof(...options.map((it) => fitting(it, world)));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  if (type === 'boolean') return fc.boolean();
  if (type === 'null') return fc.constant(null);
  if (type === 'string') return fc.string({ unit: 'grapheme', minLength: 1 });
  if (type === 'integer')
    return mostly(fc.integer({ min: minimum, max: minimum + 2 }), fc.constant(maximum));
  if (type !== 'object') throw new Error(`No values for ${JSON.stringify(schema)}`);

  const fields = Object.entries(properties).map(([field, part]) => {
    const value = fitting(part, world, field);
    return [field, required.includes(field) ? value : mostly(fc.constant(undefined), value, 2)];
  });
  return fc.record(Object.fromEntries(fields));
}

const placesIn = (value) =>
  value && typeof value === 'object'
    ? Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])])
    : [];

/** Half of them fit the schema. In the others, one value at any depth is something else. */
function near(schema: z.ZodMiniType, world: World) {
  const change = fc.option(fc.tuple(fc.nat(), oddValue), { freq: 2 });
  const fit = fitting(z.toJSONSchema(schema, { io: 'input' }), world);
  return fc.tuple(fit, change).map(([fitted, change]) => {
    const value = structuredClone(fitted) as object;
    const places = placesIn(value);
    if (change) {
      const [owner, key] = places[change[0] % places.length];
      owner[key] = change[1];
    }
    return value;
  });
}

function paths({ path, query }: FullRoute, world: World) {
  const segments = path.split('/').map((segment, index, all) => {
    if (!segment.startsWith('{')) return fc.constant(segment);
    // A path with these would be another route's.
    const odd = oddSegment.filter((it) => !/^\.{0,2}$/.test(it));
    const misplaced = fc.constantFrom(...world.values.games, ...world.values.players);
    return mostly(fc.constantFrom(...world.values[all[index - 1]]), fc.oneof(odd, misplaced), 4);
  });
  const search = (query ? near(query, world) : fc.constant({})).map((fields) => {
    const given = Object.entries(fields).filter(([, value]) => value !== undefined);
    const text = (value) => (typeof value === 'string' ? value : JSON.stringify(value));
    return new URLSearchParams(given.map(([field, value]) => [field, text(value)])).toString();
  });
  return fc.tuple(fc.tuple(...segments), search).map(([parts, it]) => `${parts.join('/')}?${it}`);
}

function headers(world: World) {
  const oddCookie = fc.oneof(
    oddHeader,
    oddHeader.map((it) => `magpie=${it}`),
  );
  const usual = fc.record({
    Cookie: mostly(fc.constantFrom(...world.cookies), oddCookie),
    'Magpie-Watch': mostly(fc.constantFrom(...world.watchTokens), oddHeader, 2),
  });
  const names = ['Magpie-Player', 'Origin', 'If-None-Match', 'Content-Type', 'User-Agent'];
  const further = fc.oneof(
    fc.tuple(fc.constant('Magpie-Player'), fc.constantFrom(...world.values.players)),
    fc.tuple(fc.constantFrom(...names), oddHeader),
  );
  return fc
    .tuple(usual, mostly(fc.constant([]), fc.array(further, { minLength: 1, maxLength: 2 }), 3))
    .map(([usual, further]): Record<string, string> => ({
      ...usual,
      ...Object.fromEntries(further),
    }));
}

export function requestsTo(route: FullRoute, world: World) {
  const { method, body, upload } = route;
  if (upload) {
    const types = fc.constantFrom(...upload);
    return fc.record({
      path: paths(route, world),
      headers: fc
        .tuple(types, headers(world))
        .map(([type, it]) => ({ 'Content-Type': type, ...it })),
      body: fc.oneof(fc.constantFrom(JPEG, mp3()), oddBody),
    });
  }
  const fit = body ? near(body, world).map((it) => JSON.stringify(it)) : fc.constant(undefined);
  return fc.record({
    path: paths(route, world),
    headers: headers(world),
    body: method === 'GET' ? fit : mostly(fit, oddBody),
  });
}
