Feature: What all commands share

  Scenario: Every command has help with an example, and takes --json
    Then every command's help shows an example and the --json option

  Scenario Outline: Wrong usage gets one message that names the cause
    When I run `hardwon <arguments>`
    Then it exits with 2
    And it is refused with "<cause>"
    And hardwon has created nothing

    Examples:
      | arguments                | cause                             |
      | check ls --colour        | unknown option '--colour'         |
      | chek ls                  | Did you mean check?               |
      | check ' '                | command must not be blank         |
      | brief task --budget -5   | must be a whole number, 0 or more |
      | run --plan ' ' -- true   | --plan must not be blank          |

  Scenario: Under --json, an error is an envelope too
    When I run `hardwon check --json --colour`
    Then the envelope's `ok` is `false`
    And the envelope's `data.code` is `"usage"`

  Scenario: A file that isn't a store is refused and left as it was
    Given the file "notes.txt":
      """
      These are somebody's notes, and no kind of database.
      """
    When I run `hardwon check ls --store notes.txt`
    Then it is refused with "notes.txt"
    When I run `ls -A; cat notes.txt`
    Then it prints "somebody's notes"
    And it does not print "notes.txt-"

  Scenario: Looking creates nothing
    When I run `hardwon check ls`
    Then it exits with 0
    And hardwon has created nothing

  Scenario: The project's id comes from its remote, with no credentials
    Given I ran `git remote add origin https://ci:hunter2@git.example.com/Acme/shop.git`
    When I run `hardwon init && cat .hardwon/config.json`
    Then it prints '"project": "git.example.com/acme/shop"'

  Scenario: Worktrees share one store
    Given I ran `git -c user.name=test -c user.email=test@example.com commit --allow-empty -m start`
    And I ran `git worktree add ../other && cd ../other && hardwon run -- no-such-program`
    When I run `hardwon check no-such-program`
    Then it exits with 1
