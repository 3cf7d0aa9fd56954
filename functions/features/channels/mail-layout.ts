import { html } from 'hono/html';
import type { Language } from '../../../shared/kernel/languages';
import type { Mail } from '../../platform/senders/mailer';

export interface Content {
  language: Language;
  title: string;
  lines: readonly string[];
  button: string;
  link: string;
  code?: { label: string; value: string };
  footnote: string;
  stop?: { label: string; link: string };
}

// Mail programs drop style sheets, so every style is on its element.
const STYLE = {
  page: 'margin:0;padding:24px 12px;background:#fbf3e4;color:#2b2118;font:22px/1.45 Arial,Helvetica,sans-serif',
  card: 'max-width:520px;margin:0 auto;padding:28px 24px;background:#ffffff;border-radius:20px;overflow-wrap:anywhere',
  brand: 'margin:0 0 8px;color:#14635c;font-size:20px;font-weight:bold',
  title: 'margin:0 0 16px;font-size:32px;line-height:1.2',
  line: 'margin:0 0 12px',
  action: 'margin:28px 0',
  button:
    'display:block;padding:22px 16px;background:#14635c;color:#ffffff;border-radius:16px;font-size:28px;font-weight:bold;text-align:center;text-decoration:none',
  code: 'margin:0 0 28px;font:bold 32px monospace;text-align:center',
  small: 'margin:12px 0 0;color:#5a4d40;font-size:18px',
};

export function layOut(content: Content): Pick<Mail, 'subject' | 'text' | 'html'> {
  const { language, title, lines, button, link, code, footnote, stop } = content;
  const paragraphs = [
    title,
    lines.join('\n'),
    `${button}\n${link}`,
    code && `${code.label}\n${code.value}`,
    footnote,
    stop && `${stop.label}\n${stop.link}`,
  ];
  // The tag escapes every value that is put into it.
  const page = html`<!doctype html>
    <html lang="${language}">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
      </head>
      <body style="${STYLE.page}">
        <main style="display:block;${STYLE.card}">
          <p style="${STYLE.brand}">Magpie</p>
          <h1 style="${STYLE.title}">${title}</h1>
          ${lines.map((line) => html`<p style="${STYLE.line}">${line}</p>`)}
          <p style="${STYLE.action}"><a href="${link}" style="${STYLE.button}">${button}</a></p>
          ${
            code &&
            html`<p style="${STYLE.line}">${code.label}</p>
              <p style="${STYLE.code}">${code.value}</p>`
          }
          <p style="${STYLE.small}">${footnote}</p>
          ${
            stop &&
            html`<p style="${STYLE.small}">
              <a href="${stop.link}" style="color:inherit">${stop.label}</a>
            </p>`
          }
        </main>
      </body>
    </html>`;
  return { subject: title, text: paragraphs.filter(Boolean).join('\n\n'), html: String(page) };
}
