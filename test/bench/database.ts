import { rm } from 'node:fs/promises';
import type { Endpoint } from '../support/dynamodb';
import { scratchFolder } from '../support/magpie';
import { startProgram, untilDone } from './processes';

/** A folder that is removed when the figure ends. */
export async function passingFolder() {
  const folder = await scratchFolder();
  untilDone({ stop: () => rm(folder, { recursive: true, force: true }) });
  return folder;
}

/** An empty table on dynalite, in a process of its own. */
export async function separateDatabase() {
  return untilDone(await startProgram<Endpoint>('database', {})).ready;
}

/** Starts `api` or `bare` in a process of its own, and answers its address. */
export async function separateServer(name: string, database: Endpoint) {
  return untilDone(await startProgram<{ url: string }>(name, database)).ready.url;
}
