import { mkdir } from 'node:fs/promises';
import {
  applyRules,
  coveringRules,
  describeChanges,
  describeRule,
  mineSignificantRules,
  priceRules,
  stringifyRules,
} from '@nextbest/action-rules';
import { indices, toTable } from '@nextbest/core';
import { readTable, writeCsv, writeFileAtomically } from '@nextbest/io';
import { simulateCustomers } from './simulated-customers.js';

const OUT = 'out/churn-rules';

const [file] = process.argv.slice(2);
const customers = file ? await readTable(file) : toTable(simulateCustomers(8000));
console.log(`${customers.rowCount} ${file ? `customers from ${file}` : 'simulated customers'}`);

// Mine half of the customers, and keep the rules that hold up on the other half.
const significant = await mineSignificantRules(customers, {
  target: 'Churn',
  from: 'Yes',
  to: 'No',
  stable: ['SeniorCitizen', 'tenure'],
  flexible: ['Contract', 'TechSupport', 'PaperlessBilling', 'PaymentMethod'],
  bins: { tenure: [12, 36] },
  forbid: [{ column: 'Contract', to: 'Month-to-month' }],
  allow: [{ column: 'TechSupport', from: 'No', to: 'Yes' }],
});
console.log(significant.advice ?? significant.notes.join('\n'));

// The amounts are made up: a customer who stays is worth 400, and each offer has its cost.
const priced = priceRules(significant, {
  values: {
    Churn: { No: 400 },
    Contract: { 'One year': -50, 'Two year': -120 },
    TechSupport: { Yes: -30 },
  },
});
const rules = priced.rules
  .filter(({ realisticGain }) => realisticGain > 0)
  .sort((a, b) => b.realisticGain - a.realisticGain);
const profitable = { ...priced, rules };

const few = await coveringRules(profitable, customers);
console.log(
  `\n${rules.length} pay for themselves. These ${few.rules.length} reach the same customers:`,
);
for (const rule of few.rules) {
  console.log(`- ${describeRule(rule, few)} Gain: ${rule.realisticGain.toFixed(0)} a customer.`);
}

// Offers go to the customers who have not left.
const current = customers.select(
  indices(customers.rowCount, (row) => customers.cell(row, 'Churn') === 'No'),
);
const offers = (await applyRules(profitable, current)).flatMap((given, row) =>
  given.map((rule) => ({
    customer: current.cell(row, 'customerID'),
    offer: describeChanges(rule),
    gain: Math.round(rule.realisticGain),
  })),
);
await mkdir(OUT, { recursive: true });
await writeFileAtomically(`${OUT}/rules.json`, stringifyRules(profitable));
await writeCsv(`${OUT}/offers.csv`, offers);
console.log(
  `\n${offers.length} of ${current.rowCount} current customers have an offer in ${OUT}/offers.csv.`,
);
console.log('Rules are associations, not proven causes: try an offer on a random sample first.');
