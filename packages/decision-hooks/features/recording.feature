Feature: Recording an agent's decisions
  Hooks for both phases write to one plan, so that planning and doing form one tree.

  Scenario Outline: Each kind of choice is recorded with its type and phase
    Given a hook for the <phase> phase
    When the agent calls <method>, asking "<question>" and choosing "<option>"
    Then the plan holds that choice as a <type> of the <phase> phase

    Examples:
      | phase | method | type | question | option |
      | strategize | recordPromptDefinition | prompt_definition | What is the task? | Speed up the search |
      | strategize | recordStrategyChoice | strategy_choice | Cache or index? | Index |
      | strategize | recordResourceSelection | resource_selection | What to read? | db/schema.sql |
      | strategize | recordSubplanSpawn | subplan_spawn | Split the work? | Migrate separately |
      | strategize | recordSubplanParallelSpawn | subplan_parallel_spawn | Survey at once? | One per table |
      | strategize | recordInvariantEnforced | invariant_enforced | May it lock tables? | Never in production |
      | execute | recordImplementationChoice | implementation_choice | Which index? | GIN |
      | execute | recordToolInvocation | tool_invocation | How to apply it? | psql |
      | execute | recordErrorRecovery | error_recovery | It timed out | Build concurrently |
      | execute | recordValidationResponse | validation_response | A test is red | Update the fixture |
      | execute | recordSubplanSpawn | subplan_spawn | Backfill too? | In a child plan |
      | execute | recordSubplanParallelSpawn | subplan_parallel_spawn | Which shards? | All four together |
      | execute | recordResourceSelection | resource_selection | What to change? | db/*.sql,api/*.ts |

  Scenario Outline: The reasoning behind a choice is kept as given
    Given a hook for the <phase> phase
    When the agent calls <method> with <details>
    Then the decision has <details>

    Examples:
      | phase | method | details |
      | strategize | recordStrategyChoice | {"alternatives_considered": ["Cache", "Shard"]} |
      | strategize | recordStrategyChoice | {"confidence_score": 0.65} |
      | strategize | recordStrategyChoice | {"rationale": "Reads outnumber writes"} |
      | strategize | recordResourceSelection | {"alternatives_considered": ["a.sql", "b.sql"]} |
      | strategize | recordResourceSelection | {"confidence_score": 1} |
      | strategize | recordSubplanSpawn | {"alternatives_considered": ["Inline", "Later"]} |
      | strategize | recordSubplanSpawn | {"confidence_score": 0} |
      | strategize | recordInvariantEnforced | {"rationale": "Checkout must stay up"} |
      | execute | recordSubplanParallelSpawn | {"alternatives_considered": ["One by one"]} |
      | execute | recordImplementationChoice | {"alternatives_considered": ["GIN", "GiST", "BRIN"], "confidence_score": 0.4} |

  Scenario: Nothing is invented
    Given a hook for the execute phase
    When the agent calls recordToolInvocation with {}
    Then the decision has {"alternatives_considered": [], "confidence_score": null, "rationale": null, "parent_decision_id": null}

  Scenario Outline: What the agent saw is hashed and can be read back
    Given a hook for the <phase> phase
    When the agent calls <method> with {"context_data": {"table": "orders", "rows": 9}, "actor_state": {"attempt": 2}}
    Then its snapshot has a SHA-256 hash, a reference to the context and a checkpoint
    And its context reads back as {"context_data":{"table":"orders","rows":9},"actor_state":{"attempt":2}}

    Examples:
      | phase | method |
      | strategize | recordStrategyChoice |
      | execute | recordImplementationChoice |

  Scenario Outline: Resources are named by id
    Given a hook for the strategize phase
    When the agent calls recordStrategyChoice with {"relevant_resources": <given>}
    Then its snapshot lists the resources "<ids>"

    Examples:
      | given | ids |
      | ["orders", "users"] | orders, users |
      | ["orders", {"resource_id": "users"}, "stock"] | orders, users, stock |

  Scenario Outline: A bad choice is refused, and nothing is written
    Given a hook for the <phase> phase
    When the agent calls <method> with <fault>
    Then it is refused as invalid, naming "<field>"
    And the plan is empty

    Examples:
      | phase | method | fault | field |
      | strategize | recordStrategyChoice | {"question": ""} | question |
      | strategize | recordStrategyChoice | {"chosen_option": ""} | chosen_option |
      | strategize | recordStrategyChoice | {"confidence_score": 1.5} | confidence_score |
      | execute | recordImplementationChoice | {"question": ""} | question |
      | execute | recordImplementationChoice | {"question": " \t "} | question |
      | execute | recordToolInvocation | {"chosen_option": ""} | chosen_option |
      | execute | recordToolInvocation | {"chosen_option": "  "} | chosen_option |
      | execute | recordToolInvocation | a confidence that is NaN | confidence_score |
      | execute | recordToolInvocation | a context that holds itself | context_data.self |

  Scenario Outline: A hook needs a plan
    When a hook for the <phase> phase is made for the plan "<plan>"
    Then it is refused as invalid, naming "plan_id"

    Examples:
      | phase | plan |
      | strategize | |
      | execute | |
      | execute | \t |

  Scenario: A failed write is logged and thrown again
    Given a hook for the strategize phase whose recorder fails
    When the agent calls recordStrategyChoice with {}
    Then one warning gives the cause, and the recorder's own error reaches the agent

  Scenario: A parent may be recorded later, by another process
    Given a hook for the strategize phase
    When the agent calls recordStrategyChoice with {"parent_decision_id": "still-to-come"}
    Then the decision has {"parent_decision_id": "still-to-come"}
    And the tree shows it as a root whose parent was not recorded

  Scenario Outline: Decisions form one tree
    Given a hook for the strategize phase
    When the agent calls recordStrategyChoice with {}
    And a hook for the <phase> phase records a child of that decision
    Then the plan's tree has that decision as its root, and the child below it

    Examples:
      | phase |
      | strategize |
      | execute |
