/** Why the game cannot go on, in one line of the player's language. */
export class Fault extends Error {}
