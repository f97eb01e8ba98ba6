Feature: A reported failure becomes a scenario
  The scenario expects the failure as it was recorded, so a replay that shows it again passes.

  Scenario: With no files, a bundle gives just a prompt and an expectation
    Given a bundle in which "mill grind" exited with 4, under the footer "→ Run: mill oil"
    When the bundle is converted
    Then the scenario holds no fixtures
    And the prompt names "mill grind"
    And it expects exit code 4 and the hint "mill oil"

  Scenario: Files that are handed over are kept as fixtures
    Given a bundle in which "mill grind" exited with 4, under the footer "→ Run: mill oil"
    When the bundle is converted with the file "bins/rye.ini" that holds "[unclosed"
    Then its one fixture is "bins/rye.ini" and holds "[unclosed"

  Scenario: A tool's last error is found in its scratch file
    Given "mill weigh" was recorded as exiting with 5, under the footer "-> Run: mill tare"
    When the last error of "mill" is converted
    Then the prompt names "mill weigh"
    And it expects exit code 5 and the hint "mill tare"

  Scenario: A tool that never failed gives an error value
    When the last error of "kiln" is converted
    Then the result is the error "no_scratch_record"

  Scenario: Replay judges recorded steps, and runs nothing
    Given a bundle in which "mill grind" exited with 4, under the footer "→ Run: mill oil"
    When the bundle is converted
    Then a step in which "mill grind" exited with 4 and advised "mill oil" passes
    But a step in which "mill grind" exited with 4 and advised "mill sweep" fails
    And a step in which "mill grind" exited with 0 and advised "mill oil" fails
    And a step in which "mill sift" exited with 4 and advised "mill oil" fails

  Scenario: A gap in the agent's docs converts as a bug does
    Given "mill grind" was recorded as exiting with 1, under the footer "AGENTS.md is out of date → Run: mill docs"
    When "aix-gap" feedback is prepared from the last error of "mill"
    And the bundle is converted
    Then a step in which "mill grind" exited with 1 and advised "mill docs" passes
