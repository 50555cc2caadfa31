import { permittedInGroup } from './directory';

const workplaces = [
  ['north', 'group', 'owner'],
  ['south', 'group', 'inventory'],
  ['east', 'group', 'sales'],
  ['rival', 'another group', 'owner'],
  ['single', null, 'owner'],
  ['another single', null, 'owner'],
].map(([_id, groupId, role]) => ({ dealership: { _id, groupId }, role }));

test.each([
  ['north', 'vehicles:move', ['north', 'south']],
  ['north', 'reports', ['north', 'east']],
  ['east', 'vehicles:move', ['north', 'south']],
  ['single', 'reports', ['single']],
  ['not theirs', 'reports', []],
])('from %s, the permission %s reaches %j', (businessId, permission, ids) => {
  expect(permittedInGroup(workplaces, { businessId, permission }).map(({ _id }) => _id)).toEqual(
    ids,
  );
});
