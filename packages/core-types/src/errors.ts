const LINEAGE = Symbol.for('hardwon.error.lineage');

/**
 * The base of every error that hardwon throws on purpose. `message` is written for the user;
 * `code` is stable, for programs.
 */
export class HardwonError extends Error {
  /** Stands in for the class's name, which a bundler may change. */
  protected static readonly kind: string = 'HardwonError';

  readonly code: string;

  constructor(code: string, message: string, options?: ErrorOptions) {
    super(message, options);
    this.name = new.target.kind;
    this.code = code;
    Object.defineProperty(this, LINEAGE, { value: ['HardwonError', new.target.kind] });
  }

  /** Makes `instanceof` hold across two copies of this package, such as its ESM and CJS builds. */
  static override [Symbol.hasInstance](value: unknown): boolean {
    if (!Object.hasOwn(this, 'kind'))
      return Function.prototype[Symbol.hasInstance].call(this, value);
    const lineage = (value as { [LINEAGE]?: string[] } | null | undefined)?.[LINEAGE];
    return lineage?.includes(this.kind) ?? false;
  }
}

/** Input was refused, and nothing was written. */
export class ValidationError extends HardwonError {
  protected static override readonly kind: string = 'ValidationError';

  /** The path of the field at fault, such as `budget.max_tokens`. */
  readonly field: string;
  /** The valid value that the input was probably meant to be. */
  readonly suggestion: string | undefined;

  /** @param problem completes a sentence that starts with the field: "must not be blank". */
  constructor(field: string, problem: string, options?: ErrorOptions & { suggestion?: string }) {
    super('validation', `${field} ${problem}`, options);
    this.field = field;
    this.suggestion = options?.suggestion;
  }
}

/** An id names nothing that is stored. */
export class NotFoundError extends HardwonError {
  protected static override readonly kind: string = 'NotFoundError';

  /** @param what the kind of record, such as "decision". */
  constructor(what: string, id: string) {
    super('not_found', `No ${what} has the id ${JSON.stringify(id)}.`);
  }
}

/** A store or file was written by a later release. It has been left untouched. */
export class NewerFormatError extends HardwonError {
  protected static override readonly kind: string = 'NewerFormatError';

  /** @param source the file or store, as the user knows it. */
  constructor(source: string, found: number, supported: number) {
    super(
      'newer_format',
      `${source} has format version ${found}, and this hardwon reads up to ${supported}. ` +
        'Upgrade hardwon; nothing was changed.',
    );
  }
}
