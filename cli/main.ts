#!/usr/bin/env node
import { StartupError } from '../server/startup-error.ts';
import { serve } from './serve.ts';

try {
  await serve();
} catch (error) {
  if (!(error instanceof StartupError)) throw error;
  console.error(`wordrace: ${error.message}`);
  process.exit(1);
}
