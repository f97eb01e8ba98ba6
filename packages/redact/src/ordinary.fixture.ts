/** Text that only resembles a secret. */
export const ORDINARY = String.raw`
SyntaxError: Unexpected token '}' at position 14
syntax error near unexpected token: newline
Unexpected token: punc123
lexer: token=NEWLINE, then token=name
max_tokens=4096 --max-tokens 512 MAX_TOKENS=8000
{"input_tokens": 1200, "token_count": 7, "token_type": "bearer", "eos_token": "</s>"}
tokenizer=cl100k_base --tokenizer gpt2
commit 9fceb02d0ae598e95dc970b74767f19372d61af8
sha256:e3b0c44298fc1c149afbf4c8996fb92427ae41e4649b934ca495991b7852b855
"integrity": "sha512-q2Vx7Lm0PzK9aT4wYb8NcR1dFh6JsU3eGi5oXk=="
session_id=0b9c1d7e-55a1-4c0e-9a77-3f2d8e6b4c10 plan 01JA2B3C4D5E6F7G8H9J0K1M2N
toolu_01Hq7Zk3Lw9Xp2Rv5Nb8Tc4M call_Zk3Lw9Xp2Rv5Nb8Tc4MHq7
{"key": "user:1042", "cache_key": "a81f09c3d2e47b65", "primary_key": "id2"}
KeyError: 'password'
Invalid password: must have 8 characters
error: password authentication failed for user "kim"
Enter password: 
password = input("Password: ")
print("token=" + token + " ok")
def login(user: str, password: str, token: Optional[str] = None):
  password: string;
function check(token: Token, password: string): boolean;
def open(self, name, pwd=None):
{"api_key":null,"region":null,"FAIL_TO_PASS":"[]"}
secret = keypair[:32]
Token: '#d8dee9', scope secret:read
authenticate(username=username, password=password)
self.api_key = api_key
connect(address, authkey=authkey)
auth = (unquote(url.username), unquote(url.password))
credentials = '{0}:{1}'.format(user, passwd)
Pass the --user and --password options
Authorization: OAuth realm="shop"
api_key = os.environ["API_KEY"]
const token = await getToken();
token = tokens[0]
secret: process.env.SESSION_SECRET,
if password is None:\n    return
if (token === other) return;
:param password: the password to check
API_KEY = "api_key"
"password": "Enter your password"
export API_KEY=$OTHER_KEY TOKEN="$(cat token.txt)"
token: ${'$'}{{ secrets.GITHUB_TOKEN }}
curl -H "Authorization: Bearer $TOKEN" -u "$USER:$PASS" example.com
  --token <token>    the token to use
  --password TEXT
The --token flag is required; pass --password or --api-key to log in
docker login --password-stdin example.com
tool --password-file /run/secrets/db --token-url https://example.com/oauth2
private_key: ./certs/key.pem
PWD=/srv/shop OLDPWD=/tmp/a1B2c3D4
--- PASS: TestLogin2 (0.00s)
tests/test_auth.py::test_token PASSED
src/auth/token.ts:12:5 - error TS2304
docker run -u 1000:1000 -p 8080:80 --user node:node shop
git push -u origin fix1:main
mkdir -p build && ssh -p 2222 kim@host && mysql -p shop
date -u +%H:%M:%S
git@github.com:acme/shop.git ssh://git@example.com:22/shop.git
http://localhost:4873/@acme/shop https://example.com:8443/a?email=kim@example.com
docker pull shop:1.2@sha256:e3b0c44298fc1c149afbf4c8996fb924
npm_config_update_notifier=false sk-learn-is-not-the-package-name hf_hub_download_with_retries
Bearer authentication is required
WWW-Authenticate: Bearer realm="api", error="invalid_token"
Use a Bearer token/key, or Bearer tokens.
Authorization: required
Please set API_KEY before running
const STORAGE_KEY = 'shop:theme2';
S3_KEY=reports/2024/a.csv CACHE_KEY=build-v2 ISSUE_KEY=SHOP-123
  password: hashedPassword
  api_key: SecretStr
credentials: 'include',
{"next-auth": "^4.24.5", "registry-auth-token": "5.0.2"}
hf_cache/9fceb02d0ae598e95dc970b74767f19372d61af8
author: Kim2 <kim@example.com>, keywords: a1, monkey=banana7
echo hello | sudo tee /etc/motd && echo "$PW" | sudo -S ls
echo done | grep -c su && cat /etc/passwd | wc -l
vault kv put secret/shop login=@file url=$URL key=- && vault write auth/role ttl=1h
htpasswd -c users kim && vault login -method=oidc && openssl passwd -in file
fields = ('password', 'email'); pick("password", "username")
os.getenv("DB_PASSWORD", "") or ${'$'}{API_KEY:?missing} ${'$'}{TOKEN:0:4} ${'$'}{TOKEN:+set}
  privateKey: Uint8Array;
  private_key: &[u8],
let private_key = vec![0u8; 32];
let signing_key = Zeroizing::new(key);
  subjectToken: googleSubjectToken
token: identifier
binary_token = tokens.send(1+size)
<a accesskey="U">
keyring.set_password("github", user, token)
Password: too short
The file starts with -----BEGIN RSA PRIVATE${' '}KEY----- and is unreadable
`
  .trim()
  .split('\n');
