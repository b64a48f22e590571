export { countersigned, Gate } from './gate/gate-upload.ts';
