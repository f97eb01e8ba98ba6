Feature: Reports and regression scenarios
  A failed run becomes a report that is safe to file, and a scenario that is red until it is fixed.

  Background:
    Given a fake gh that files issues
    And the file "total.js":
      """
      const order = JSON.parse(require('fs').readFileSync(process.argv[2], 'utf8'));
      console.log(order.lines.length);
      """
    And the file "order.json":
      """
      {}
      """

  Scenario: A bug is reported, saved, fixed and broken again
    Given I ran `hardwon run -- node total.js order.json`
    When I run `hardwon feedback --kind bug --from-last-error --repo acme/shop`
    Then it prints "Filed: https://github.com/acme/shop/issues/1"
    When I run `hardwon scenario new empty-order --from-last-error --fixture order.json`
    Then it prints "The failure reproduces"
    When I run `rm order.json && hardwon scenario verify --junit out/junit.xml`
    Then it exits with 1
    And it prints "still fails"
    And "out/junit.xml" exists
    When I run `hardwon scenario verify --junit total.js`
    Then it exits with 2
    When I run `echo 'console.log(require(process.cwd() + "/" + process.argv[2]).lines?.length)' > total.js && hardwon scenario verify`
    Then it exits with 0
    And it prints "fixed"
    When I run `echo 'total()' > total.js && hardwon scenario verify empty-order`
    Then it exits with 1
    And it prints "fails differently"

  Scenario: Neither a usage error nor another project displaces the last error
    Given I ran `hardwon run -- node total.js order.json --password swordfish`
    And I ran `hardwon chekc; mkdir ../other && cd ../other && hardwon run -- false`
    When I run `hardwon feedback --kind bug --from-last-error --dry-run --json`
    Then the envelope's `data.bundle.command` is `"node total.js order.json --password '[REDACTED]'"`
    And the envelope's `data.outcome` is `"dry_run"`
    When I run `hardwon feedback --kind bug --from-own-error --dry-run --json`
    Then the envelope's `data.bundle.command` is `"hardwon chekc"`

  Scenario: Text comes from standard input, and is saved when there is no repository
    When I run `echo "The guide is stale" | hardwon feedback --kind aix-gap --json`
    Then the envelope's `data.title` is `"[aix-gap] The guide is stale"`
    And the envelope's `data.outcome` is `"local_file"`

  Scenario: A replay passes on the failure, and fails on a plan without it
    Given I ran `hardwon run --plan red -- node total.js order.json; hardwon run --plan green -- true`
    And I ran `hardwon scenario new total --from-last-error --no-run`
    When I run `hardwon scenario replay total && hardwon scenario replay total --plan red`
    Then it exits with 0
    When I run `hardwon scenario replay total --plan green`
    Then it exits with 1
    And it prints "no step ran"

  Scenario: A scenario from an issue runs only once it is confirmed
    Given I ran `hardwon run -- node total.js order.json; hardwon feedback --kind bug --from-last-error`
    And I ran `cat .git/hardwon/reports/*.md | hardwon scenario new theirs --from-issue -`
    When I run `hardwon scenario verify`
    Then it exits with 1
    And it prints "not run"
    When I run `hardwon scenario confirm theirs && hardwon scenario verify`
    Then it prints "still fails"

  Scenario: A decision and a pattern lead to their failed command
    When a failed run's decision and its pattern are each saved as a scenario
    Then both scenarios reproduce the failure

  Scenario Outline: Bad input is refused, and nothing is written
    When I run `hardwon <arguments>`
    Then it is refused with "<cause>"
    And hardwon has created nothing

    Examples:
      | arguments                                           | cause                      |
      | feedback --kind aixgap                              | Did you mean               |
      | feedback --kind bug                                 | text on standard input     |
      | feedback --kind bug --text Hello --repo shop        | OWNER/NAME                 |
      | scenario new --from-last-error                      | No failed run              |
      | scenario new --from-last-error --timeout 0          | --timeout must be          |
      | scenario new                                        | exactly one of             |
      | scenario new --from-last-error --fixture ../home    | outside the project        |
      | scenario new --from-issue total.js                  | Environment                |
      | scenario verify missing                             | No scenario is called      |
