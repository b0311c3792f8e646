import { globSync, rmSync } from 'node:fs';
import { build } from 'astro';
import { messageOf } from '../../sandbox/input-error.ts';
import { contentProblems } from '../../src/content/content-problems.ts';
import { overspentBudgets } from './budgets.ts';
import { bundleCli } from './bundle-cli.ts';
import { bundlePlayer } from './bundle-player.ts';
import { brokenLinks } from './check-links.ts';
import { compress } from './compress.ts';
import { preloadModules } from './preload-modules.ts';
import { publishModel } from './public-model.ts';
import { writeSearchIndex } from './search-index.ts';
import { writeServiceWorker } from './service-worker.ts';
import { fingerprintSources, stampBuild } from './stamp.ts';

async function tryToPublishModel(): Promise<boolean> {
  try {
    await publishModel();
    return true;
  } catch (error) {
    if (!process.argv.includes('--encoder-optional')) throw error;
    console.error(
      `${messageOf(error)}\nBuilding without the encoder: selection results will be provisional.`,
    );
    return false;
  }
}

function stopOn(problems: string[]): void {
  if (problems.length > 0) throw new Error(problems.join('\n'));
}

async function buildEverything(): Promise<void> {
  const fingerprint = fingerprintSources();
  stopOn(contentProblems());
  for (const folder of ['build', 'public/model']) rmSync(folder, { recursive: true, force: true });
  const hasEncoder = await tryToPublishModel();
  // Astro warns that Shiki's inline styles break the security policy, though ours allows them.
  await build({ logLevel: 'error' });
  // The bundler emits its own copy of the ONNX runtime, but the encoder loads the one in model/.
  for (const path of globSync('dist/_astro/ort-*.wasm')) rmSync(path);
  preloadModules();
  await bundleCli();
  await writeSearchIndex();
  await bundlePlayer();
  await writeServiceWorker();
  await compress();
  stopOn([...brokenLinks(), ...overspentBudgets()]);
  // Without a stamp, the next start tries the encoder again.
  if (hasEncoder) stampBuild(fingerprint);
}

try {
  console.error('Building the site and the CLI…');
  await buildEverything();
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
