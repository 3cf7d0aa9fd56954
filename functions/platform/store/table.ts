/** The one definition of the table, for the DynamoDB adapter and for the CDK stack. */
export const TABLE = {
  partitionKey: 'pk',
  sortKey: 'sk',
  /** Seconds since 1970. Deletion is up to days late, so readers check expiry themselves. */
  timeToLive: 'expires',
  /** Sparse: it holds the keys of the items that need follow-up, by the time that they need it. */
  dueIndex: { name: 'due', partitionKey: 'dueShard', sortKey: 'due' },
} as const;

/** Written on every log item. Raise it, with a migration, when stored data changes shape. */
export const FORMAT = 1;
