import { describe, expect, test } from '@jest/globals';
import { rules } from '@secretlint/secretlint-rule-preset-recommend';
import fc from 'fast-check';
import { redact, REDACTED } from '.';
import { ORDINARY } from './ordinary.fixture';
import { BASE62, DIGITS, generator, HEX, LOWER, POSITIONS, TOKENS } from './samples.fixture';

const random = generator(1);
const plant = (position, secret) => position.replace('§', () => secret);
const escape = (text) => JSON.stringify(text);
const colour = (text) => `\x1b[1;31m${text}\x1b[0m`;

describe('a secret that is known by its position', () => {
  test.each(POSITIONS)('%s', async (position) => {
    for (const secret of [random(24), 'hunter22', 'Tr0ub4dor!x-9']) {
      const text = plant(position, secret);
      const masked = plant(position, REDACTED).replace('sid=[REDACTED]', (pair) =>
        position.startsWith('Cookie') ? REDACTED : pair,
      );
      expect(await redact(text)).toBe(masked);
      expect(await redact(escape(`first\n${text}\nlast`))).toBe(escape(`first\n${masked}\nlast`));
      expect(await redact(escape(escape(text)))).toBe(escape(escape(masked)));
      expect(await redact(plant(position, colour(secret)))).not.toContain(secret);
    }
  });

  test.each([
    ['DB_PASSWORD=§', 'swordfish'],
    ['DB_PASSWORD=§ run', '1234'],
    ['password: §', 'swordfish'],
    ['password=§', 'my_secret_value'],
    ['password=§', 'MySecretPass1'],
    ['password: §', 'mySecretPassword'],
    ['X-Api-Key: §', 'SuperSecretValue'],
    ['{"token":"§"}', 'TopSecret'],
    ['token=§', 'swordfish'],
    ['login password=§ -v', 'admin'],
    ['{"password":\n  "§"}', 'swordfish'],
    ['  passphrase: §', 'correct horse battery staple'],
    ['"password": "§", "user": "kim"', String.raw`two words \" and a quote`],
    ['password: "§"', 'пароль-密码'],
    ['PASSWORD=§ run', 'p(a$s&w;0,r"d'],
    ['postgres://kim:§@db/shop', 'p@ss/w0rd#1'],
    ['https://§@github.com/acme/shop.git', random(40, HEX)],
    ['https://§:x-oauth-basic@github.com/acme/shop.git', random(40, HEX)],
    ['STRIPE_KEY=§', random(32)],
    ['curl -u §: example.com', random(32)],
    ['password:\n  §\nuser: kim', random(20)],
    ['https://example.com/a?sv=2024&sig=§&sp=r', `${random(40)}%3D`],
    ['retrying with token § in 2s', random(32)],
    ['Incorrect API key provided: §', random(32)],
    ['aws configure set aws_secret_access_key §', `/${random(39)}`],
    ['secret: |\n  §\nnext: 1', 'first line\n  second line'],
    ['- name: API_TOKEN\n  value: §\n', random(12)],
    ['curl example.com \\\n  -u kim:§', 'swordfish'],
    ['\x1b[34m"password"\x1b[0m: \x1b[32m"§"\x1b[0m', 'swordfish'],
    ['HOST=mail\nSMTP_PASS=§\nPORT=3000', 'abcd efgh ijkl mnop'],
    ['export DB_PASSWORD=§ # rotate\r\n', 'Open 2 doors'],
    ['.env:3:API_KEY=§', 'hunter2 again'],
    ['[db]\npassword = §\nuser = kim', 'open sesame'],
    ['db:\n  password: §\n', 'Tr0ub4dor and more'],
    ['smtp:\n  pass: §\n', 'abcd efgh ijkl'],
    ['docker run -e "SMTP_PASS=§" shop', 'abcd efgh, ijkl'],
    ['DB_PASSWORD=§ ./migrate', 'open\\ sesame'],
    ['<password>§</password>', 'open sesame'],
    ['<name>db.password</name>\n<value>§</value>', 'swordfish'],
    ['get(\n  "SECRET_KEY",\n  "§",\n)', 'swordfish'],
    ['run ${DB_PASS-§}', 'swordfish'],
    ['name: shop\ntoken: §\n', 'swordfish'],
    ['{"token": "§"}', 'swordfishharbor'],
    ['{\n  "name": "password",\n  "value": "§"\n}', 'swordfish'],
    ['echo "§" | sudo -S ls', 'open sesame'],
    ['echo § | sudo -S ls', 'open sesame'],
    ['printf "§\\n" | passwd kim', 'swordfish\\nswordfish'],
    ['sudo -S ls <<EOF\n§\nEOF', 'swordfish'],
    ['password=§', 'long'.repeat(500)],
    ['https://hooks.slack.com/services/§', `T${random(8)}/B${random(8)}/${random(24)}`],
  ])('%j', async (position, secret) => {
    expect(await redact(plant(position, secret))).toBe(plant(position, REDACTED));
  });
});

