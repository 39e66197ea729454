// Usage: library-call.ts AREA SIZE FOLDER FEATURE. Prints the seconds that one call takes, cold.
import { timed } from '../harness.js';
import { loadArea, type Size } from './feature.js';

const [area, size, folder, name] = process.argv.slice(2);
const { features } = await loadArea(area, size as Size, folder);
const call = await features[name].library?.();
if (call) console.log((await timed(call)).seconds);
