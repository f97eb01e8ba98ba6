import { formatGuidance } from '../../guidance/format-guidance';
import { call } from '../../history.fixture';

export const by = (user_id, ...actions) => actions.map((action) => ({ ...action, user_id }));
export const opening = async ({ service }) =>
  formatGuidance(await service.topLessons({ project: 'shop' }))
    .split('\n')
    .slice(1);
export const lookUp = (id) => [
  call('get_order', { id }, `Order ${id} not found`),
  call('get_order', { id: `ORD-${id}` }),
];
