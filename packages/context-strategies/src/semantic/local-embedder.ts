import { embedderError, type Embedder } from './embedder';
import { nodeModule } from './node-module';

export interface LocalEmbedderOptions {
  /** A mean-pooled ONNX model on Hugging Face, or the absolute path of its folder. */
  model?: string;
  /** Which of the model's weights to load. */
  dtype?: string;
  /** Where downloaded models are kept. */
  cache_dir?: string;
  threads?: number;
  /** The folder from which to look for the library if it isn't beside this package. */
  resolve_from?: string;
}

const LIBRARY = '@huggingface/transformers';

/** The slice of the library that is used here. */
interface Transformers {
  pipeline(task: 'feature-extraction', model: string, options: object): Promise<Extractor>;
}
type Extractor = (text: string, options: { pooling: 'mean' }) => Promise<{ data: Float32Array }>;

/** Runs a model on this machine. The library loads, and the model downloads, on first use. */
export function createLocalEmbedder({
  model = 'Xenova/all-MiniLM-L6-v2',
  dtype = 'q8',
  cache_dir,
  threads,
  resolve_from = '.',
}: LocalEmbedderOptions = {}): Embedder {
  let extractor: Promise<Extractor> | undefined;

  async function load(): Promise<Extractor> {
    const session_options = threads === undefined ? {} : { intraOpNumThreads: threads };
    const library = await loadLibrary(resolve_from);
    try {
      return await library.pipeline('feature-extraction', model, {
        dtype,
        cache_dir,
        session_options,
      });
    } catch (error) {
      extractor = undefined;
      const cause = error instanceof Error ? error.message : String(error);
      throw embedderError(`The model ${model} could not be loaded: ${cause}`, error);
    }
  }

  return {
    model: `${model} (${dtype})`,
    async embed(texts, { signal } = {}) {
      const extract = await (extractor ??= load());
      const vectors: Float32Array[] = [];
      // One at a time: a batch is padded to its longest text, which is slower on a processor, and
      // is quantised as a whole, so a text's vector would depend on its neighbours.
      for (const text of texts) {
        signal?.throwIfAborted();
        vectors.push((await extract(text, { pooling: 'mean' })).data);
      }
      return vectors;
    },
  };
}

/** Looks beside this package, which covers a global install, and then in the given folder. */
async function loadLibrary(folder: string): Promise<Transformers> {
  const load = nodeModule('node:module').createRequire(
    nodeModule('node:path').resolve(folder, 'package.json'),
  );
  // The name is in a variable, so that a bundler leaves the import alone.
  const name = LIBRARY;
  try {
    return (await import(name).catch(() => load(name) as unknown)) as Transformers;
  } catch (error) {
    if ((error as { code?: string }).code !== 'MODULE_NOT_FOUND') throw error;
    throw embedderError(
      `A local model needs ${LIBRARY}. Install it in this project, or beside hardwon: npm install ${LIBRARY}`,
    );
  }
}
