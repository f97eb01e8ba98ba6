/** What `--embedder local` adds to the code search, on every fourth Python issue. */
import { join } from 'node:path';
import { openCodeIndex } from '@hardwon/code-index';
import { cacheVectors, createLocalEmbedder } from '@hardwon/context-strategies';
import { accuracy, byTree, readRows, type Task } from '../context/tasks';
import type { Suite } from '../suite';

const BUDGET = { max_tokens: 13_000 };
const EVERY = 4;

const suite: Suite = async (options) => {
  const model = createLocalEmbedder({ resolve_from: import.meta.dirname, threads: 1 });
  const embedder = cacheVectors(model, join(options.corpora ?? options.scratch, '.cache'));
  const subset = readRows<Task>(options.data, 'py.jsonl').filter((_, place) => place % EVERY === 0);

  const results = [];
  for (const [root, tasks] of byTree(options, subset)) {
    const index = await openCodeIndex({ root, cache_dir: `${root}.index` });
    for (const task of tasks) {
      const request = { query: task.query };
      const fused = await index.assemble(BUDGET, request, { embedder });
      const fault = fused.strategies.find(({ status }) => status !== 'ranked');
      if (fault) throw new Error(`${fault.name}: ${fault.message}`);
      results.push({
        task,
        fused: fused.files,
        alone: (await index.assemble(BUDGET, request)).files,
      });
    }
  }
  return [
    {
      measure: `${results.length} Python issues with ${model.model}, Acc@1 / 5 / 10, not held out`,
      value: accuracy(results, ({ fused }) => fused),
      beside: `with no model: ${accuracy(results, ({ alone }) => alone)}`,
    },
  ];
};
export default suite;
