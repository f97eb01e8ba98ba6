Feature: One context from several strategies
  The pipeline runs the strategies that suit a request, and packs their fused ranking as text.

  Background:
    Given these fragments:
      | uko_node                | content                        | score |
      | project://shop/cart.ts  | Add up the cart                | 0.2   |
      | project://shop/price.ts | Take the discount off the cart | 0.1   |
      | project://admin/user.ts | List the users                 | 0.9   |

  Scenario: A registered strategy is known by its name
    Given a pipeline with "keyword"
    Then the pipeline has "simple-keyword"
    And the pipeline lacks "semantic-embedding"

  Scenario: All three can be registered
    Given a pipeline with "keyword, semantic, navigator"
    Then the pipeline has "simple-keyword, semantic-embedding, breadth-depth-navigator"

  Scenario: Only the strategies that suit the request run
    Given a pipeline with "keyword, semantic, navigator"
    When the pipeline assembles 1000 tokens for "cart discount"
    Then the result is "price.ts, cart.ts"
    And the strategies report "ranked, ranked, skipped"

  Scenario: A focus alone is enough
    Given a pipeline with "keyword, semantic, navigator"
    When the pipeline assembles 1000 tokens around "project://shop/cart.ts"
    Then the result is "cart.ts, price.ts, user.ts"
    And the strategies report "skipped, skipped, ranked"

  Scenario: A strategy that throws or hangs is reported, and the rest go on
    Given a pipeline with "throwing, hanging, keyword"
    When the pipeline assembles 1000 tokens for "cart discount"
    Then the result is "price.ts, cart.ts"
    And the strategies report "failed, timed_out, ranked"

  Scenario: With no working strategy, the given scores decide
    Given a pipeline with "throwing"
    When the pipeline assembles 1000 tokens for "cart discount"
    Then the result is "user.ts, cart.ts, price.ts"

  Scenario: Headers count, and what doesn't fit is reported
    Given a pipeline with "keyword"
    When the pipeline assembles 20 tokens for "cart discount"
    Then the result is "price.ts"
    And "cart.ts" was dropped for "budget"

  Scenario: A budget of nothing gives nothing
    Given a pipeline with "keyword"
    When the pipeline assembles 0 tokens for "cart"
    Then the result is empty

  Scenario: A pinned fragment comes first, though it doesn't match
    Given a pipeline with "keyword"
    And "user.ts" is pinned
    When the pipeline assembles 1000 tokens for "discount"
    Then the result is "user.ts, price.ts"

  Scenario Outline: A group stays or goes together
    Given a pipeline with "keyword"
    And "price.ts, user.ts" are a group
    When the pipeline assembles <budget> tokens for "cart discount"
    Then the result is "<result>"

    Examples:
      | budget | result                     |
      | 1000   | price.ts, user.ts, cart.ts |
      | 20     | cart.ts                    |

  Scenario Outline: A budget that makes no sense is refused
    Then the budget <budget> is refused everywhere with "<message>"

    Examples:
      | budget                                    | message                                                 |
      | {"max_tokens": -5}                        | max_tokens must be at least 0, not -5                   |
      | {"max_tokens": "many"}                    | max_tokens must be a number                             |
      | {"max_tokens": 10, "reserved_tokens": 11} | reserved_tokens must be at most max_tokens (10), not 11 |
