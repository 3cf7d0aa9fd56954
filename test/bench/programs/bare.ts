import { createServer } from 'node:http';
import { getRequestListener } from '@hono/node-server';
import { clientAt } from '../../support/dynamodb';
import { bareApp } from '../bare-app';
import { givenSettings, listen, sayReady } from '../processes';

const app = bareApp(clientAt(givenSettings()));
const server = createServer({ keepAliveTimeout: 65_000 }, getRequestListener(app.fetch));
sayReady({ url: await listen(server) });
