import type { FastifyReply } from 'fastify';

export class Html {
  constructor(readonly text: string) {}
}

type Part = string | Html | Html[];

/** Escapes every string put into it. */
export function html(strings: TemplateStringsArray, ...parts: Part[]): Html {
  return new Html(String.raw({ raw: strings }, ...parts.map(render)));
}

function render(part: Part): string {
  if (typeof part === 'string') return part.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  return [part]
    .flat()
    .map(({ text }) => text)
    .join('');
}

export const BRANDS = {
  alipay: { title: '支付宝沙箱 · Alipay sandbox', colour: '#1264d8' },
  wechat: { title: '微信沙箱 · WeChat sandbox', colour: '#07823f' },
  sms: { title: '短信沙箱 · SMS sandbox', colour: '#4b3fd1' },
};

const STYLE = `
  * { box-sizing: border-box }
  body { margin: 0; background: #f3f4f7; color: #1b1d24; font: 16px/1.5 system-ui, sans-serif; overflow-wrap: anywhere }
  h1 { margin: 0; padding: 16px; background: var(--brand); color: #fff; font-size: 17px; text-align: center }
  aside { padding: 10px 16px; background: #fff4d6; color: #664700; font-size: 14px; text-align: center }
  main { max-width: 440px; margin: auto; padding: 16px }
  section { margin-bottom: 12px; padding: 20px; border-radius: 14px; background: #fff; text-align: center }
  p { margin: 4px 0 }
  strong { display: block; font-size: 38px; font-variant-numeric: tabular-nums }
  small { display: block; color: #626775 }
  button, input, a { display: block; width: 100%; margin-top: 10px; padding: 13px; border: 1px solid #d3d6de;
    border-radius: 12px; background: #fff; color: inherit; font: inherit; text-align: center; text-decoration: none }
  button { cursor: pointer }
  .primary { border-color: var(--brand); background: var(--brand); color: #fff; font-weight: 600 }
  [role='alert'] { color: #b3261e }`;

export function sendPage(reply: FastifyReply, brand: keyof typeof BRANDS, content: Html): FastifyReply {
  const { title, colour } = BRANDS[brand];
  const style = new Html(`<style>:root { --brand: ${colour} }${STYLE}</style>`);
  const page = html`<!doctype html>
    <html lang="zh-CN">
      <head>
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <link rel="icon" href="data:," />
        <title>${title}</title>
        ${style}
      </head>
      <body>
        <h1>${title}</h1>
        <aside>
          模拟环境：不会扣款，也不会发送真实消息。<br />A simulation: no real money moves, no real message is sent.
        </aside>
        <main>${content}</main>
      </body>
    </html>`;
  return reply.type('text/html; charset=utf-8').header('cache-control', 'no-store').send(page.text);
}

/** A refusal worded for the person at the screen, as "中文 · English". */
export class Refused extends Error {
  readonly statusCode = 409;
}

export function alert(message: string): Html {
  return html`<section role="alert">${message.split(' · ').map((line) => html`<p>${line}</p>`)}</section>`;
}
