import { render } from 'preact';
import { App } from './app.tsx';
import { EMBEDDED_ID, type Embedded } from './messages.ts';

const embedded: Embedded = JSON.parse(document.getElementById(EMBEDDED_ID)?.textContent ?? '');
const main = document.querySelector('main');
if (main) {
  main.replaceChildren();
  render(<App embedded={embedded} />, main);
}
