import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';

/** Takes a commit from git and builds it, once, with today's packages. Answers its `magpie` command. */
export function magpieOf(commit: string) {
  const folder = resolve('.cache', commit);
  const stamp = join(folder, 'built');
  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(folder, { recursive: true });
    execFileSync('git', ['archive', '--output', join(folder, 'tree.tar'), commit]);
    execFileSync('tar', ['-xf', 'tree.tar'], { cwd: folder });
    symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction');
    execFileSync(process.execPath, ['--import', 'tsx', 'scripts/build.ts'], { cwd: folder });
    writeFileSync(stamp, '');
  }
  return join(folder, 'dist', 'magpie.js');
}
