export { allocate, moveTop, setMemoryLimit } from './arena';
export * from './row-masks';
export * from './search';
