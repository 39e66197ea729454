import { simulatePortfolio } from '../examples/debt-collection/src/portfolio.js';
import { writeCsv } from '../packages/io/dist/index.js';

await writeCsv(process.argv[2], simulatePortfolio(300, 1).log);
