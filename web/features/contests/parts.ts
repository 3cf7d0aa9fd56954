export { Meanwhile } from './Meanwhile';
export { Notes } from './Notes';
export { WaitingRoom } from './WaitingRoom';
export { WaysOut } from './WaysOut';
