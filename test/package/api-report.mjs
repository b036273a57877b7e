// Compares the built types with the reports in docs/api-report. `--update` rewrites the reports.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Extractor, ExtractorConfig } from '@microsoft/api-extractor';

const ENTRIES = { engine: 'dist/index.d.ts', solver: 'dist/solver.d.ts', bots: 'dist/bots.d.ts' };
const reportTempFolder = mkdtempSync(join(tmpdir(), 'api-report-'));
const silent = { default: { logLevel: 'none' } };

for (const [name, file] of Object.entries(ENTRIES)) {
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: resolve('package.json'),
    configObject: {
      projectFolder: resolve('.'),
      mainEntryPointFilePath: file,
      newlineKind: 'lf',
      compiler: { overrideTsconfig: { files: [file], compilerOptions: { module: 'node16', types: [] } } },
      apiReport: { enabled: true, reportFileName: name, reportFolder: 'docs/api-report', reportTempFolder },
      // Typedoc checks the comments.
      messages: { extractorMessageReporting: silent, tsdocMessageReporting: silent },
    },
  });
  if (!Extractor.invoke(config, { localBuild: process.argv.includes('--update') }).succeeded) {
    console.error(`The ${name} API differs from its report. If that is meant, run: npm run api -- --update`);
    process.exitCode = 1;
  }
}
rmSync(reportTempFolder, { recursive: true });
