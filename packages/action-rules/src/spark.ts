export { type SparkOptions, sparkEngine } from './engines/spark.js';
