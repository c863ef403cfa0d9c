import { cuss } from 'cuss';
import type { PartOfSpeech, Sense } from './wordnet.ts';

const PARTS_IN_ORDER: readonly PartOfSpeech[] = ['noun', 'adj', 'verb', 'adv'];
const RUDE_USAGE = ['disparagement', 'obscenity', 'ethnic_slur', 'street_name'];
const RUDE_GLOSS = new RegExp(
  [
    'offensive (term|name|word)|derogatory|disparaging (term|name)|pejorative|ethnic slur',
    'vulgar (slang|term)|obscene|street names?|\\bsexual(?! (fusion|reproduction)|ly mature)|\\bsexy|\\bsex (organ|act|appeal)|have sex',
    'homosexual|prostitut|genital|penis|vagina|copulat|erotic|promiscu|effeminate|retard(ed|ation)|negro|eskimo|mentally irregular',
    '\\b(whore|slut|pimp|fuck|sodomy)|dismissive term',
    '(unattractive|ugly|unpleasant|immoral|attractive)\\b.* (woman|girl)',
  ].join('|'),
  'i',
);

/** The most used of the inoffensive senses. */
export function bestSense(senses: readonly Sense[]): Sense | undefined {
  return senses.filter(isPolite).sort(byPreference)[0];
}

function isPolite({ usage, gloss, synonyms }: Sense): boolean {
  const [definition = ''] = gloss.split('"');
  if (usage.some((label) => RUDE_USAGE.includes(label)) || RUDE_GLOSS.test(definition))
    return false;
  return synonyms.filter((synonym) => cuss[synonym] === 2).length < 2;
}

/** Most senses were never counted. Of those, an otter is the animal and a pecan the nut. */
function byPreference(a: Sense, b: Sense): number {
  return (
    b.uses - a.uses ||
    Number(b.isAnimal) - Number(a.isAnimal) ||
    Number(b.isFood) - Number(a.isFood) ||
    a.rank - b.rank ||
    PARTS_IN_ORDER.indexOf(a.partOfSpeech) - PARTS_IN_ORDER.indexOf(b.partOfSpeech)
  );
}
