import { startTable } from '../../support/dynamodb';
import { sayReady } from '../processes';

sayReady({ endpoint: (await startTable()).endpoint });
