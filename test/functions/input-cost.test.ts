import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, expect, test } from 'vitest';
import * as z from 'zod/mini';
import { allRoutes } from '../../shared/contract/routes';
import { LIMITS } from '../../shared/kernel/limits';
import { MINUTE } from '../../shared/kernel/time';
import { newClient, startGame, type Client } from '../support/client';
import { scratchFolder } from '../support/magpie';
import { JPEG, mp3, segment, sendFile, upload } from '../support/media';
import { serveMagpie } from '../support/process';

const HEAP_MEGABYTES = 96;
const PATIENT = { timeout: 5 * MINUTE };
/** Leaves room for the rest of a body, or of the 16 KB that Node.js allows a request's head. */
const TEXT_BYTES = LIMITS.bodyBytes - 1024;
const UPLOAD_BYTES = LIMITS.uploadKilobytes * 1024;

/** A start, a part to repeat, and an end that spoils a match at the last moment. */
type Shape = [start: string, repeated: string, end: string];
const PLAIN: Shape[] = [
  ['', 'a', '!'],
  ['', 'a.', '!'],
  ['a', ' ', 'a'],
  ['', '1', '-'],
];
const AWKWARD: Shape[] = [
  ...PLAIN,
  ['a', '\u0301\u0316', ''],
  ['', '👩\u200d', ''],
  ['', '🇮', ''],
  ['<', '\ufdfa', '@'],
];

function fill([start, repeated, end]: Shape, size = (it: string) => Buffer.byteLength(it)) {
  return start + repeated.repeat(TEXT_BYTES / size(repeated)) + end;
}

let folder: string, server: Awaited<ReturnType<typeof serveMagpie>>, ada: Client;
/** By the word before an id in a path. */
let ids: Record<string, string>;

beforeAll(async () => {
  folder = await scratchFolder();
  const env = { NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}` };
  server = await serveMagpie(folder, { env });
  const player = (name: string) => newClient(() => `http://127.0.0.1:${server.port}`).signUp(name);
  ada = await player('Ada');
  ids = {
    players: ada.id,
    games: await startGame([ada, await player('Ben')]),
    duels: (await ada.command('/api/duels', { game: 'match' })).id,
    families: (await ada.command('/api/families', { name: 'Rossi' })).id,
    media: await upload(ada, JPEG),
  };
}, PATIENT.timeout);
afterAll(async () => {
  const code = await server.stop();
  await rm(folder, { recursive: true });
  expect({ code, stderr: server.output.stderr }).toEqual({ code: 0, stderr: '' });
});

/** The least value that a JSON Schema asks for. A text in it may well be refused. */
function least(schema, name = '') {
  const [first = schema] = schema.anyOf ?? schema.oneOf ?? [];
  if (name === 'commandId') return randomUUID();
  if (first.enum || 'const' in first) return first.const ?? first.enum[0];
  if (first.type !== 'object')
    return { string: 'a', array: [], boolean: false }[first.type] ?? first.minimum ?? 0;
  const names: string[] = first.required ?? [];
  return Object.fromEntries(names.map((it) => [it, least(first.properties[it], it)]));
}

/** Each value of a schema in which one text, or one list, at any depth, is as long as can be. */
function swollen(schema, texts: string[]): unknown[] {
  const options = schema.anyOf ?? schema.oneOf;
  if (options) return options.flatMap((it) => swollen(it, texts));
  if ([schema.type].flat().includes('string'))
    return schema.enum || schema.format || 'const' in schema ? texts.slice(0, 1) : texts;
  if (schema.type === 'array') {
    const lists = [Array(TEXT_BYTES / 2).fill(0), Array(TEXT_BYTES / 3).fill({})];
    return [...lists, ...swollen(schema.items, texts).map((it) => [it])];
  }
  return Object.entries(schema.properties ?? {}).flatMap(([name, part]) =>
    swollen(part, texts).map((it) => ({ ...least(schema), [name]: it })),
  );
}

const describing = (schema: z.ZodMiniType) => z.toJSONSchema(schema, { io: 'input' });
const pathOf = (path: string) =>
  path.replace(/([\w-]+)\/\{\w+\}/g, (_, kind) => `${kind}/${ids[kind] ?? 'none'}`);

async function expectAnswered(...request: Parameters<Client['send']>) {
  // A client of its own, so that a sign-up or a sign-out does not change who asks next.
  const client = Object.assign(
    newClient(() => `http://127.0.0.1:${server.port}`),
    { cookie: ada.cookie },
  );
  const { status } = await client.send(...request);
  const asked = JSON.stringify(request).slice(0, 200);
  expect(status, asked).toBeLessThan(500);
  expect([413, 431], `too large to be read at all: ${asked}`).not.toContain(status);
}

const routes = allRoutes().filter(({ body, query, headers }) => body ?? query ?? headers);

