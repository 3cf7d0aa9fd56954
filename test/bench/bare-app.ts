import type { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { DynamoDBDocumentClient, PutCommand } from '@aws-sdk/lib-dynamodb';
import { Hono } from 'hono';
import { TABLE_NAME as TableName } from '../support/dynamodb';

/** The floor under a flip: it is handed an item, and writes it if its key is free. */
export function bareApp(client: DynamoDBClient) {
  const db = DynamoDBDocumentClient.from(client);
  return new Hono().post('/flip', async (c) => {
    const Item = await c.req.json();
    await db.send(
      new PutCommand({ TableName, Item, ConditionExpression: 'attribute_not_exists(pk)' }),
    );
    return c.json({});
  });
}
