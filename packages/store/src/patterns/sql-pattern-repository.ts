import type { Database } from '../database/database';

export class SqlPatternRepository {
  constructor(readonly db: Database) {}
}
