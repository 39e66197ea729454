import { serve } from 'example-complaint-triage/server';
import { openDesk } from './desk.js';
import { routes } from './routes.js';

console.log(
  'Training the models of a simulated company. The first run downloads a sentence encoder.',
);
const desk = await openDesk('out/customer-desk');
const { url } = await serve(routes(desk), Number(process.env.PORT ?? 0));
console.log(
  `Open ${url}. Outcomes go to out/customer-desk/decisions.csv. Ctrl-C stops the server.`,
);
