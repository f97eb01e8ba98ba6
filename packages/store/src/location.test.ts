import { expect, test } from '@jest/globals';
import { describeLocation } from './location';
import { openStore } from './store';

const PASSWORD = ['sesame', 'seed'].join('');

test.each([
  [`postgres://ann:${PASSWORD}@db.example:5433/team`, 'postgres://db.example:5433/team'],
  [`postgresql://ann:a@b/${PASSWORD}@[::1]/team`, 'postgres://[::1]/team'],
  [`postgres://db.example/team?password=${PASSWORD}`, 'postgres://db.example/team'],
  [`postgres://db.example/team?password=a@${PASSWORD}`, 'postgres://…'],
  [`postgres://ann:${PASSWORD}#1@db.example/team`, 'postgres://…'],
  [`postgres://ann:${PASSWORD}/team`, 'postgres://…'],
  [`mysql://ann:${PASSWORD}@db.example/team`, 'the store'],
  ['/srv/team notes/hardwon.db', '/srv/team notes/hardwon.db'],
  ['C:/team/hardwon.db', 'C:/team/hardwon.db'],
])('%s is shown as %s', (location, shown) => {
  expect(describeLocation(location)).toBe(shown);
});

test.each([
  `mysql://ann:${PASSWORD}@db.example/team`,
  `postgres:/ann:${PASSWORD}@db.example/team`,
  `host=db.example password=${PASSWORD}`,
])('%s is not taken for the name of a file', async (location) => {
  await expect(openStore(location)).rejects.toThrow(
    /^store must be a file's path or a postgres:\/\/ URL$/,
  );
});
