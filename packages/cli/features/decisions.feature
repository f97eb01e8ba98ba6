Feature: Looking at decisions and steering them

  Background:
    Given an agent has recorded the plan "shop-search" with the choices "Postgres, GIN, nightly"

  Scenario: Plans are listed with their total
    Given an agent has recorded the plan "shop-cart" with the choices "Redis"
    When I run `hardwon plans --limit 1`
    Then it prints "shop-cart"
    And it does not print "shop-search"
    And it prints "1 of 2 plans"

  Scenario: A tree shows the latest plan by default
    When I run `hardwon tree`
    Then it prints "Plan shop-search: 3 decisions"
    And it prints "Choice 2? → GIN"

  Scenario: A long chain stays in one column
    Given an agent has recorded a chain of 300 decisions as the plan "long"
    When I run `hardwon tree long`
    Then the 300 decisions of the tree are drawn in one column

  Scenario: A plan's id can be pasted back even if it can't be printed as it is
    Given the file "odd.jsonl":
      """
      {"type":"user","sessionId":"a\u0000  b\ud800","message":{"content":"Hi"}}
      """
    When I run `hardwon learn odd.jsonl && hardwon tree "$(hardwon plans | grep -o '^a b[^ ]*')"`
    Then it exits with 0

  Scenario: Every id in a tree can be pasted back
    Then each decision that the tree prints can be explained by its id

  Scenario: A prefix is enough, unless several ids share it
    Given an agent has recorded the plan "shop-cart" with the choices "Redis"
    When I run `hardwon tree shop-s`
    Then it prints "Plan shop-search"
    When I run `hardwon tree shop`
    Then it is refused with "Several plans start with"
    When I run `hardwon explain shop-search.`
    Then it is refused with "Several decisions start with"

  Scenario: An explanation gives the choice, its context, its guidance and what depends on it
    When I run `hardwon explain shop-search.2`
    Then it prints "- not GIN"
    And it prints "Postgres"
    And it prints "Guidance dropped by the budget"
    And it prints "- Mind the disk"
    And it prints "What depends on it: 1 decision"

  Scenario: A dry run shows the impact and changes nothing
    When I run `hardwon correct shop-search.2 --mode revert --guidance "Use BRIN" --dry-run`
    Then it prints "Would supersede 2 decisions"
    When I run `hardwon tree --json`
    Then the envelope's `data.total` is `3`
    And the envelope's `data.hidden` is `0`

  Scenario: A revert hides what it supersedes, and deletes nothing
    When I run `hardwon correct shop-search.2 --mode revert --guidance "Use BRIN" --json`
    Then the envelope's `data.superseded` is `["shop-search.2", "shop-search.3"]`
    And the envelope's `data.resume.context_data` is `{"chosen": ["Postgres"]}`
    When I run `hardwon tree`
    Then it prints "correction (revert): Use BRIN"
    And it does not print "GIN"
    When I run `hardwon tree --show-superseded`
    Then it prints "GIN  [superseded]"

  Scenario: A correction can be kept for later plans
    Given I ran `hardwon correct shop-search.2 --mode append --guidance "Prefer BRIN on logs" --keep-as-lesson`
    When I run `hardwon brief "Index the logs"`
    Then it prints "Prefer BRIN on logs"

  Scenario: An imported plan can't be reverted
    Given the plan "shop-search" came from a transcript
    When I run `hardwon correct shop-search.2 --mode revert --guidance "Use BRIN"`
    Then it prints "only adds guidance"
    When I run `hardwon tree --json`
    Then the envelope's `data.total` is `4`
    And the envelope's `data.hidden` is `0`

  Scenario: A call that failed is marked
    Given I ran `hardwon run --plan watched -- false`
    When I run `hardwon tree watched`
    Then it prints "false  [failed]"

  Scenario: Two contexts are compared
    When I run `hardwon diff shop-search.2 shop-search.3`
    Then it prints "added context_data.chosen[1]"
    When I run `hardwon diff shop-search.3 --json`
    Then the envelope's `data.from` is `"shop-search.2"`

  Scenario: Two plans are compared
    Given an agent has recorded the plan "retry" with the choices "Postgres, GIN, hourly"
    When I run `hardwon diff shop-s retry`
    Then it prints "1 change, 2 steps alike"
    And it prints "hourly  [differs in chosen_option]"

  Scenario: Stored text stays text
    Given an agent has recorded a choice full of control sequences and markup
    Then no view of that choice holds a control character
    And its Mermaid label holds no markup

  Scenario Outline: Bad input is refused
    When I run `hardwon <arguments>`
    Then it is refused with "<cause>"

    Examples:
      | arguments                                          | cause                      |
      | explain nothing                                    | No decision has the id     |
      | tree nothing                                       | No plan has the id         |
      | tree --format svg                                  | text, mermaid              |
      | correct shop-search.1 --mode revert --guidance " " | guidance must not be blank |
      | diff shop-search shop-search.1                     | must be a plan             |
