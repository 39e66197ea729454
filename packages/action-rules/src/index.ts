export type { RuleBook } from './book/rule-book.js';
export { type CompaniesOptions, mineCompanies } from './hamis/companies.js';
export {
  type MinedRules,
  type MiningReport,
  mineActionRules,
  type StreamOptions,
  streamActionRules,
} from './mine.js';
export type { MiningOptions, Transition } from './options.js';
