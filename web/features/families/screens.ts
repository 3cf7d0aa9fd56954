export { JoinFamily } from './JoinFamily';
export { People } from './People';
export { NewFamily } from './NewFamily';
