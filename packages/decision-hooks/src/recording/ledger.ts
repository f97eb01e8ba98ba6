import type { DecisionRepository } from '../repository/decision-repository';
import type { DecisionWriter } from './decision-writer';
import type { Intake } from './intake';

/** A service's repository, and the only way by which anything gets into it. */
export interface Ledger {
  repository: DecisionRepository;
  intake: Intake;
  writer: DecisionWriter;
}
