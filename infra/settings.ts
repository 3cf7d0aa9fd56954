import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import * as z from 'zod/mini';

export type Context = Record<string, unknown>;

/** A fault that whoever deploys can mend. It is printed as it is, with no stack. */
export class SetupFault extends Error {}

/** The CDK's own file for the context of one checkout. */
export const SAVED_CONTEXT = 'cdk.context.json';

/** In MB. Lambda refuses a new account's function more than this. */
export const MEMORY_OF_ANY_ACCOUNT = 512;

const like = (pattern: RegExp, wanted: string): z.ZodMiniString<string> =>
  z.string(wanted).check(z.regex(pattern, wanted));
const mailAddress = like(/^[^\s@<>,]+@[^\s@<>,]+\.\w+$/, 'one plain e-mail address');
const MEMORY = `a whole number of MB from ${MEMORY_OF_ANY_ACCOUNT} to 10240`;

const schema = z.object({
  stackName: z._default(
    like(/^[A-Za-z][A-Za-z0-9-]{0,29}$/, 'up to 30 letters, digits and dashes, a letter first'),
    'Magpie',
  ),
  domain: z.optional(
    like(/^([a-z0-9-]+\.)+[a-z0-9-]+$/, 'a host name in lower case, such as magpie.example.org'),
  ),
  certificateArn: z.optional(
    like(
      /^arn:aws:acm:us-east-1:\d{12}:certificate\/[\w-]+$/,
      'the ARN of a certificate in us-east-1, the only region whose certificates CloudFront uses',
    ),
  ),
  mailFrom: z.optional(mailAddress),
  mailBy: z.optional(z.enum(['ses', 'smtp'], 'ses or smtp')),
  alarmEmail: z.optional(mailAddress),
  monthlyBudget: z.optional(
    like(/^(?=.*[1-9])\d+(\.\d\d?)?$/, 'a number of US dollars, such as 5'),
  ),
  apiMemory: z._default(
    z.pipe(
      z.pipe(like(/^\d+$/, MEMORY), z.transform(Number)),
      z.number(MEMORY).check(z.gte(MEMORY_OF_ANY_ACCOUNT, MEMORY), z.lte(10240, MEMORY)),
    ),
    MEMORY_OF_ANY_ACCOUNT,
  ),
  openSignUp: z._default(z.stringbool('true or false'), false),
  pushOrigins: z.optional(
    like(/^https?:\/\/[^\s/,]+(,https?:\/\/[^\s/,]+)*$/, 'origins with commas between them'),
  ),
});

export type Settings = z.infer<typeof schema>;

const NAMES = Object.keys(schema.shape);
const NEEDS = [
  ['domain', 'certificateArn'],
  ['certificateArn', 'domain'],
  ['mailBy', 'mailFrom'],
  ['monthlyBudget', 'alarmEmail'],
] as const;

function textOf(value: unknown): string {
  return String(value ?? '').trim();
}

/**
 * What a deploy goes by. A stack outranks the checkout's file, which may be missing or stale.
 * `overruled` names what the file has, and the stack has otherwise.
 */
export function mergeContexts(
  saved: Context,
  deployed: Context | null,
  given: Context,
): { context: Context; overruled: string[] } {
  const names = deployed ? NAMES.filter((name) => name !== 'stackName' && !(name in given)) : [];
  const kept = Object.fromEntries(names.map((name) => [name, textOf(deployed?.[name])]));
  const merged = Object.entries({ ...saved, ...kept, ...given });
  return {
    context: Object.fromEntries(merged.filter(([, value]) => value !== '')),
    overruled: names.filter((name) => !['', kept[name]].includes(textOf(saved[name]))),
  };
}

/** Picks Magpie's settings out of the CDK's context. An empty one counts as absent. */
export function settingsOf(lookUp: (name: string) => unknown): Settings {
  const given = Object.fromEntries(NAMES.map((name) => [name, textOf(lookUp(name)) || undefined]));
  const { data, error } = schema.safeParse(given);
  if (!data) {
    const faults = error.issues.map(({ path, message }) => {
      const name = String(path[0]);
      return `The setting ${name} needs ${message}, not "${given[name]}".`;
    });
    throw new SetupFault(faults.join('\n'));
  }
  for (const [name, other] of NEEDS) {
    if (data[name] && !data[other]) throw new SetupFault(`The setting ${name} needs ${other} too.`);
  }
  return data;
}

/** Reads `-c name=value`, as the `cdk` command does. */
export function contextOfArguments(args: string[]): Context {
  const usage = `Give each setting as -c name=value. The names are ${NAMES.join(', ')}.`;
  const options = { context: { type: 'string', short: 'c', multiple: true } } as const;
  let pairs;
  try {
    pairs = parseArgs({ args, options }).values.context ?? [];
  } catch {
    throw new SetupFault(usage);
  }
  return Object.fromEntries(
    pairs.map((pair) => {
      const [name = '', ...value] = pair.split('=');
      if (!NAMES.includes(name) || value.length === 0)
        throw new SetupFault(`"${name}" is not a setting with a value. ${usage}`);
      return [name, value.join('=')];
    }),
  );
}

export function readContext(file: string): Context {
  if (!existsSync(file)) return {};
  try {
    // Trimming also drops the byte-order mark that Windows editors write.
    const json: unknown = JSON.parse(readFileSync(file, 'utf8').trim() || '{}');
    return z.record(z.string(), z.unknown()).parse(json);
  } catch {
    throw new SetupFault(`${file} is not a JSON object in UTF-8. Mend it, or delete it.`);
  }
}

export function saveContext(file: string, context: Context): void {
  writeFileSync(file, `${JSON.stringify(context, null, 2)}\n`);
}

export function reportFault(error: unknown): void {
  console.error(error instanceof SetupFault ? error.message : error);
  process.exitCode = 1;
}
