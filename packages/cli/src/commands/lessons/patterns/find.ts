import { NotFoundError } from '@hardwon/core-types';
import type { ErrorPattern } from '@hardwon/error-patterns';
import type { Session } from '../../../session';

/** The patterns with these ids or unique prefixes. It creates nothing, so a typo leaves no trace. */
export async function findPatterns(session: Session, prefixes: string[]): Promise<ErrorPattern[]> {
  const { patterns } = await session.loop('read');
  const found = new Map<string, ErrorPattern>();
  for (const prefix of prefixes) {
    const id = await patterns.resolve(prefix.trim(), { project: session.project.id });
    const pattern = await patterns.get(id);
    if (!pattern) throw new NotFoundError('pattern', prefix);
    found.set(id, pattern);
  }
  return [...found.values()];
}
