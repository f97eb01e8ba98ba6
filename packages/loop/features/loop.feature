Feature: The loop
  One object records what an agent does, learns from it, and tells the next plan.

  Background:
    Given a loop for the project at "/srv/shop"

  Scenario: A failure and its fix warn the next plan
    Given the plan "monday" found that "yarn install" is missing and "pnpm install" works
    When the plan "tuesday" is about to run "yarn install"
    Then it is told "pnpm install"

  Scenario: Actions become a tree under the task
    Given the plan "monday" started with the task "Upgrade the dependencies"
    And the plan "monday" found that "yarn install" is missing and "pnpm install" works
    Then the plan "monday" is the chain "Upgrade the dependencies, yarn install, pnpm install"

  Scenario: A call that is reported twice counts once
    When the same failed call is observed twice
    Then there is one action, one decision and one failure

  Scenario: Secrets and this machine's folders are never stored
    When a call holds a password and the project's folder in its command, input and output
    Then nothing that is stored holds either

  Scenario: A brief has guidance, then the plan so far, then code
    Given the plan "monday" found that "yarn install" is missing and "pnpm install" works
    When the plan "monday" is briefed on "round a discount" within 600 tokens
    Then the brief holds, in order, "PREVENTIVE GUIDANCE, EARLIER IN THIS PLAN, applyDiscount"

  Scenario: A plan remembers the guidance that its budget dropped
    Given the plan "monday" found that "yarn install" is missing and "pnpm install" works
    When the plan "tuesday" is briefed on "round a discount" within 20 tokens
    Then the last decision of "tuesday" says that guidance about "yarn" was dropped

  Scenario: A correction that is kept as a lesson reaches later plans
    Given the plan "monday" found that "yarn install" is missing and "pnpm install" works
    When the last decision of "monday" is reverted and kept with "Always pass --frozen-lockfile"
    And the plan "tuesday" is briefed on "round a discount" within 600 tokens
    Then 1 decision is superseded
    And the brief holds, in order, "PREVENTIVE GUIDANCE, Always pass --frozen-lockfile"

  Scenario: An imported plan can't be rerun, so a correction only adds guidance
    Given the plan "monday" was imported
    And the plan "monday" found that "yarn install" is missing and "pnpm install" works
    When the last decision of "monday" is reverted and kept with "Always pass --frozen-lockfile"
    Then 0 decisions are superseded
