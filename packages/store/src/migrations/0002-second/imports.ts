import type { ColumnTypes } from '../../database/engine';

export function importTables({ text, integer, blob, serial, clustered }: ColumnTypes): string[] {
  return [
    `create table text_packs (id ${serial}, body ${blob})`,
    `create table read_files (
      digest ${text} primary key,
      stamp ${text} not null,
      runs ${integer} not null,
      calls ${integer} not null
    ) ${clustered}`,
  ];
}
