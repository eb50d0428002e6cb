import react from '@vitejs/plugin-react';
import { cpSync } from 'node:fs';
import { resolve } from 'node:path';
import { availableParallelism } from 'node:os';
import { defineConfig, type Plugin } from 'vitest/config';
import { chunks } from './scripts/chunks.js';
import { helpPages } from './scripts/helpPages.js';
import {
  lightenThisProcess,
  LIGHTER_COLLECTOR,
  LIGHTER_COMMAND,
  LIGHTER_NODE,
} from './scripts/lighterTests.js';
import { olderBrowsers } from './scripts/olderBrowsers.js';
import { precompress } from './scripts/precompress.js';
import { slimming } from './scripts/slimming.js';
import { unusedModules } from './scripts/unusedModules.js';
import { serviceWorker } from './src/app/features/offline/vitePlugin.js';

/** Puts what pdf.js fetches at run time beside the built pages. In development it is read in place. */
const pdfAssets: Plugin = {
  name: 'pdf-assets',
  configureServer({ middlewares }) {
    middlewares.use((request, _, next) => {
      request.url = request.url?.replace(/^\/pdf\//, `/@fs/${resolve('node_modules/pdfjs-dist')}/`);
      next();
    });
  },
  writeBundle({ dir }) {
    for (const folder of ['cmaps', 'standard_fonts', 'wasm']) {
      const filter = (path: string) => !/\.wasm$|quickjs/i.test(path);
      cpSync(`node_modules/pdfjs-dist/${folder}`, `${dir}/pdf/${folder}`, { recursive: true, filter });
    }
  },
};

if (process.env.VITEST) lightenThisProcess();

const API = `http://127.0.0.1:${process.env.PORT ?? 3000}`;

export default defineConfig(({ isSsrBuild }) => ({
  root: process.env.VITEST || isSsrBuild ? '.' : 'src/app',
  plugins: isSsrBuild
    ? []
    : [react(), helpPages, unusedModules, olderBrowsers, pdfAssets, serviceWorker, precompress],
  ...slimming,
  build: isSsrBuild
    ? {
        outDir: 'dist/server',
        target: 'node20',
        sourcemap: true,
        rolldownOptions: {
          input: [
            'src/server/cli.ts',
            'src/server/features/backup/dailyWorker.ts',
            'src/server/features/forms/formWorker.ts',
            'src/server/features/imports/reading/fileWorker.ts',
          ],
        },
      }
    : // Nothing is inlined, since the Content-Security-Policy allows scripts and styles only from files.
      {
        outDir: '../../dist/public',
        emptyOutDir: true,
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 1200,
        rolldownOptions: { output: { codeSplitting: chunks } },
      },
  server: { host: '127.0.0.1', proxy: { '^/(api|oauth|validators)/': API } },
  test: {
    // One more than the cores, since a test spends part of its time waiting.
    maxWorkers: availableParallelism() + 1,
    execArgv: [...LIGHTER_NODE, ...LIGHTER_COLLECTOR],
    env: { COMMAND_NODE_FLAGS: LIGHTER_COMMAND },
    testTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          // Loading the code again for each file would take longer than most of these tests.
          isolate: false,
          include: ['src/**/*.test.ts', 'tests/{forms,browsers,docs,lint}/*.test.ts'],
        },
      },
      // These mock modules, so each file gets its own.
      { extends: true, test: { name: 'components', include: ['src/**/*.test.tsx'] } },
      {
        extends: true,
        test: {
          name: 'api',
          // Each file has a server and a database of its own. Loading the code again would only cost time.
          isolate: false,
          globalSetup: 'tests/support/buildServer.js',
          include: [`tests/{api,${process.env.TEST_DATABASE_URL ? 'postgres' : 'sqlite'}}/**/*.test.ts`],
          hookTimeout: 60_000,
        },
      },
    ],
  },
}));
