import { HardwonError, NewerFormatError, validate, ValidationError } from '@hardwon/core-types';
import * as z from 'zod';
import { EXPORT_VERSION, HEADER_TYPE, type Line, type RecordType } from './format';
import { RECORD_SCHEMAS } from './record-schemas';

/** In characters: the largest snapshot with every character escaped twice, and room to spare. */
const LONGEST_LINE = 256 * 2 ** 20;
const LONGEST_HEADER = 1000;

const NOT_AN_EXPORT = 'this is not a file that "hardwon export" wrote';

const headerSchema = z.object({ type: z.literal(HEADER_TYPE), version: z.int().min(1) });
const typeSchema = z.object({
  type: z.enum(['end', ...(Object.keys(RECORD_SCHEMAS) as RecordType[])]),
});

/** The records of an export, or of several end to end. Rejects at the first line that is faulty. */
export async function* readExport(
  input: AsyncIterable<Uint8Array | string> | Iterable<Uint8Array | string>,
  name: string,
): AsyncGenerator<Line> {
  let line_number = 1;
  /** How many records have followed the header; undefined where a header is due. */
  let records: number | undefined;
  let ended = false;
  const fault = (cause: string) =>
    new HardwonError('bad_export', `${name}, line ${line_number}: ${cause}. Nothing was imported.`);

  function read(text: string): Line | undefined {
    if (text.trim() === '') return undefined;
    const value = parseJson(text);
    if (records === undefined) {
      const { data: header } = headerSchema.safeParse(value);
      if (!header)
        throw fault(ended ? 'this line comes after the end of the export' : NOT_AN_EXPORT);
      if (header.version > EXPORT_VERSION)
        throw new NewerFormatError(name, header.version, EXPORT_VERSION);
      records = 0;
      return undefined;
    }
    if (value === undefined)
      throw fault('this is not valid JSON; the file may have been cut short');

    const { type } = validate(typeSchema, value, 'the line');
    const fields = value as { record?: unknown; records?: unknown };
    if (type === 'end') {
      if (fields.records !== records)
        throw fault(
          `the export should hold ${String(fields.records)} records, but ${records} came before its end`,
        );
      [records, ended] = [undefined, true];
      return undefined;
    }
    // The parsed value is kept, not the schema's copy, whose keys would be in another order.
    validate(RECORD_SCHEMAS[type], fields.record, 'record');
    records += 1;
    return value as Line;
  }

  try {
    let line = '';
    for await (const chunk of decode(input)) {
      for (const [index, piece] of chunk.split('\n').entries()) {
        if (index > 0) {
          const record = read(line);
          if (record) yield record;
          [line, line_number] = ['', line_number + 1];
        }
        line += piece;
        if (records === undefined && line.length > LONGEST_HEADER) throw fault(NOT_AN_EXPORT);
        if (line.length > LONGEST_LINE)
          throw fault(`a line may have at most ${LONGEST_LINE} characters`);
      }
    }
    read(line);
  } catch (error) {
    if (error instanceof ValidationError) throw fault(error.message);
    const undecodable =
      (error as NodeJS.ErrnoException).code === 'ERR_ENCODING_INVALID_ENCODED_DATA';
    throw undecodable ? fault('from here on, this is not UTF-8 text') : error;
  }
  if (records !== undefined) throw fault('the export has no end, so it was cut short');
  if (!ended) throw fault('this is empty');
}

async function* decode(input: Parameters<typeof readExport>[0]): AsyncGenerator<string> {
  const decoder = new TextDecoder('utf-8', { fatal: true });
  for await (const chunk of input) {
    yield decoder.decode(typeof chunk === 'string' ? Buffer.from(chunk) : chunk, { stream: true });
  }
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
