import { Id, Nested, Text } from '../fields';
import { routesOf } from '../route';

const route = routesOf('user');

export class StaffIds {
  @Id({ list: { min: 1, max: 5001 } }) ids!: string[];
}

export class StaffName {
  @Id() id!: string;
  @Text() name!: string;
}

export class StaffNames {
  @Nested(StaffName, { list: true }) members!: StaffName[];
}

export const nameStaff = route({
  method: 'POST',
  path: '/internal/staff-names',
  summary: 'Name the members of staff that a record mentions',
  access: 'service',
  body: StaffIds,
  reply: StaffNames,
});
