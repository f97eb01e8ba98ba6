import { HardwonError, ValidationError, validate } from '@hardwon/core-types';
import { redact } from '@hardwon/redact';
import { inspectBytes } from './inspect-bytes';
import { SCENARIO_VERSION, scenarioSchema, type Fixture } from './schema';

/** Files as `[path, content]`, or as `readFixtures` gives them. Paths start at the project's root. */
export type FixtureList = readonly (readonly [path: string, content: string] | Fixture)[];

/** For what has to stay as it is, such as the name of a file. */
export async function refuseSecret(field: string, name: string): Promise<void> {
  if ((await redact(name)) !== name)
    throw new ValidationError(field, 'holds what looks like a secret. Choose another name');
}

/** Refuses the fixtures that can't be made safe to commit. Those in text have yet to be redacted. */
export async function checkFixtures(files: FixtureList, allow_opaque = false): Promise<Fixture[]> {
  const given = Array.isArray(files)
    ? files.map((file: unknown) =>
        Array.isArray(file) ? { path: file[0] as unknown, content: file[1] as unknown } : file,
      )
    : files;
  const { fixtures } = validate(
    scenarioSchema,
    { version: SCENARIO_VERSION, name: '_', fixtures: given },
    'fixtures',
  );
  for (const { path, content, encoding } of fixtures) {
    await refuseSecret("a fixture's path", path);
    const found = encoding && (await inspectBytes(Buffer.from(content, encoding)));
    if (found === 'secret')
      throw new ValidationError(
        path,
        'holds what looks like a secret. It can only be redacted in UTF-8 text',
      );
    if (found === 'opaque' && !allow_opaque) {
      throw new HardwonError(
        'opaque_fixture',
        `${path} may hold a secret in a form that can't be checked, and a scenario is committed. If you know that it holds none, pass --allow-opaque (allow_opaque in code).`,
      );
    }
  }
  return fixtures;
}
