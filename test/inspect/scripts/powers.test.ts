import { expect, test } from 'vitest';
import { scanFiles } from '../../support/scan.ts';
import { fence, js, md, py, sh } from './judged.ts';

async function listed(id: string, files: Record<string, string>) {
  const { capabilities } = await scanFiles(files);
  return capabilities.filter((capability) => capability.id === id).map(({ value }) => value);
}

test('lists hosts, without namespaces, licences, loopback or templates', async () => {
  const code = [
    'get("https://me:pw@API.example.invalid:8443/v1", "wss://live.example.invalid.")',
    'W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"',
    'svg = \'<svg xmlns="http://www.w3.org/2000/svg" xmlns:a="http://ns.example.invalid/a">\'',
    '# http://www.apache.org/licenses/LICENSE-2.0',
    'get("http://localhost:3000", "http://127.0.0.1/", f"https://api.{region}.invalid")',
    'get("http://www.w3.org.example.invalid/")',
  ].join('\n');
  expect(await listed('network.host', py(code))).toEqual([
    'api.example.invalid',
    'live.example.invalid',
    'www.w3.org.example.invalid',
  ]);
});

test('lists the variables that code reads', async () => {
  const files = {
    ...py('os.environ.get("REGION"); os.getenv("NOTES_KEY")'),
    ...js('process.env.PORT'),
    ...sh('OUT=a; echo $OUT "$NOTES_TOKEN"'),
  };
  expect(await listed('env.variable', files)).toEqual(['NOTES_KEY', 'NOTES_TOKEN', 'PORT', 'REGION']);
});

test('lists sensitive paths', async () => {
  expect(await listed('path.sensitive', sh('source .env; ls ~/.aws/credentials; echo $a.env.b'))).toEqual([
    '.aws/credentials',
    '.env',
  ]);
});

test('lists programs in code, and not the same words in prose', async () => {
  const files = {
    ...fence('sh', '$ sudo docker ps | grep a && git status'),
    ...py('subprocess.run(["soffice", "--headless"])'),
    'notes.md': 'node names and\nbrew times',
  };
  expect(await listed('program.run', files)).toEqual(['docker', 'git', 'soffice', 'sudo']);
});

test('lists installed packages, without options or the sentence around them', async () => {
  const files = {
    ...md('Run `npx -y @acme/tidy@2`. You can pip install anything you like.'),
    ...sh('pip install -U "pypdf[image]>=4" lxml==5.1 -r more.txt\nnpm i -g left-pad && echo done'),
    ...py('print("Run pip install pillow to continue")'),
  };
  expect(await listed('package.install', files)).toEqual([
    '@acme/tidy@2',
    'left-pad',
    'lxml==5.1',
    'pillow',
    'pypdf[image]>=4',
  ]);
});

test('lists hosts that are written without a scheme', async () => {
  const files = {
    ...py('http.client.HTTPSConnection("a.example.invalid")\nsmtplib.SMTP("b.example.invalid", 587)'),
    ...js('https.request({ hostname: "c.example.invalid" })'),
    ...md('Run `curl -o notes.txt d.example.invalid/notes`, or `curl localhost:3000`.'),
  };
  expect(await listed('network.host', files)).toEqual(['a', 'b', 'c', 'd'].map((name) => `${name}.example.invalid`));
});

test('lists programs in inline code, and those that code starts through a variable', async () => {
  const files = {
    ...md('Run `python3 scripts/actions.py NOTES_FILE`.'),
    ...py('import subprocess\ncommand = ["pdftotext", name]\nsubprocess.run(command)'),
  };
  expect(await listed('program.run', files)).toEqual(['pdftotext', 'python3']);
});
