Feature: Correcting a decision, and running the plan again
  The agent takes 20 steps. Each of the first 15 builds on the one before. Steps 16 to 20 build
  on step 5, and step 18 also draws on step 13.

  Background:
    Given the agent has run once

  Scenario: An unchanged plan is answered from the record
    When it runs again
    Then no step calls choose
    And every step gives what it gave before

  Scenario: After a revert at step 12, only the affected steps run
    When step 12 is reverted with the guidance "Use the replica"
    Then the correction supersedes steps 12, 13, 14, 15, 18
    And it says to resume from the context and state of step 12
    When it runs again
    Then only steps 12, 13, 14, 15, 18 call choose
    And only step 12 is told "Use the replica"
    And the first run's decisions are all still stored
    When it runs again
    Then no step calls choose

  Scenario: A step that is reverted twice is told both things
    When step 15 is reverted with the guidance "Use the replica"
    And it runs again
    And step 15 is reverted with the guidance "Keep it read-only"
    And it runs again
    Then only step 15 is told "Use the replica" and "Keep it read-only"

  Scenario: A dry run reports the same impact, and changes nothing
    When a revert of step 12 is tried as a dry run
    Then the correction supersedes steps 12, 13, 14, 15, 18
    When it runs again
    Then no step calls choose

  Scenario: Appended guidance undoes nothing, and reaches the steps still to come
    When "Log each query" is appended to step 12
    And it runs again, with one step more
    Then only step 21 calls choose
    And only step 21 is told "Log each query"

  Scenario: A changed context is a divergence
    When the input of step 17 changes
    And it runs again
    Then only step 17 calls choose
    And a divergence at "context_data.input" is reported

  Scenario Outline: Strict replay fails where a step would have to run
    When <change>
    And it runs again strictly
    Then the run stops with "<cause>"
    And no step calls choose

    Examples:
      | change | cause |
      | the input of step 17 changes | context_data.input changed |
      | step 12 is reverted with the guidance "No" | its decision was reverted |

  Scenario: Replay stops at a result that lost a secret
    Given step 21 has returned a secret, which was redacted
    When it runs again, with one step more
    Then the run stops with "a secret was redacted from its result"
    When step 21 is reverted with the guidance "Fetch it again"
    And it runs again, with one step more
    Then only step 21 calls choose
