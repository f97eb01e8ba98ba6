import { fields } from './json/loose';

const CAUSES: Record<string, string> = {
  ENOENT: 'does not exist',
  ENOTDIR: 'does not exist',
  EACCES: 'may not be read',
  EPERM: 'may not be read',
  ELOOP: 'is a link that leads back to itself',
};

/** Completes a sentence that starts with the file's name. */
export function describeFileError(error: unknown): string {
  const { code, message } = fields(error);
  return CAUSES[String(code)] ?? `could not be read (${String(message)})`;
}
