import { REPAIR_ADVICE } from '../../hosts/local/folder-faults';
import type { Installation } from './installation';

const MOST_NAMED = 5;

export function namedLogs(logs: ReadonlyMap<string, string>): string[] {
  return [...logs].map(([stream, how]) => `the log of ${stream.replace('#', ' ')} ${how}`);
}

/** Names the first few of `all` that is wrong with an installation, and says what to do. */
export function damageText({ name, folder }: Installation, all: readonly string[]): string {
  const more = all.length > MOST_NAMED ? `, and ${all.length - MOST_NAMED} more` : '';
  const advice = folder
    ? REPAIR_ADVICE
    : 'Recover the table, or have magpie repair give those logs up.';
  return `There is damage in ${name}: ${all.slice(0, MOST_NAMED).join(', ')}${more}. ${advice}`;
}
