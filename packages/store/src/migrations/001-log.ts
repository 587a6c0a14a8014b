import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('commits')
    .addColumn('table_id', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('sender', 'text', required)
    .addColumn('command_id', 'text', required)
    .addColumn('at', 'bigint', required)
    .addColumn('format', 'integer', required)
    .addColumn('events', 'text', required)
    .addPrimaryKeyConstraint('commits_in_order', ['table_id', 'position'])
    .addUniqueConstraint('commits_by_command', ['table_id', 'command_id', 'sender'])
    .execute();

  await schema
    .createTable('feed')
    .addColumn('table_id', 'text', required)
    .addColumn('audience', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('ordinal', 'integer', required)
    .addColumn('id', 'text', required)
    .addColumn('body', 'text', required)
    .addColumn('words', 'text', required)
    .addPrimaryKeyConstraint('feed_in_order', ['table_id', 'audience', 'position', 'ordinal'])
    .execute();
  await schema
    .createIndex('feed_by_id')
    .on('feed')
    .columns(['table_id', 'audience', 'id', 'position', 'ordinal'])
    .execute();

  await schema
    .createIndex('feed_by_commit')
    .on('feed')
    .columns(['table_id', 'position', 'ordinal'])
    .execute();

  await schema
    .createTable('snapshots')
    .addColumn('table_id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('head', 'integer', required)
    .addColumn('format', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('log_bytes', 'bigint', required)
    .execute();

  await schema
    .createTable('files')
    .addColumn('table_id', 'text', required)
    .addColumn('name', 'text', required)
    // SQLite keeps bytes as they are, whatever their column is called.
    .addColumn('bytes', 'bytea', required)
    .addPrimaryKeyConstraint('files_by_name', ['table_id', 'name'])
    .execute();

  await schema
    .createTable('settings')
    .addColumn('name', 'text', (column) => column.notNull().primaryKey())
    .addColumn('value', 'text', required)
    .execute();
}
