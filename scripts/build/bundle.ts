import { chmodSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import { build, type Plugin } from 'rolldown';
import { chunkNamer } from './chunks.ts';

/** yaml's build for Node reads the environment at every token, and prints to stdout if it finds LOG_STREAM there. */
export const ALIASES = { yaml: resolve('node_modules/yaml/browser/index.js') };
/** Large, and used only for a second read. Left out, they keep their makers' own layout and need no entry in the self allowlist. */
const LOADED_AS_INSTALLED = ['@anthropic-ai/sdk', 'openai', '@pydantic/genai-prices'];
const LAUNCHERS = { 'dist/cli.js': 'src/cli/launch.ts', 'dist/scan-thread.js': 'src/node/threads/launch-thread.ts' };

/** Commander loads `child_process`, and with it the network modules, for subcommands that are programs. We have none. */
const LAZY_SPAWN: Plugin = {
  name: 'lazy-spawn',
  transform: {
    filter: { id: /commander[\\/]lib[\\/]command\.js$/ },
    handler: (code) =>
      code.replace(
        "const childProcess = require('node:child_process');",
        "const childProcess = { get spawn() { return require('node:child_process').spawn; } };",
      ),
  },
};

/**
 * The command, the library and each `src/workers/NAME.ts` as `dist/NAME.js`, sharing lazily loaded chunks.
 * They are CommonJS, which Node loads several times faster than ES modules. Returns the files that went in.
 */
export async function bundleNode(): Promise<string[]> {
  const workers = readdirSync('src/workers').map((file) => [basename(file, '.ts'), `src/workers/${file}`]);
  const { output } = await build({
    input: {
      command: 'src/cli/start.ts',
      library: 'src/index.ts',
      // Verifying is synchronous, so it requires this file by name when it first meets a certificate.
      x509: 'src/node/keys/x509-extensions.ts',
      ...Object.fromEntries(workers),
    },
    platform: 'node',
    preserveEntrySignatures: 'allow-extension',
    plugins: [LAZY_SPAWN],
    external: LOADED_AS_INSTALLED,
    resolve: { mainFields: ['module', 'main'], alias: ALIASES },
    transform: { target: 'node20.19' },
    logLevel: 'silent',
    output: {
      dir: 'dist',
      format: 'cjs',
      strict: true,
      charset: 'ascii',
      chunkFileNames: 'chunks/[name]-[hash].js',
      codeSplitting: { includeDependenciesRecursively: false, groups: [{ name: chunkNamer() }] },
      dynamicImportInCjs: false,
      // Chunks export through getters, which hot loops pay for at every call. No export is ever reassigned.
      footer: ({ isEntry }) => (isEntry ? '' : 'module.exports = { ...exports };'),
      minify: true,
      comments: false,
    },
  });
  // Each by itself, since they load the chunks and can share none.
  for (const [file, input] of Object.entries(LAUNCHERS)) {
    await build({
      input,
      platform: 'node',
      logLevel: 'silent',
      output: { file, format: 'cjs', strict: true, comments: false },
    });
  }
  const chunks = output.filter((file) => file.type === 'chunk');
  const exported = chunks.find(({ fileName }) => fileName === 'library.js')?.exports ?? [];
  writeFileSync('dist/package.json', '{ "type": "commonjs" }\n');
  writeFileSync(
    'dist/index.mjs',
    `import library from './library.js';\nexport const { ${exported.join(', ')} } = library;\n`,
  );
  chmodSync('dist/cli.js', 0o755);
  return chunks.flatMap(({ moduleIds }) => moduleIds);
}
