import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import {
  cacheVectors,
  createLocalEmbedder,
  createOpenAIEmbedder,
  type SemanticOptions,
} from '@hardwon/context-strategies';
import { ValidationError } from '@hardwon/core-types';
import { embedderReach } from '../../project/trust';
import { userCacheDir } from '../../project/user-folders';
import type { Session } from '../../session';

export const EMBEDDER_CHOICES = 'none, lexical, local, local:MODEL or openai:MODEL';

const URL_VARIABLE = 'HARDWON_EMBEDDER_URL';
const KEY_VARIABLE = 'HARDWON_EMBEDDER_KEY';

/**
 * The flag, then the environment, then the settings. Nothing loads until it is used.
 * The settings come with the repository, so they can't say where code is sent or loaded from.
 */
export function chooseEmbedder(
  session: Session,
  flag: string | undefined,
  cache_dir: string,
): SemanticOptions | undefined {
  const own_choice = flag ?? (process.env['HARDWON_EMBEDDER'] || undefined);
  const choice = own_choice ?? fromSettings(session) ?? 'none';
  const [, kind, model] = /^(\w+)(?::(\S.*))?$/.exec(choice.trim()) ?? [];

  if (kind === 'none' && model === undefined) return undefined;
  if (kind === 'lexical' && model === undefined) return {};
  if (kind === 'openai' && model !== undefined)
    return { embedder: cacheVectors(hosted(model), cache_dir) };
  if (kind !== 'local')
    throw new ValidationError('--embedder', `must be ${EMBEDDER_CHOICES}, not "${choice}"`);

  const embedder = createLocalEmbedder({
    model,
    cache_dir: join(userCacheDir(), 'models'),
    resolve_from: own_choice === undefined ? dirname(fileURLToPath(import.meta.url)) : session.cwd,
  });
  return { embedder: cacheVectors(embedder, cache_dir) };
}

function fromSettings(session: Session): string | undefined {
  const { embedder } = session.project.settings;
  return session.allows(embedderReach(embedder)) ? embedder : undefined;
}

function hosted(model: string) {
  const base_url = process.env[URL_VARIABLE];
  if (!base_url) {
    throw new ValidationError(
      URL_VARIABLE,
      'must name the server for an openai: embedder, such as http://localhost:11434/v1',
    );
  }
  try {
    return createOpenAIEmbedder({ base_url, model, api_key: process.env[KEY_VARIABLE] });
  } catch (error) {
    if (!(error instanceof ValidationError)) throw error;
    const variable = error.field === 'api_key' ? KEY_VARIABLE : URL_VARIABLE;
    throw new ValidationError(variable, error.message.slice(error.field.length + 1));
  }
}
