import { ENGLISH_ERRORS, KOREAN_ERRORS } from './error-messages.ts';

export type Language = 'en' | 'ko';
export type ErrorCode = keyof typeof ENGLISH_ERRORS;

/** What a message needs beyond its code, so that a client can say it in its own language. */
export interface ErrorDetail {
  letter?: string;
  /** Counted from 1. */
  position?: number;
  count?: number;
  field?: string;
  reason?: string;
}

export interface WireError {
  code: ErrorCode;
  message: string;
  detail?: ErrorDetail;
}

const TABLES = { en: ENGLISH_ERRORS, ko: KOREAN_ERRORS };

export function errorMessage(error: Omit<WireError, 'message'>, language: Language): string {
  const message = TABLES[language][error.code];
  if (typeof message === 'string') return message;
  return message(error.detail ?? {});
}

export function wireError(code: ErrorCode, detail?: ErrorDetail): WireError {
  return { code, message: errorMessage({ code, detail }, 'en'), detail };
}

/** A command that is turned down. It changes nothing, and its sender is told why. */
export class Refusal extends Error {
  constructor(readonly error: WireError) {
    super(error.message);
  }
}

export function refuse(code: ErrorCode, detail?: ErrorDetail): never {
  throw new Refusal(wireError(code, detail));
}
