export { asRecorded } from '../../../decide/record.ts';
