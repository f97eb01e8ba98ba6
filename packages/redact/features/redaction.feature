Feature: Secrets leave, and everything else stays
  Text is safe to store or publish once it has been redacted, and still worth reading.

  Scenario Outline: A secret is known by where it stands
    When I redact `<text>` with a fresh secret in place of SECRET
    Then only the secret is gone

    Examples:
      | text                                               |
      | publish --otp 1 --token SECRET --dry-run           |
      | MAILER_PASSWORD=SECRET npm start                   |
      | {"level":"warn","refresh_token":"SECRET"}          |
      | body={\"apiKey\":\"SECRET\"}                       |
      | signing_secret: SECRET                             |
      | Proxy-Authorization: Basic SECRET                  |
      | amqp://worker:SECRET@queue.example.com/jobs        |
      | git clone https://SECRET@example.com/acme/mill.git |
      | curl --user ada:SECRET https://example.com         |

  Scenario: A vendor's token is known by its shape
    When I redact `push rejected for SECRET today` with a fresh GitHub token in place of SECRET
    Then only the secret is gone

  Scenario: Colour codes hide nothing
    When I redact `<green>password<reset>=<green>SECRET<reset> ok` with a fresh secret in place of SECRET
    Then only the secret is gone

  Scenario Outline: Ordinary text stays whole
    When I redact `<text>`
    Then nothing has changed

    Examples:
      | text                                                    |
      | Parsing error: unexpected token, expected ","           |
      | request sent with max_tokens=2048                       |
      | HEAD is now at 4b825dc642cb6eb9a060e54bf8d69288fbee4904 |
      | export MAILER_PASSWORD="$FROM_VAULT"                    |
