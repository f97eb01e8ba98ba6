Feature: hardwon patterns and the lessons file
  A team curates its lessons in a file that it commits. The store keeps the counts.

  Background:
    Given a program that agents keep calling, "pytest", is missing, and "./bin/pytest" works

  Scenario: A lesson that was added warns, and is listed
    When I run `hardwon patterns add "npm breaks the lock file" --fix "Use pnpm" --trigger "command:npm install"`
    And I run `hardwon check "npm install zod"`
    Then it prints "Use pnpm"
    When I run `hardwon patterns`
    Then it prints "npm breaks the lock file"
    And it prints "1 pattern."
    When I run `hardwon patterns stats --json`
    Then the envelope's `data.lessons` is `1`

  Scenario: A lesson that was added goes when its entry does
    Given I ran `hardwon patterns add "Snapshots are stale" && echo "lessons:" > .hardwon/lessons.yaml`
    When I run `hardwon patterns`
    Then it prints "0 patterns."

  Scenario: A teammate with an empty store gets an approved lesson
    Given the lesson about it was learned, and ID is the start of its id
    And I ran `hardwon patterns approve $ID && rm .git/hardwon/hardwon.db*`
    When I run `hardwon check pytest`
    Then it prints "./bin/pytest"
    And it does not print "3 of 3 plans"
    And ".git/hardwon/hardwon.db" does not exist

  Scenario: An edit by hand holds at once, and the counts stay
    Given the lesson about it was learned, and ID is the start of its id
    And I ran `hardwon patterns edit $ID --fix "Ask the wrapper"`
    And I ran `sed 's/Ask the wrapper/Call the wrapper/' .hardwon/lessons.yaml > new && mv new .hardwon/lessons.yaml`
    When I run `hardwon patterns show $ID`
    Then it prints "Call the wrapper"
    And it prints "3 times in 3 plans"
    When I run `rm .hardwon/lessons.yaml && hardwon check pytest`
    Then it prints "./bin/pytest"
    And it does not print "Call the wrapper"

  Scenario: Muting silences a lesson until it is unmuted
    Given the lesson about it was learned, and ID is the start of its id
    When I run `hardwon patterns mute $ID && hardwon check pytest`
    Then it exits with 0
    When I run `hardwon patterns unmute $ID && hardwon check pytest`
    Then it prints "./bin/pytest"
    When I run `cat .hardwon/lessons.yaml`
    Then it does not print "pytest"

  Scenario: A deleted lesson leaves the file too
    Given the lesson about it was learned, and ID is the start of its id
    When I run `hardwon patterns approve $ID && hardwon patterns delete $ID && hardwon patterns`
    Then it prints "0 patterns."

  Scenario: Comments survive a command's change
    Given the file ".hardwon/lessons.yaml":
      """
      lessons:
        # From the outage in March.
        - pattern: Migrations hit the shared database
      """
    When I run `hardwon patterns add "Snapshots are stale" > /dev/null && cat .hardwon/lessons.yaml`
    Then it prints "# From the outage in March."
    And it prints "Snapshots are stale"

  Scenario: Changes made at the same time are all kept
    When I run `for n in a b c d; do hardwon patterns add "Lesson $n" & done; wait`
    And I run `hardwon patterns --json`
    Then the envelope's `data.total` is `4`

  Scenario: A secret stays out of the committed file
    When I run `hardwon patterns add "postgres://app:s3cr3tpw@db/shop is down" && cat .hardwon/lessons.yaml`
    Then it prints "@db/shop is down"
    And it does not print "s3cr3tpw"

  Scenario: A faulty file is refused with its line
    Given the file ".hardwon/lessons.yaml":
      """
      lessons:
        - pattern: Slow tests
          muted: perhaps
      """
    When I run `hardwon patterns`
    Then it is refused with "lessons.yaml line 3: muted must be true or false"

  Scenario Outline: Bad input leaves nothing behind
    When I run `hardwon patterns <arguments>`
    Then it is refused with "<cause>"
    And hardwon has created nothing

    Examples:
      | arguments             | cause                    |
      | add " "               | must not be blank        |
      | add x --trigger npm   | --trigger must start with |
      | mute 99               | No pattern has the id    |
      | edit 99               | needs --pattern          |
      | aprove 99             | unknown command 'aprove' |

  Scenario: A long list is paged for a person, and whole under --json
    Given I ran `mkdir .hardwon && (echo lessons:; seq -f "  - pattern: Step %g fails" 51) > .hardwon/lessons.yaml`
    When I run `hardwon patterns`
    Then it prints "50 of 51 patterns"
    When I run `hardwon patterns --json`
    Then the envelope's `data.patterns.length` is `51`

  Scenario: An entry that only mutes an id can be unmuted, but has no words to approve
    Given I ran `mkdir .hardwon && echo "lessons: [{id: 6a953564d58958b1, muted: true}]" > .hardwon/lessons.yaml`
    When I run `hardwon patterns approve 6a95`
    Then it is refused with "only the id of 6a953564d58958b1 is known"
    When I run `hardwon patterns`
    Then it prints "(not seen here)"
    When I run `hardwon patterns unmute 6a95 && hardwon patterns`
    Then it prints "0 patterns."

  Scenario: The id of a lesson written by hand can be pasted back, in a project that has nothing else
    Given I ran `mkdir .hardwon && echo "lessons: [pattern: Builds are slow]" > .hardwon/lessons.yaml`
    When I run `hardwon patterns show "$(hardwon patterns | grep -oE '^[0-9a-f]{16}')"`
    Then it prints "Builds are slow"
