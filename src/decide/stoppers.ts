export { rulesOf } from '../report/reasons/lists.ts';
export { securityFindings } from './facts.ts';
