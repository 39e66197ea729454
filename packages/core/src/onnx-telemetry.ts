/**
 * Call before ONNX Runtime loads, since it reads the switch only then, and on the main thread,
 * since a worker's environment is a copy that native code does not see.
 */
export function disableOnnxTelemetry(): void {
  process.env.ORT_DISABLE_TELEMETRY ??= '1';
}
