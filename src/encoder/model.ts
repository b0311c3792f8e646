/** The sentence encoder (Apache-2.0), pinned by the checksums of its files. */
export const MODEL_NAME = 'Xenova/all-MiniLM-L6-v2';

export const modelFiles = {
  weights: {
    name: 'model_quantized.onnx',
    source: 'onnx/model_quantized.onnx',
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
    bytes: 22_972_370,
  },
  tokenizer: {
    name: 'tokenizer.json',
    source: 'tokenizer.json',
    sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
    bytes: 711_661,
  },
} as const;

export const runtimeFile = { name: 'ort-wasm-simd-threaded.wasm', bytes: 14_848_852 } as const;

/** Where the site keeps these files, below its base URL. */
export const MODEL_FOLDER = 'model';
export const VECTORS_FILE = 'vectors.bin';

/** What a first visit downloads, before compression. */
export const DOWNLOAD_BYTES = modelFiles.weights.bytes + modelFiles.tokenizer.bytes + runtimeFile.bytes;
