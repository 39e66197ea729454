export { nbaReport } from './nba/nba-report.js';
