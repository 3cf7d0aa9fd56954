import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { BUNDLE_OPTIONS, bundleFunctions } from '../../../infra/bundle';
import { passingFolder } from '../database';
import { timeRatio, type Row } from '../rows';
import { sideBySide } from '../timing';

const TIME_IMPORT = `
  const start = performance.now();
  const { handler } = await import(process.argv[1]);
  if (handler) console.log(performance.now() - start);
`;

/** Importing makes no call. If it ever did, it would find no account. */
const env = {
  MAGPIE_TABLE: 'table',
  AWS_REGION: 'us-east-1',
  AWS_ENDPOINT_URL: 'http://127.0.0.1:0',
  AWS_ACCESS_KEY_ID: 'none',
  AWS_SECRET_ACCESS_KEY: 'none',
  AWS_EC2_METADATA_DISABLED: 'true',
  AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
};

export async function measure(): Promise<Row[]> {
  const folder = await passingFolder();
  const { api } = await bundleFunctions(folder);
  const outdir = join(folder, 'minimal');
  await build({
    ...BUNDLE_OPTIONS,
    entryPoints: { index: 'test/bench/minimal-lambda.ts' },
    outdir,
  });

  const importOf = (bundle: string) => () => {
    const args = [
      '--input-type=module',
      '--eval',
      TIME_IMPORT,
      pathToFileURL(join(bundle, 'index.mjs')).href,
    ];
    return parseFloat(execFileSync(process.execPath, args, { env, encoding: 'utf8' }));
  };

  const [ours, minimal] = await sideBySide([importOf(api), importOf(outdir)], {
    warmUp: 1,
    samples: 41,
  });
  return [
    timeRatio(
      "Importing the API's Lambda bundle with all its routes",
      ours,
      minimal,
      'a minimal bundle',
    ),
  ];
}
