import { StoreFault } from './faults';
import { asFault, type Connection } from './sqlite-file';

interface Write {
  run: () => unknown;
  resolve: (result: unknown) => void;
  reject: (error: unknown) => void;
}

export interface Commits {
  /** Runs `work` in a transaction, and answers once that is synced. */
  write: <Result>(work: () => Result) => Promise<Result>;
  /** Commits what waits, now. */
  flush: () => void;
}

/**
 * Writes that arrive together share one commit. They wait outside the transaction, so that no read can
 * see what is not yet on the disk.
 */
export function commitTogether(connection: Connection, onCommit: (count: number) => void): Commits {
  const countCommit = connection.prepare('UPDATE commits SET count = count + 1');
  const commits = connection.prepare('SELECT count FROM commits');
  const changes = connection.prepare('SELECT total_changes() AS count');
  const countOf = (row: unknown): number => (row as { count: number }).count;
  let waiting: Write[] = [];

  /** A write's own failure comes before it changes anything, and spares the others. SQLite's ends them all. */
  function attempt({ run, resolve, reject }: Write): () => void {
    try {
      const result = run();
      return () => resolve(result);
    } catch (error) {
      if (asFault(error) !== error) throw error;
      return () => reject(error);
    }
  }

  function flush(): void {
    const writes = waiting;
    waiting = [];
    if (writes.length === 0) return;
    try {
      connection.exec('BEGIN IMMEDIATE');
      const before = countOf(changes.get());
      const answers = writes.map(attempt);
      const hasChanged = countOf(changes.get()) > before;
      if (hasChanged) countCommit.run();
      const count = countOf(commits.get());
      connection.exec('COMMIT');
      if (hasChanged) onCommit(count);
      for (const answer of answers) answer();
    } catch (error) {
      for (const { reject } of writes) reject(asFault(error));
      if (connection.isTransaction) connection.exec('ROLLBACK');
    }
  }

  return {
    flush,
    write: <Result>(run: () => Result) =>
      new Promise<Result>((resolve, reject) => {
        if (!connection.isOpen) throw new StoreFault('try-again', 'the database is closed');
        if (waiting.push({ run, resolve: resolve as Write['resolve'], reject }) === 1)
          setImmediate(flush);
      }),
  };
}
