import type { Database } from '../database/database';

export class SqlDecisionRepository {
  constructor(readonly db: Database) {}
}
