Feature: A bug stays fixed
  One call wires a CLI. Its failure is reported and saved, and the scenario is red for as long as
  the CLI fails, in whatever way.

  Scenario: From the failure to the fix, and past it
    Given a wired CLI that totals an order, but takes an empty line for a row
    When it is run on an order with an empty line, and fails
    And its own feedback command files the last error
    And the last error is saved as a scenario, with the order as its fixture
    Then verifying says "still_fails"
    When the CLI is changed to skip empty lines
    Then verifying says "fixed"
    When the CLI is changed to call a function that does not exist
    Then verifying says "fails_differently"
