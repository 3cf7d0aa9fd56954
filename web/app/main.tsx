import { render } from 'solid-js/web';
import { ignoreDoubleTaps } from '../lib/double-tap';
import { unlockSound } from '../lib/voice';
import { noteWayBack } from '../lib/way-back';
import '../ui/comfort.css';
import '../ui/controls.css';
import '../ui/fields.css';
import '../ui/large-text.css';
import '../ui/theme.css';
import { App } from './App';
import './older-browsers';

// A link at the end of a sentence brings the full stop with it.
history.replaceState(history.state, '', location.href.replace(/([.,;:!)]|%E3%80%82)+$/, ''));

// The style sheet makes the same test, and shows a message to a browser that fails it. WebKit may run this before that has come.
if (CSS.supports('(accent-color: red) and (mix-blend-mode: plus-lighter)')) {
  document.querySelector('.too-old')?.remove();
  ignoreDoubleTaps();
  addEventListener('click', unlockSound, true);
  addEventListener('click', noteWayBack, true);
  render(() => <App />, document.body);
}
