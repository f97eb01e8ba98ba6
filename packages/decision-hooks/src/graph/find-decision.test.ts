import { expect, test } from '@jest/globals';
import { draft } from '../drafts.fixture';
import { DecisionService } from '../index';

test('a prefix names a decision when it is unique, or is a whole id', async () => {
  const service = new DecisionService();
  for (const decision_id of ['01A', '01AB', '01CD']) await service.record(draft({ decision_id }));

  expect(await Promise.all(['01A', '01C', '01c'].map((prefix) => service.resolve(prefix)))).toEqual(
    ['01A', '01CD', '01CD'],
  );
  await expect(service.resolve('01')).rejects.toThrow('01A, 01AB, 01CD');
  await expect(service.resolve('02')).rejects.toMatchObject({ code: 'not_found' });
  await expect(service.resolve('')).rejects.toMatchObject({ code: 'validation' });
});
