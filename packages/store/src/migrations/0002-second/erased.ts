import type { ColumnTypes } from '../../database/engine';

export function erasedTables({ text, integer, clustered }: ColumnTypes): string[] {
  return [
    `create table erased_ids (digest ${text} primary key, until ${text}) ${clustered}`,
    `create table erased_texts (
      digest ${text} primary key,
      length ${integer} not null,
      hash ${integer} not null,
      marker ${text} not null
    ) ${clustered}`,
  ];
}
