import { lengthOf } from '../../shared/alphabet.ts';
import { refuse } from '../../shared/errors.ts';
import type { LanguageInfo } from '../../shared/languages.ts';
import type { Lexicon } from '../words/lexicon.ts';
import { extraLettersOf, type OwnWord } from '../words/own-list.ts';
import type { Word } from '../words/word-pool.ts';
import { draw, type Random } from './draw.ts';
import type { Spelt } from './rules.ts';

/** A language's words, as they are dealt from. */
export interface Deck {
  lexicon: Lexicon;
  random: Random;
  /** The word of each date that a player is on, which is never dealt at random. */
  reserved?: readonly (Word | undefined)[];
  /** What the room and the starter have lately been dealt, each oldest first. */
  recent?: readonly (readonly Word[])[];
  /** Each word's secret place for the day, from 0 to 1. The upper half is held back too. */
  placeOf(word: Word): number;
}

/** A room's own list, as it is dealt from. */
export interface ListDeck {
  name: string;
  words: readonly OwnWord[];
  random: Random;
  languageInfo(code: string): LanguageInfo;
}

/** Above the 200 that are promised, as a match that is ended early leaves some unseen. */
export const RECENT_WORDS = 250;
/** Enough that the lower half always holds a whole game's words. */
const SAMPLE_SIZE = 200;

/**
 * If only today's word were held back, dealing all the others would show which it is. Words from
 * the upper half are dealt only to make up `least`.
 */
export function drawUnreserved(
  list: readonly Word[],
  count: number,
  deck: Deck,
  least = count,
): Word[] {
  const sample = draw(freshWords(list, least, deck), SAMPLE_SIZE, deck.random);
  const dealable = withPlaces(sample, Math.max(count, least), deck)
    .sort((a, b) => a.place - b.place)
    .filter(({ place }, index) => place < 0.5 || index < least);
  return draw(dealable, count, deck.random).map(({ word }) => word);
}

/** Each place costs a hash, so this stops once it has so many words of the lower half. */
function withPlaces(sample: Word[], wanted: number, deck: Deck): { word: Word; place: number }[] {
  const placed = [];
  for (const word of sample.filter((each) => !deck.reserved?.includes(each))) {
    const place = deck.placeOf(word);
    placed.push({ word, place });
    if (place < 0.5 && --wanted === 0) break;
  }
  return placed;
}

/** A quarter of a short list is avoided, as half is held back. Too few left, and none is. */
function freshWords(list: readonly Word[], least: number, deck: Deck): readonly Word[] {
  const gap = Math.ceil(list.length / 4);
  const avoided = new Set(
    [deck.reserved, ...(deck.recent ?? []).map((words) => words.slice(-gap))].flat(),
  );
  const fresh = list.filter((word) => !avoided.has(word));
  if (fresh.length < least) return list;
  return fresh;
}

export function drawListed(deck: ListDeck, count: number, length?: number): OwnWord[] {
  const fitting = deck.words.filter(({ tiles }) => !length || lengthOf(tiles) === length);
  return draw(fitting, count, deck.random);
}

/** A run has one keyboard, so its words are in the language of its first. */
export function drawListedRun(
  deck: ListDeck,
  count: number,
  length?: number,
): [OwnWord, ...OwnWord[]] {
  const [first = refuse('too_few_words'), ...rest] = drawListed(deck, deck.words.length, length);
  return [first, ...rest.filter(({ language }) => language === first.language).slice(0, count - 1)];
}

export function speltAs({ language }: OwnWord, deck: ListDeck): Spelt {
  return { language, extraLetters: extraLettersOf(deck.words, deck.languageInfo(language)) };
}
