import { expect, test } from '@jest/globals';
import { redactJson, REDACTED } from '..';

const printed = async (command, output) => (await redactJson({ command, output })).output;

test.each([
  ['printenv DB_PASSWORD', '§\n'],
  ['cd api && source .env && echo "$STRIPE_SECRET_KEY"', '§\r\n'],
  ['printf "%s\\n" "${API_TOKEN}"', '§'],
  ['echo "key is $API_KEY"; npm test', 'key is §\n12 passed'],
  ['docker compose exec db printenv POSTGRES_PASSWORD', '\x1b[1m§\x1b[0m'],
  ["docker exec db sh -c 'echo $POSTGRES_PASSWORD'", '§'],
  ['node -p process.env.NPM_TOKEN', '§'],
  [`python3 -c "import os; print(os.environ['API_KEY'])"`, '§'],
  ['grep ^DB_PASSWORD= .env | cut -d= -f2', '§'],
  ['jq -r .db.password config.json', '§'],
  ['terraform output -raw db_password', '§'],
  ['heroku config:get SECRET_KEY -a shop', '§'],
  ['aws configure get aws_secret_access_key', '§'],
  ['cat /run/secrets/db', '§'],
  ['cat ~/.vault-token', '§'],
  ['cat passwords.txt', '§'],
  ['aws --profile a ssm get-parameter --name /shop/db --with-decryption --output text', '§'],
  [
    'aws secretsmanager get-secret-value \\\n  --secret-id shop',
    '{\n  "Name": "shop",\n  "SecretString": "§",\n  "VersionId": "7"\n}',
  ],
  ['gcloud secrets versions access latest --secret=db', '§'],
  ['az keyvault secret show -n db --vault-name shop --query value -o tsv', '§'],
  ['vault kv get -field=login secret/shop', '§'],
  ['vault kv get secret/shop', '---      -----\nlogin    §'],
  ["kubectl -n shop get secret db -o jsonpath='{.data.login}' | base64 -d", '§'],
  ['kubectl get secret db -o yaml', 'data:\n  login: §\nkind: Secret\nmetadata:\n  name: db'],
  ['op read op://shop/db/login 2>&1', '§'],
  ['AWS_PROFILE=shop aws ecr get-login-password', '§'],
  ['bash -lc "echo $SECRET_KEY"', '§'],
  ['cat "$DB_PASSWORD_FILE"', '§'],
  ['pass shop/db', '§'],
  ['chamber read shop db -q', '§'],
  ['echo %DB_PASSWORD%', '§'],
  ['$env:DB_PASSWORD', '§'],
  ['printenv DB_PASSWORD; npm test', '§\n12 passed'],
  ['npm test && echo $DB_PASSWORD', '12 passed\n§\n'],
  ['echo $(gh auth token)', '§'],
  ['sops -d .env', 'LOGIN=§'],
  ['security find-generic-password -s shop -w', '§'],
  [['sh', '-c', 'printenv DB_PASSWORD'], '§'],
])('what %j prints is a secret', async (command, output) => {
  for (const secret of ['swordfish', 'open sesame, 2', '$swordfish'])
    expect(await printed(command, output.replace('§', secret))).toBe(output.replace('§', REDACTED));
});

test("among other commands' output, a word alone on its line goes, with its repeats", async () => {
  expect(await printed('printenv API_KEY; ./login', 'swordfish\nrefused swordfish twice')).toBe(
    `${REDACTED}\nrefused ${REDACTED} twice`,
  );
});

test.each([
  ['printenv NODE_ENV PWD', 'production'],
  ['echo ${#API_KEY} ${API_KEY:+present}', '32 present'],
  ['echo $API_KEY | wc -c', '1234567'],
  ['echo "$NPM_TOKEN" > .token; ls', 'package.json'],
  ['curl -H "Key: $(gh auth token)" example.com', 'welcome'],
  ['echo "run op read or vault read"', 'run op read or vault read'],
  ['git commit -m "use vault read for keys"', '1 file changed'],
  ['grep -rn "printenv API_KEY" docs', 'docs/a.md: see above'],
  ['kubectl get secrets', 'db   Opaque   1'],
  ['cat src/token.ts', 'export {};'],
  ['vault read secret/shop', 'No value found at secret/shop'],
  ['op read op://shop/db/login', 'bash: op: command not found'],
  ['aws secretsmanager get-secret-value', 'An error occurred (AccessDeniedException)'],
])('what %j prints stays', async (command, output) => {
  expect(await printed(command, output)).toBe(output);
});
