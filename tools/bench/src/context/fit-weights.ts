/** One task's candidates: each one's evidence, its fixed offset, and whether the fix changed it. */
export type Example = { values: number[]; offset: number; is_gold: boolean }[];

const STEPS = 400;
const RATE = 1;
const MOMENTUM = 0.9;
/** Pulls the weights towards zero, against a total importance of 1. */
const SHRINKAGE = 0.002;

export function scoreWith(weights: number[], { values, offset }: Example[number]): number {
  return values.reduce((sum, value, place) => sum + value * (weights[place] ?? 0), offset);
}

/** Softmax regression by gradient descent, from zero: the weights under which the gold files are likeliest. */
export function fitWeights(examples: Example[], importances: number[]): number[] {
  const usable = [...examples.entries()].filter(([, example]) =>
    example.some(({ is_gold }) => is_gold),
  );
  const total_importance = usable.reduce((sum, [task]) => sum + (importances[task] ?? 0), 0);
  let weights = (usable[0]?.[1][0]?.values ?? []).map(() => 0);
  let velocity = [...weights];
  for (let step = 0; step < STEPS; step++) {
    const gradient = weights.map((weight) => SHRINKAGE * weight);
    for (const [task, example] of usable) {
      const importance = (importances[task] ?? 0) / total_importance;
      const odds = example.map((candidate) => Math.exp(scoreWith(weights, candidate)));
      const total = odds.reduce((sum, each) => sum + each, 0);
      const golds = example.filter(({ is_gold }) => is_gold).length;
      example.forEach(({ values, is_gold }, place) => {
        const error = ((odds[place] ?? 0) / total - Number(is_gold) / golds) * importance;
        values.forEach((value, at) => (gradient[at] = (gradient[at] ?? 0) + error * value));
      });
    }
    velocity = velocity.map((speed, at) => MOMENTUM * speed - RATE * (gradient[at] ?? 0));
    weights = weights.map((weight, at) => weight + (velocity[at] ?? 0));
  }
  return weights;
}
