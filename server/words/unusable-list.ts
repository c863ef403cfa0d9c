/** Why a word file is refused. The message continues a sentence that begins with the file's name. */
export class UnusableList extends Error {}
