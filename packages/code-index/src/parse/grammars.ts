import { createRequire } from 'node:module';
import type { Parser, Query } from 'web-tree-sitter';
import type { Language } from './languages';

export interface Grammar {
  parser: Parser;
  query: Query;
}

let runtime: Promise<typeof import('web-tree-sitter')> | undefined;
const grammars = new Map<Language, Promise<Grammar>>();

/** Loads tree-sitter, and each grammar, when the first file needs it. A warm index needs neither. */
export function loadGrammar(language: Language): Promise<Grammar> {
  const grammar = grammars.get(language) ?? compile(language);
  grammars.set(language, grammar);
  return grammar;
}

async function compile(language: Language): Promise<Grammar> {
  runtime ??= import('web-tree-sitter').then(async (library) => {
    await library.Parser.init();
    return library;
  });
  const library = await runtime;
  const file = `@vscode/tree-sitter-wasm/wasm/tree-sitter-${language.grammar}.wasm`;
  const loaded = await library.Language.load(createRequire(import.meta.url).resolve(file));
  return {
    parser: new library.Parser().setLanguage(loaded),
    query: new library.Query(loaded, language.query),
  };
}
