/** 128 bits keep refs apart, and each ref is stored several times. */
export function shorten(digest: string): string {
  return digest.slice(0, 32);
}
