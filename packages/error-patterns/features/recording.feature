Feature: Patterns in people's own words
  A failure can be recorded by hand, and is then found by what a task says.

  Scenario: A first failure makes a pattern, which can be fetched and deleted
    When "Stale lock file blocks the import job" is recorded after "Job hung for an hour"
    Then there is 1 pattern, seen 1 time, with 1 failure on record
    And its keywords include "lock" and "import"
    And its id finds it
    When it is deleted
    Then there are no patterns

  Scenario: The same description is counted again
    When "Stale lock file blocks the import job" is recorded after "Job hung for an hour"
    And "stale lock file  blocks the import job" is recorded after "Second worker gave up"
    Then there is 1 pattern, seen 2 times, with 2 failures on record

  Scenario: A task that speaks of a pattern gets its checks, and another gets none
    Given the pattern "Schema migration" with the check "Take a backup first"
    Then the task "Write the schema migration for invoices" is told "Take a backup first"
    And the task "Make the footer links blue" is told nothing

  Scenario: One common word is no match
    Given the pattern "Upload fails for a large file" with the check "Stream it"
    Then the task "Rename the file that holds the colours" is told nothing

  Scenario: Checks gather on one pattern, and are formatted for a prompt
    Given the pattern "Connection leak" with the check "Release in a finally block"
    And the pattern "Connection leak" with the check "Watch the pool's size"
    Then the prompt for "Find the connection leak in the mailer" holds:
      | PREVENTIVE GUIDANCE        |
      | Release in a finally block |
      | Watch the pool's size      |

  Scenario: Several patterns match, and a check that they share is given once
    Given these patterns:
      | pattern        | keywords       | checks                        |
      | queue overflow | queue,overflow | Bound the queue,Add a metric  |
      | queue restart  | queue,restart  | Acknowledge late,Add a metric |
    Then the task "Survive a restart when the queue is near overflow" gets exactly these checks:
      | Bound the queue  |
      | Acknowledge late |
      | Add a metric     |
    And the statistics count 2 patterns

  Scenario: A pattern without keywords is found by its description
    Given these patterns:
      | pattern             | keywords | checks            |
      | certificate expired |          | Renew it with cron |
    Then the task "Staging says that its certificate expired" is told "Renew it with cron"
