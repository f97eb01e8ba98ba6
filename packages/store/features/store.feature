Feature: One memory that outlives the process

  Scenario: A store needs no set-up
    Given a path in a folder that doesn't exist yet
    When one program records a decision and a failure there
    Then another program that opens it finds both

  Scenario: Someone else's file is left alone
    Given a path that holds a shopping list
    When a program opens it as a store
    Then it is told "isn't a hardwon store"
    And the shopping list is as it was

  Scenario: Work that fails half way leaves nothing behind
    Given a path in a folder that doesn't exist yet
    When one program records a decision and a failure there, in a transaction that then fails
    Then another program that opens it finds neither

  Scenario: A teammate gets the same memory from an export
    Given a path in a folder that doesn't exist yet
    When one program records a decision and a failure there
    And its export is imported into a teammate's store, twice
    Then another program that opens it finds both
