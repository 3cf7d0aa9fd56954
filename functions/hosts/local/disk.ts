import { statfs } from 'node:fs/promises';

const MOST_KEPT_FREE = 256 * 2 ** 20;

export interface Disk {
  free: number;
  /** What is free beyond the room that the database needs to go on. Below zero, the disk is nearly full. */
  spare: number;
}

export async function diskAt(path: string): Promise<Disk> {
  const { bavail, blocks, bsize } = await statfs(path);
  const free = bavail * bsize;
  return { free, spare: free - Math.min((blocks * bsize) / 10, MOST_KEPT_FREE) };
}
