import { hash } from 'node:crypto';

export function sha256(text: string): string {
  return hash('sha256', text);
}

/** 128 bits keep refs apart, and each ref is stored several times. */
export function shorten(digest: string): string {
  return digest.slice(0, 32);
}
