Feature: An agent that is wrapped once learns, and can be corrected
  The agent here is a bare loop over a model and its tools. The real SDKs are driven in tools/integration.

  Background:
    Given an agent that reserves a room, and then prints in "A9" unless it is told another size

  Scenario: A later plan avoids a failure
    When it runs as plan "monday"
    Then its calls were "reserve, print A9, print A4"
    When it runs as plan "tuesday"
    Then its calls were "reserve, print A4"

  Scenario: The same request in the same plan is served afresh
    When it runs as plan "monday"
    And it runs as plan "monday"
    Then its calls were "reserve, print A4"

  Scenario: A replay repeats no side effect
    When it runs as plan "monday"
    And it replays as plan "monday"
    Then its calls were ""

  Scenario: A rerun goes live where a choice was reverted
    When it runs as plan "monday"
    And its first choice to print in "monday" is reverted with "Use size A3"
    And it runs as plan "monday"
    Then its calls were "print A3"

  Scenario: A reverted tool call is not made again
    When it runs as plan "monday"
    And its first call of print in "monday" is reverted with "Use size A3"
    And it runs as plan "monday"
    Then its calls were "print A3"

  Scenario: A broken store doesn't stop the agent
    Given a store that refuses every write
    When it runs as plan "monday"
    Then its calls were "reserve, print A9, print A4"
    And the error callback heard "read-only"
