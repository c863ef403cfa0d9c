import { ENGLISH_ERRORS } from '../../shared/error-messages.ts';
import { errorMessage, type Language, type WireError } from '../../shared/errors.ts';
import type { Input } from './input.ts';
import { MESSAGES, type Messages } from './messages.ts';
import { render, type Line } from './text.ts';

/** What the functions that compose lines know of the screen. */
export interface Look {
  readonly say: Messages;
  readonly colour: boolean;
}

/** The one way to standard output. */
export class Screen implements Look {
  readonly say: Messages;
  readonly colour: boolean;

  constructor(
    readonly language: Language,
    private readonly input?: Input,
  ) {
    this.say = MESSAGES[language];
    this.colour = Boolean(input?.interactive ?? process.stdout.isTTY) && process.stdout.hasColors();
  }

  print(...lines: Line[]): void {
    if (lines.length === 0) return;
    const text = lines.map((line) => `${render(line, this.colour).trimEnd()}\n`).join('');
    if (this.input) return this.input.writeAbove(text);
    process.stdout.write(text);
  }

  explain(error: WireError): string {
    // A newer server may have codes that this program has not heard of.
    if (!Object.hasOwn(ENGLISH_ERRORS, error.code)) return error.message;
    return errorMessage(error, this.language);
  }
}
