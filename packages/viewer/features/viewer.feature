Feature: Looking at a project

  Scenario: The costliest failure comes first, with its history
    Given "ruff" was missing on day 1
    And "pytest" was missing on days 1, 2, 2 and 9
    When I open the viewer
    Then the first lesson is caused by "pytest: command not found"
    And its plans had 1, 2 and 1 failures
    And each piece of its evidence leads to a decision

  Scenario: The page sees what was stored after its launch
    When I open the viewer
    And "pytest" was missing on day 1
    Then the first lesson is caused by "pytest: command not found"

  Scenario: An export holds each message once
    Given the plan "long" is a conversation of 40 messages
    When I export the project
    Then the file holds "message 7 of long." once
    And its decision "long-30" saw 31 messages, 1 of them new

  Scenario: An export can be narrowed to a plan, and says so
    Given the plan "ours" is a conversation of 2 messages
    And the plan "theirs" is a conversation of 2 messages
    And "pytest" was missing on day 1
    When I export the plan "ours"
    Then the file holds "message 1 of ours." once
    And the file does not hold "theirs"
    And the file does not hold "pytest"
    And it says that it leaves out "All other plans"

  Scenario: An export names none of this machine's folders
    Given "/home/ada/shop/bin/lint" was missing on day 1
    And a library stored the advice "Read /home/ada/release-notes.md" as it was given
    When I export the project
    Then the file holds "Read ~/release-notes.md" once
    And the file does not hold "/home/ada"
    And the file does not hold "{hardwon:"
