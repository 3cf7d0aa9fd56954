import type { Witness } from '../../hosts/local/move-in';
import type { Progress } from '../../hosts/local/new-database';

const EVERY = 1000;

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;
}

/** Writes a line as each step begins, and at most one a second after that. */
export function showProgress(): Progress {
  let last = { step: '', at: 0 };
  return (step, done, total) => {
    const at = Date.now();
    if (step === last.step && at - last.at < EVERY) return;
    last = { step, at };
    const amount = total
      ? `${done.toLocaleString('en')} of ${counted(total, 'item')}`
      : counted(done, 'item');
    console.error(done > 0 ? `${step}: ${amount}` : `${step}…`);
  };
}

/** Standard output is left to the command's own result. */
export function terminalWitness(): Witness {
  return { say: (text) => console.error(text), progress: showProgress() };
}
