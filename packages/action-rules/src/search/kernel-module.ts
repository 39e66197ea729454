import kernelBase64 from '#kernel';

/** Compiled once, as the library loads, so that every search and thread shares its optimised code. */
export const kernelModule = new WebAssembly.Module(Buffer.from(kernelBase64, 'base64'));
