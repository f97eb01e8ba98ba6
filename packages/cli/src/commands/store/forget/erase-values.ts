/** Erases a text in a file's values and comments, and never in the names of its fields. */
import { extname } from 'node:path';
import type { Eraser } from '@hardwon/store';
import { parseDocument, visit } from 'yaml';

/** A string, with the colon that makes it a name if one follows, or a comment. */
const JSON_TEXT = /("(?:[^"\\\n]|\\.)*")(\s*:)?|\/\/.*|\/\*[^]*?\*\//g;

export function eraseValues(path: string, text: string, eraser: Eraser): string {
  const extension = extname(path).toLowerCase();
  if (/^\.jsonl?$/.test(extension)) return eraseInJson(text, eraser);
  return /^\.ya?ml$/.test(extension) ? eraseInYaml(text, eraser) : eraser.erase(text);
}

function eraseInJson(text: string, eraser: Eraser): string {
  return text.replace(JSON_TEXT, (whole, string?: string, colon?: string) => {
    if (colon !== undefined) return whole;
    try {
      const value = JSON.parse(string ?? '') as string;
      return eraser.finds(value) ? JSON.stringify(eraser.erase(value)) : whole;
    } catch {
      return eraser.erase(whole);
    }
  });
}

function eraseInYaml(text: string, eraser: Eraser): string {
  const document = parseDocument(text);
  // A faulty file has no structure to keep, and the text must still go.
  if (document.errors.length > 0) return eraser.erase(text);

  let changed = false;
  const erase = (holder: object, ...fields: string[]) => {
    for (const field of fields) {
      const value: unknown = Reflect.get(holder, field);
      if (typeof value === 'string' && eraser.finds(value))
        changed = Reflect.set(holder, field, eraser.erase(value));
    }
  };
  erase(document, 'commentBefore', 'comment');
  visit(document, {
    Node: (key, node) =>
      erase(node, 'commentBefore', 'comment', ...(key === 'key' ? [] : ['value'])),
  });
  if (!changed) return text;
  const erased = document.toString({ lineWidth: 0, flowCollectionPadding: false });
  return text.includes('\r\n') ? erased.replace(/\r?\n/g, '\r\n') : erased;
}
