/** Text made to send each rule down its slowest path: a start, then one piece repeated. */
export const HOSTILE: Record<string, [start: string, piece: string]> = {
  'one letter': ['', 'a'],
  'spaces after a name': ['password', ' '],
  'names without end': ['', 'token'],
  'names with no value': ['', 'token=token,'],
  'rejected values': ['', 'sig=aa.'],
  'secrets back to back': ['', 'password=hunter2 '],
  'open quotes': ['', 'secret:"${'],
  backslashes: ['password=a1', '\\'],
  'addresses with no host': ['', 'https://a:b'],
  'at signs': ['', 'a:b@a.b:'],
  'vendor prefixes': ['', 'sk-ghp_xoxb-'],
  'short vendor words': ['', 'ghp_aaaaaaaaaaaaaaaaaaaa '],
  'JWT headers': ['', 'eyJ-'],
  'key headers': ['', `-----BEGIN PRIVATE ${'KEY'}-----\n`],
  'key footers': ['', `${'A'.repeat(64)}\n-----END PRIVATE ${'KEY'}-----\n`],
  'a repeated secret': ['password=hunter2 ', 'hunter2 '],
  'colour codes': ['', 'pass\x1b[31mword=\x1b[0m'],
  'one long command': ['', 'curl -u a '],
  'header names': ['', 'Authorization: Bearer cookie: a='],
  'pipes to sudo': ['', 'echo a | sudo -S '],
  'secrets on short lines': ['', 'pw=a1\n\n'],
  'tokens back to back': ['', `AKIA${'7Q'.repeat(8)} `],
  'rejected values, too few to be crowded': ['', `sig=${'aa.'.repeat(33)}`],
  'secrets, too few to be crowded': ['', `password=hunter2 ${'hunter2 '.repeat(11)}\n`],
  'commands, too few to be crowded': ['', `curl ${'-u a '.repeat(50)}\n`],
  'one long curl': ['curl ', '-u a '],
  'YAML blocks': ['', 'secret: |\n  '],
};

export function hostileText([start, piece]: [string, string], length: number): string {
  // By way of bytes, so that the first search doesn't pay for joining the pieces.
  return Buffer.from(start + piece.repeat(Math.ceil(length / piece.length))).toString();
}
