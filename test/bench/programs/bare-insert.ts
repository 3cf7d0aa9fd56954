import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { connect } from '../../../functions/platform/store/sqlite-file';
import { givenSettings, listen, sayReady } from '../processes';

// The floor under a move at home: the request's body goes into SQLite, in a synced commit of its own.
const database = connect(`${givenSettings()}/bare.sqlite`);
database.exec(
  'PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE moves (id TEXT PRIMARY KEY, body TEXT)',
);
const insert = database.prepare('INSERT INTO moves VALUES (?, ?)');
const app = new Hono().post('/moves', async (c) => {
  const body = await c.req.json();
  insert.run(body.commandId, JSON.stringify(body));
  return c.json({ memory: process.memoryUsage.rss() / 1e6 });
});
sayReady({
  url: await listen(createServer({ keepAliveTimeout: 65_000 }, getRequestListener(app.fetch))),
});
process.on('exit', () => database.close());
