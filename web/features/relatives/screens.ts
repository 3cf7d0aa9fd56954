// A helper goes from one of these straight to the next, so they load together.
import './relatives.css';

export { Everyone } from './Everyone';
export { Helping } from './Relatives';
export { AddRelative, EditRelative } from './RelativeForms';
export { RelativeScreen } from './RelativeScreen';
export { Settings } from './Settings';
export { OldAddress, Tell } from './Tell';
