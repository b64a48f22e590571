// biome-ignore-all lint/security/noDangerouslySetInnerHtml: the page's own data, with every "<" escaped
import { jsonEscape } from '../formats/visible.ts';
import { htmlDocument } from '../report/html/document.tsx';
import { Provenance } from '../report/html/provenance.tsx';
import { Banner } from '../report/html/status.tsx';
import { STYLES } from '../report/html/styles.ts';
import { TOOL } from '../tool.ts';
import { EMBEDDED_ID, type Embedded } from './messages.ts';
import { PAGE_STYLES } from './styles.ts';

/** ASCII survives a host that announces the wrong character set. esbuild leaves the rest in regular expressions. */
const NOT_ASCII = /[\x7f-\uffff]/g;

/** The whole page, as the build writes it. Its script replaces the notice in `main`. */
export function pageHtml(script: string, embedded: Embedded, licences: string): string {
  if (/<!--|<\/script/i.test(script)) throw new Error("the page's script holds markup that would end it early");
  // A third run of 64 digits on the page could be mistaken for the fingerprint.
  const rules = { version: embedded.rules.version, digest: embedded.rules.digest.slice(0, 12) };
  const data = escaped(escaped(JSON.stringify(embedded), NOT_ASCII), /</g);
  const html = htmlDocument(
    { title: 'Check a skill', styles: STYLES + PAGE_STYLES, script: escaped(script, NOT_ASCII), hasWorkers: true },
    <>
      <header>
        <p class="brand">skillwax</p>
        <h1>Check a skill before you use it</h1>
        <p class="soft">See what is in it, who signed it and whether it has changed. Your files stay on this device.</p>
      </header>
      <main>
        <Banner standing="neutral">
          <p class="headline">The check has not started</p>
          <p>If this notice stays, turn on JavaScript, or save this page and open it in an up-to-date browser.</p>
        </Banner>
      </main>
      <footer>
        <p>
          A check in your browser informs you alone. It is no substitute for a marketplace's own gate, and it is only as
          honest as the place where you got this page.
        </p>
        <Provenance tool={TOOL} rules={rules} />
        <details class="fold">
          <summary>Licences of the libraries in this page</summary>
          <pre>{licences.replaceAll('\r', '')}</pre>
        </details>
      </footer>
      <script type="application/json" id={EMBEDDED_ID} dangerouslySetInnerHTML={{ __html: data }} />
    </>,
  );
  return html.replace(/\P{ASCII}/gu, (character) => `&#${character.codePointAt(0)};`);
}

function escaped(source: string, units: RegExp): string {
  return source.replace(units, jsonEscape);
}
