export { Api, type Reply } from './api.ts';
export { type Listeners, type Seen, type Status, TableClient } from './table-client.ts';
