export { Games } from './Games';
export { Home } from './Home';
export { Next } from './Next';