test.each(routes)('$name bears awkward text in each field', PATIENT, async (route) => {
  const { method, body, query, headers = {} } = route;
  const path = pathOf(route.path);
  const inBody = AWKWARD.map((it) => fill(it));
  const inQuery = AWKWARD.map((it) => fill(it, (part) => encodeURIComponent(part).length));
  const requests = [
    ...(body ? swollen(describing(body), inBody) : []).map((it) => [path, it]),
    ...(body ? [[path, '['.repeat(TEXT_BYTES / 2) + ']'.repeat(TEXT_BYTES / 2)]] : []),
    ...(query ? swollen(describing(query), inQuery) : []).map((it) => [
      `${path}?${new URLSearchParams(it)}`,
    ]),
    ...(query ? [[`${path}?${fill(['', 'a=&', ''])}`]] : []),
    ...Object.keys(headers).flatMap((name) =>
      PLAIN.map((it) => [path, undefined, { [name]: fill(it) }]),
    ),
  ];
  for (const request of requests) await expectAnswered(method, ...request);
});

test.each([
  ['Accept-Encoding', 'gzip;'],
  ['Content-Type', 'image/'],
  ['Cookie', 'magpie='],
  ['Cookie', 'other='],
  ['Host', ''],
  ['If-None-Match', '"'],
  ['Magpie-Known', '"'],
  ['Magpie-Player', ''],
  ['Origin', 'http://'],
  ['Range', 'bytes='],
  ['User-Agent', ''],
])('the header %s may be awkward', PATIENT, async (name, start) => {
  for (const shape of PLAIN) {
    const headers = { [name]: start + fill(shape) };
    await expectAnswered('GET', '/api/home', undefined, headers);
    await expectAnswered('GET', `/api/media/${ids.media}`, undefined, headers);
    await expectAnswered('POST', `/api/media?commandId=${randomUUID()}`, JPEG, headers);
    await expectAnswered('POST', '/api/players', { name: 'Cy' }, { Cookie: '', ...headers });
  }
});

test('a path may be awkward', PATIENT, async () => {
  for (const shape of [...PLAIN, ['', '/', ''], ['', '%25', '%']] as Shape[])
    for (const start of ['/', '/api/', '/api/games/'])
      await expectAnswered('GET', start + fill(shape).replaceAll(' ', '+'));
});

const SOUND = mp3();
function padded(start: Buffer, repeated: Buffer, end: Buffer) {
  const room = UPLOAD_BYTES - start.length - end.length;
  return Buffer.concat([start, Buffer.alloc(room - (room % repeated.length), repeated), end]);
}
const photoWith = (padding: Buffer) => padded(JPEG.subarray(0, 2), padding, JPEG.subarray(2));
const scanWith = (padding: Buffer) => padded(JPEG.subarray(0, -2), padding, JPEG.subarray(-2));
const soundAfter = (start: string, padding: Buffer) => padded(Buffer.from(start), padding, SOUND);
const EMPTY_TAG = 'ID3\x04\0\0\0\0\0\0';
/** 8 kbit/s at 24 kHz. */
const SHORTEST_FRAME = Buffer.from('fff314c0'.padEnd(48, '0'), 'hex');

test.each([
  ['fill bytes', 'image/jpeg', 201, photoWith(Buffer.of(0xff))],
  ['empty comments', 'image/jpeg', 201, photoWith(segment(0xfe, ''))],
  ['empty tables', 'image/jpeg', 422, photoWith(segment(0xc4, ''))],
  ['empty scans', 'image/jpeg', 422, scanWith(segment(0xda, ''))],
  ['escaped bytes', 'image/jpeg', 201, scanWith(Buffer.of(0xff, 0))],
  ['empty tags', 'audio/mpeg', 201, soundAfter('', Buffer.from(EMPTY_TAG))],
  ['zeros', 'audio/mpeg', 201, soundAfter(EMPTY_TAG, Buffer.of(0))],
  ['short frames', 'audio/mpeg', 201, soundAfter('', SHORTEST_FRAME)],
])('an upload full of %s, as %s, is answered with %i', PATIENT, async (_, type, status, file) => {
  expect((await sendFile(ada, file, type)).status).toBe(status);
});

test('an upload may come one byte at a time', PATIENT, async () => {
  const socket = connect(server.port, '127.0.0.1');
  await once(socket, 'connect');
  const head = [
    `POST /api/media?commandId=${randomUUID()} HTTP/1.1`,
    'Host: localhost',
    `Cookie: ${ada.cookie}`,
    'Content-Type: image/jpeg',
    'Transfer-Encoding: chunked',
    'Connection: close',
  ];
  const chunks = [...photoWith(Buffer.of(0xff)).toString('latin1')].map((it) => `1\r\n${it}\r\n`);
  socket.write(`${head.join('\r\n')}\r\n\r\n${chunks.join('')}0\r\n\r\n`, 'latin1');
  expect(await text(socket)).toMatch(/^HTTP\/1.1 201/);
});
