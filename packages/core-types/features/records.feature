Feature: Shared records
  Every package checks its input against the same schemas, and refuses it in the same words.

  Scenario Outline: A faulty decision is refused by name
    When a decision is drafted with <field> set to <value>
    Then it is refused with "<message>"

    Examples:
      | field            | value             | message                                         |
      | question         | "  "              | question must not be blank                      |
      | confidence_score | 1.5               | confidence_score must be at most 1, not 1.5     |
      | confidence_score | NaN               | confidence_score must be a number, not NaN      |
      | decision_type    | "tool_invocation" | belongs to the execute phase, not to strategize |

  Scenario: Some types of decision belong to both phases
    When a decision is drafted with decision_type set to "subplan_spawn"
    Then it is accepted

  Scenario: An action is a command or a tool call
    When an action is reported with neither a command nor a tool
    Then it is refused with "command is required, unless the action names a tool"

  Scenario: Ids sort in the order in which they were made
    When 1000 ids are made
    Then they are distinct and in order
