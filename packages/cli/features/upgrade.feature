Feature: Upgrading from the first release
  The files in fixtures/release-0.1 were written by that release.

  Scenario Outline: All that it wrote opens whole
    Given a project of the first release, with <store>
    Then the store holds every record of that release's export
    When I run `hardwon check "yarn install"; hardwon check "make deploy"`
    Then it prints "pnpm install"
    And it prints "Wait until Monday"
    When I run `echo broken > state.txt && hardwon scenario verify`
    Then it exits with 1
    When I run `echo mended > state.txt && hardwon scenario verify && hardwon doctor`
    Then it exits with 0
    And ".hardwon/hardwon.db" does not exist

    Examples:
      | store                    |
      | its SQLite store         |
      | its PostgreSQL store     |
      | its export in SQLite     |
      | its export in PostgreSQL |

  Scenario: Its store is taken over once, by hooks that run at the same time
    Given a project of the first release, with its SQLite store
    When 6 hooks report a call at once
    Then the plan "crowd" has 6 actions
    And the store holds every record of that release's export
    And ".hardwon/hardwon.db" does not exist

  Scenario: A store that was committed is copied, and left to the user
    Given a project of the first release, with its SQLite store
    And I ran `git add -Af && git commit -m oops`
    Then the store holds every record of that release's export
    When I run `hardwon forget --plan monday && hardwon plans && git diff --exit-code`
    Then it exits with 0
    And it does not print "shop up on monday"
