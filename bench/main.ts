import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { drawChart } from './chart.ts';
import { describeMachine, pinGenerator } from './machine.ts';
import { projectPath } from './paths.ts';
import { FLAGS_HELP, planFor, readArguments, type Flags, type Plan } from './plan.ts';
import { progress, reportOf, type Result } from './report.ts';
import { chooseScenarios, SCENARIOS, type Scenario } from './scenarios/scenarios.ts';
import { Wordrace } from './servers/wordrace.ts';
import { deadline } from './waiting.ts';

const CHART = projectPath('docs', 'benchmark.svg');
const CHARTED = ['peak', 'paced'];
const results: Result[] = [];

function help(): string {
  const scenarios = SCENARIOS.map(({ name, about }) => `  ${name.padEnd(19)}${about}`);
  return ['npm run bench -- [all | SCENARIO…] [FLAG…]', '', ...scenarios, FLAGS_HELP].join('\n');
}

function versionOf(folder: string): string {
  const manifest = readFileSync(projectPath(folder, 'package.json'), 'utf8');
  return (JSON.parse(manifest) as { version: string }).version;
}

async function describeSoftware(plan: Plan): Promise<string> {
  const server = await Wordrace.start(plan);
  const { redis } = await server.probe();
  await server.stop();
  return [
    `Node ${process.versions.node}`,
    `Redis ${redis.version} with appendfsync ${plan.appendfsync}`,
    `Socket.IO ${versionOf('node_modules/socket.io')}`,
    `Colyseus ${versionOf('bench/node_modules/@colyseus/core')}.`,
  ].join(', ');
}

function run({ name, about, run }: Scenario, plan: Plan): Promise<Result> {
  progress(`${name}: ${about}`);
  // Several times what any scenario needs: only a hang gets this far.
  const seconds = 300 + plan.churnSeconds + plan.repeats * (60 + 6 * plan.seconds);
  return deadline(seconds, `The ${name} scenario did not finish`, run(plan));
}

async function profile(scenario: Scenario, plan: Plan): Promise<Result> {
  const profileFolder = projectPath('bench', 'profiles', scenario.name);
  rmSync(profileFolder, { recursive: true, force: true });
  mkdirSync(profileFolder, { recursive: true });
  const result = await run(scenario, { ...plan, profileFolder });
  for (const file of readdirSync(profileFolder))
    progress(`  profile: ${join(profileFolder, file)}`);
  return result;
}

function runnerFor(flags: Flags): typeof run {
  if (flags.profile) return profile;
  return run;
}

function requireChartable({ tiny, profile }: Flags, scenarios: Scenario[]): void {
  if (tiny || profile) throw new Error('--chart needs true figures: drop --tiny and --profile');
  if (CHARTED.every((needed) => scenarios.some(({ name }) => name === needed))) return;
  throw new Error(`--chart needs the scenarios ${CHARTED.join(' and ')}`);
}

function writeChart({ repeats }: Plan): void {
  writeFileSync(
    CHART,
    drawChart(
      results.flatMap(({ panels = [] }) => panels),
      repeats,
    ),
  );
  progress(`Wrote ${CHART}`);
}

async function introduce(flags: Flags, plan: Plan): Promise<void> {
  console.log(`${describeMachine()}\n${await describeSoftware(plan)}\n`);
  if (flags.tiny) console.log('A tiny run checks the benchmark. Its figures mean nothing.\n');
  if (flags.profile) console.log('The profiler slows Wordrace, and not its peers.\n');
}

/** A missed target is a result. Only a lost, refused or undelivered guess, or a crash, fails. */
async function main(): Promise<void> {
  const { flags, names } = readArguments();
  if (flags.help) return console.log(help());
  const [plan, scenarios] = [planFor(flags), chooseScenarios(names, flags.tiny)];
  if (flags.chart) requireChartable(flags, scenarios);
  pinGenerator();
  await introduce(flags, plan);
  for (const scenario of scenarios) results.push(await runnerFor(flags)(scenario, plan));
  if (flags.chart) writeChart(plan);
  progress('Done');
  console.log(reportOf(results));
}

/** What was measured so far is kept. Servers and their folders are removed on exit. */
function abort(reason: string, exitCode: number): never {
  if (results.length > 0) console.log(reportOf(results));
  console.error(`\nThe benchmark stopped: ${reason}`);
  process.exit(exitCode);
}

process.on('uncaughtException', (error) => abort(error.message, 1));
for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => abort(signal, 130));
await main().catch((error: Error) => abort(error.message, 1));
