const AT_A_TIME = 8;

/**
 * Lets handshakes through a few at each turn of the event loop. After a restart everyone comes at
 * once, and taking them all would leave no time to finish with any before their deadlines.
 */
export class Turnstile {
  private readonly waiting: (() => void)[] = [];

  queue(admit: () => void): void {
    if (this.waiting.push(admit) === 1) setImmediate(() => this.turn());
  }

  private turn(): void {
    const admitted = this.waiting.splice(0, AT_A_TIME);
    if (this.waiting.length > 0) setImmediate(() => this.turn());
    for (const admit of admitted) admit();
  }
}