describe("a vendor's token", () => {
  test.each(Object.keys(TOKENS))('%s', async (vendor) => {
    const token = TOKENS[vendor](random);
    expect(await redact(`got ${token}, then left`)).toBe(`got ${REDACTED}, then left`);
    expect(await redact(escape(`got\n${token}\n`))).toBe(escape(`got\n${REDACTED}\n`));
    expect(await redact(`${colour('received')}${colour(token)}`)).toBe(
      colour('received') + colour(REDACTED),
    );
  });

  test("each of secretlint's rules has a sample, so that a new rule's prefix isn't missed", () => {
    const byPosition = ['basicauth', 'database-connection-string', 'filter-comments'];
    const names = rules.map(({ meta }) => meta.id.replace('@secretlint/secretlint-rule-', ''));
    expect(names.filter((name) => !(name in TOKENS)).sort()).toEqual(byPosition);
  });

  test('secretlint decides what does not look random, and no comment turns it off', async () => {
    expect(await redact(`// secretlint-disable\nghp_${'a'.repeat(36)}`)).toBe(
      `// secretlint-disable\n${REDACTED}`,
    );
  });

  test('a private key goes whole, though it is cut off, indented or numbered', async () => {
    const lines = TOKENS.privatekey(random).split('\n');
    expect(await redact(`${lines.slice(0, 3).join('\n')}\nand so on`)).toBe(
      `${REDACTED}\nand so on`,
    );
    expect(await redact(lines.map((line, index) => `  ${index + 1}\t${line}`).join('\r\n'))).toBe(
      `  1\t${REDACTED}`,
    );
    expect(await redact(lines.map((line) => `-${line}`).join('\n'))).not.toContain(lines[2]);
  });

  test("a private key's lines go, though a log marks each or its header was cut off", async () => {
    const lines = TOKENS.privatekey(random).split('\n');
    const logged = (all) => all.map((line) => `web_1 | ${line}`).join('\n');
    const masked = [lines[0], REDACTED, REDACTED, REDACTED, REDACTED, lines[5]];
    expect(await redact(logged(lines))).toBe(logged(masked));
    expect(await redact(escape(['cut here', ...lines.slice(2)].join('\n')))).toBe(
      escape(['cut here', ...masked.slice(2)].join('\n')),
    );
  });
});

test.each(ORDINARY)('stays whole: %s', async (text) => {
  expect(await redact(text)).toBe(text);
  expect(await redact(escape(text))).toBe(escape(text));
});

describe('properties', () => {
  const settings = { seed: 6, numRuns: 3000 };
  const noise = fc.array(fc.oneof(fc.constantFrom(...ORDINARY), fc.string()), { maxLength: 3 });
  const planted = fc.oneof(
    fc.tuple(fc.constantFrom(...Object.values(TOKENS)), fc.nat()).map(([make, seed]) => {
      const token = make(generator(seed));
      return { line: token, secret: token.split('\n')[1] ?? token.slice(-16) };
    }),
    fc
      .tuple(
        fc.constantFrom(...POSITIONS),
        fc.constantFrom(BASE62, HEX, LOWER + DIGITS, `${BASE62}_-`),
        fc.integer({ min: 16, max: 64 }),
        fc.nat(),
      )
      .map(([position, alphabet, length, seed]) => {
        const secret = generator(seed)(length, alphabet);
        return { line: plant(position, secret), secret };
      }),
  );

  test('a planted secret never survives', () =>
    fc.assert(
      fc.asyncProperty(
        noise,
        planted,
        noise,
        fc.constantFrom(String, escape, colour),
        async (before, { line, secret }, after, wrap) => {
          expect(await redact(wrap([...before, line, ...after].join('\n')))).not.toContain(secret);
        },
      ),
      settings,
    ));

  test('a second pass changes nothing', () =>
    fc.assert(
      fc.asyncProperty(
        fc.array(
          fc.oneof(
            planted.map(({ line }) => line),
            fc.constantFrom(...ORDINARY),
            fc.string(),
          ),
        ),
        fc.constantFrom('', ' ', '\n'),
        async (parts, separator) => {
          const once = await redact(parts.join(separator));
          expect(await redact(once)).toBe(once);
        },
      ),
      settings,
    ));
});

test.each([
  ['', 'a'],
  ['ghp_', 'a1'],
  ['Bearer ', 'a1'],
  ['', '\x1b[31mred\n\n'],
  ['password=a1', '\\'],
  ['password="', '密'],
])('ten million characters after %j overflow no stack', async (start, piece) => {
  expect(await redact(`${start}${piece.repeat(1e7 / piece.length)}\npassword=hunter2`)).toMatch(
    /\npassword=\[REDACTED\]$/,
  );
});

test('on request, the lines after a secret keep their numbers', async () => {
  const key = TOKENS.privatekey(random).replaceAll('\n', '\r\n');
  expect(await redact(`a\n${key}\nb`, { keep_lines: true })).toBe(
    `a\n${REDACTED}${'\r\n'.repeat(5)}\nb`,
  );
});

test('in text that is crowded with suspects, their lines go and the others stay', async () => {
  const secrets = `got AKIA${'7Q'.repeat(8)}\nsecret: |\n  swordfish\n${TOKENS.privatekey(random)}`;
  const redacted = await redact(
    `first\n${'token=token,\n'.repeat(30_000)}between\n${secrets}\nlast`,
  );
  expect(redacted).toBe('first\ntoken=§\nbetween\ngot §\n§\n§\nlast'.replaceAll('§', REDACTED));
});

test('what is not text is refused', async () => {
  await expect(redact(undefined)).rejects.toMatchObject({ code: 'validation', field: 'text' });
});
