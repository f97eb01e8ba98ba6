import { createHash } from 'node:crypto';

export interface Message {
  role: 'user' | 'assistant';
  content: string;
}

const MESSAGE_LENGTH = 1024;

/** Messages of 1 KB, all different and the same in every run: words of two to nine letters. */
export function makeConversation(steps: number): Message[] {
  return Array.from({ length: steps }, (_, step) => {
    const bytes = createHash('shake256', { outputLength: MESSAGE_LENGTH })
      .update(String(step))
      .digest();
    let untilSpace = 5;
    const letters = bytes.map((byte) => {
      if (untilSpace-- > 0) return 97 + (byte % 26);
      untilSpace = 2 + (byte % 8);
      return 32;
    });
    return {
      role: step % 2 === 0 ? 'user' : 'assistant',
      content: Buffer.from(letters).toString(),
    };
  });
}
