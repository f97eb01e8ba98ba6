Feature: Feedback is filed safely, and what happened is told truthfully

  Scenario: A gap in the agent's docs is a kind like any other
    When "aix-gap" feedback is prepared from text with a secret in it
    Then the report is of the kind "aix-gap", has a bundle, and has lost the secret

  Scenario Outline: A mistyped kind is refused, with the one that was meant
    Then preparing "<typed>" feedback is refused with the suggestion "<meant>"

    Examples:
      | typed   | meant   |
      | aix_gap | aix-gap |
      | aixgap  | aix-gap |
      | featrue | feature |
      | BUG     | bug     |

  Scenario Outline: Filing goes down a ladder
    Given "bug" feedback is prepared from text with a secret in it
    And gh <state>
    When the report is filed
    Then the outcome is "<outcome>", and gh has created <issues> issues

    Examples:
      | state                | outcome                | issues |
      | works                | created                | 1      |
      | fails on the labels  | created_without_labels | 1      |
      | fails on the login   | prefilled_url          | 0      |
      | is not installed     | prefilled_url          | 0      |
      | fails on the network | local_file             | 0      |

  Scenario: A failure that is already reported is not filed again
    Given "bug" feedback is prepared from text with a secret in it
    When the report is filed
    And the report is filed
    Then the outcome is "existing", and gh has created 1 issues
