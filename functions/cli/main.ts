import { UserError } from '../hosts/local/user-error';
import { createProgram } from './program';

// Node 20 is supported, and the SDK's notice about its own plans is nothing that a family can act on.
process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = 'true';

try {
  await createProgram().parseAsync(process.argv.length > 2 ? process.argv.slice(2) : ['--help'], {
    from: 'user',
  });
} catch (error) {
  console.error(error instanceof UserError ? error.message : error);
  process.exitCode = 1;
}
// A mail or push still under way must not keep a stopped server alive. Output to a pipe is flushed first.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
