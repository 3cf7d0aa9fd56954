import { createServer } from 'node:http';
import { range } from '../../shared/kernel/lists';
import { listen, untilDone } from './processes';

const STYLE = `
  body { display: grid; grid-template-columns: repeat(5, 1fr); gap: 6px; background: #264 }
  .place { position: relative; aspect-ratio: 1; perspective: 600px; touch-action: manipulation }
  .card, .card > * { position: absolute; inset: 0; border-radius: 14% }
  .card { transform-style: preserve-3d; transition: transform 0.45s }
  .card > * { backface-visibility: hidden; background: #b22; font-size: 40px }
  .card.up, .card .face { transform: rotateY(180deg) }
  .card .face { background: #fff }
`;
const SCRIPT = `
  onclick = async ({ target }) => {
    const card = target.closest('.place').firstChild;
    const face = await (await fetch('/flip', { method: 'POST', body: '{}' })).json();
    card.lastChild.textContent = face;
    card.className = 'card up';
    setTimeout(() => (card.className = 'card'), 700);
  };
`;
const card = (position: number) =>
  `<div class="place" data-position="${position}"><div class="card"><i></i><i class="face"></i></div></div>`;
const PAGE = `<!doctype html><meta name="viewport" content="width=device-width"><style>${STYLE}</style>
  ${range(24).map(card).join('')}<script>${SCRIPT}</script>`;

/** The floor under a flip: 24 cards that turn by CSS, when a server that does nothing has answered. */
export function startBareTable() {
  const server = createServer(({ method }, response) =>
    response.setHeader('Content-Type', 'text/html').end(method === 'POST' ? '"A"' : PAGE),
  );
  untilDone({ stop: () => server.close().closeAllConnections() });
  return listen(server);
}
