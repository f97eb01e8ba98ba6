/** A definition in code, or a section of a document. Lines count from 1. */
export interface CodeSymbol {
  /** A `type` holds members: it is a class, a module, an interface or the like. */
  kind: 'type' | 'function' | 'value' | 'section';
  name: string;
  /** With the comments and decorators that stand above it. */
  start_line: number;
  end_line: number;
  signature: string;
}

/** The structure of one file. */
export interface Outline {
  /** In order of their starts, so each comes before those that it holds. */
  symbols: CodeSymbol[];
  /** What it imports, as paths. Those that start with a dot are relative to it. */
  imports: string[];
}

export const NO_OUTLINE: Outline = { symbols: [], imports: [] };
