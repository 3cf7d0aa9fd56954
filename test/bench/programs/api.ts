import { startServer } from '../../../functions/hosts/local/server';
import { databaseAt } from '../../support/dynamodb';
import { givenSettings, sayReady } from '../processes';

// The API alone, as on AWS, where the worker is another function.
const server = await startServer({ data: databaseAt(givenSettings()), port: 0, sweepEvery: null });
server.worker.stop();
sayReady({ url: `http://127.0.0.1:${server.port}` });
