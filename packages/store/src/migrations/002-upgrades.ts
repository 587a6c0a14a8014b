import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .alterTable('commits')
    .addColumn('rules_format', 'integer', (column) => column.notNull().defaultTo(1))
    .execute();
  // So that a server of the earlier version, if one still runs, can append nothing to an upgraded log.
  await schema.alterTable('commits').renameColumn('sender', 'sent_by').execute();

  await schema
    .createTable('rewritten')
    .addColumn('table_id', 'text', required)
    .addColumn('position', 'integer', required)
    .addColumn('format', 'integer', required)
    .addColumn('rules_format', 'integer', required)
    .addColumn('events', 'text', required)
    .addPrimaryKeyConstraint('rewritten_in_order', ['table_id', 'position'])
    .execute();

  await schema.dropTable('snapshots').execute();
  await schema
    .createTable('snapshots')
    .addColumn('table_id', 'text', required)
    .addColumn('head', 'integer', required)
    .addColumn('format', 'integer', required)
    .addColumn('log_bytes', 'bigint', required)
    .addColumn('kept', 'integer', required)
    .addColumn('state', 'bytea', required)
    .addPrimaryKeyConstraint('snapshots_in_order', ['table_id', 'head'])
    .execute();

  await schema
    .createTable('summaries')
    .addColumn('table_id', 'text', required)
    .addColumn('head', 'integer', required)
    .addColumn('format', 'integer', required)
    .addColumn('body', 'bytea', required)
    .addPrimaryKeyConstraint('summaries_in_order', ['table_id', 'head'])
    .execute();
}

/** Only ever for an empty database, so that an older backup can be restored into it. */
export async function down({ schema }: Kysely<unknown>): Promise<void> {
  for (const name of ['summaries', 'snapshots', 'rewritten'])
    await schema.dropTable(name).execute();
  await schema.alterTable('commits').dropColumn('rules_format').execute();
  await schema.alterTable('commits').renameColumn('sent_by', 'sender').execute();
  await schema
    .createTable('snapshots')
    .addColumn('table_id', 'text', (column) => column.notNull().primaryKey())
    .addColumn('head', 'integer', required)
    .addColumn('format', 'integer', required)
    .addColumn('state', 'text', required)
    .addColumn('log_bytes', 'bigint', required)
    .execute();
}
