Feature: The viewer's command

  Scenario: An export is one file, and says what it leaves out
    Given I ran `hardwon run -- echo hello`
    When I run `hardwon view --export page.html`
    Then it exits with 0
    And it prints "1 plan and 1 decision to page.html"
    And it prints "The Context screen"
    When I run `grep -c "echo hello" page.html`
    Then it exits with 0

  Scenario: Looking creates no store
    When I run `hardwon view --export page.html --json`
    Then the envelope's `data.plans` is `0`
    And hardwon has created nothing

  Scenario Outline: Wrong usage is refused, and nothing is written
    Given I ran `hardwon run -- true`
    When I run `hardwon view <flags>`
    Then it is refused with "<cause>"
    And "page.html" does not exist

    Examples:
      | flags                          | cause                          |
      | --port 70000                   | must be at most 65535          |
      | --plan p1                      | needs --export                 |
      | --export page.html --port 8000 | cannot be used with            |
      | --export page.html --plan nope | No plan has the id             |
      | --export missing/page.html     | must be in a folder that exists |
      | --export .                     | must not be a folder           |
      | --export .git/hardwon/hardwon.db   | must not be the store itself   |
