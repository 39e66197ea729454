import { createRandom } from '@nextbest/core';

/**
 * Simulated customers, with some of the columns of IBM's Telco sample. A longer contract and tech
 * support make them stay, and so does tenure. Billing and payment make no difference.
 */
export function simulateCustomers(count: number): object[] {
  const random = createRandom(1);
  const pick = (...values: string[]): string => values[random.below(values.length)];
  return Array.from({ length: count }, (_, index) => {
    const customer = {
      customerID: `C${index + 1}`,
      SeniorCitizen: Number(random.uniform() < 0.2),
      tenure: 1 + random.below(60),
      Contract: pick('Month-to-month', 'Month-to-month', 'One year', 'Two year'),
      TechSupport: pick('No', 'No', 'Yes'),
      PaperlessBilling: pick('No', 'Yes'),
      PaymentMethod: pick('Electronic check', 'Mailed check', 'Credit card (automatic)'),
    };
    const logOdds =
      (customer.Contract === 'Month-to-month' ? 0.8 : -1.4) -
      (customer.TechSupport === 'Yes' ? 1.2 : 0) -
      0.03 * customer.tenure +
      0.4 * customer.SeniorCitizen;
    return { ...customer, Churn: random.uniform() < 1 / (1 + Math.exp(-logOdds)) ? 'Yes' : 'No' };
  });
}
