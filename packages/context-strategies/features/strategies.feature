Feature: Three ways to rank fragments
  Each strategy ranks what it is given, and packs the best into a budget.

  Scenario: Keyword search puts the fragment with the most query words first
    Given these fragments:
      | uko_node                | content                  | score | tokens | depth |
      | project://shop/start.ts | Boot the web server      | 0.9   | 12     | 3     |
      | project://shop/cart.ts  | Empty the cart           | 0.7   | 18     | 3     |
      | project://shop/price.ts | Add up the cart discount | 0.4   | 22     | 3     |
    When the keyword strategy assembles 1000 tokens for "cart discount"
    Then the result is "price.ts, cart.ts"

  Scenario: Keyword search sees through naming styles and word forms
    Given these fragments:
      | uko_node            | content                         |
      | project://shop/a.ts | function applyDiscountCode() {} |
      | project://shop/b.ts | function render() {}            |
    When the keyword strategy assembles 1000 tokens for "applying discounts"
    Then the result is "a.ts"

  Scenario: With no query, keyword search keeps everything, the densest first
    Given these fragments:
      | uko_node            | content                             | score | tokens | depth |
      | project://shop/a.ts | tax                                 | 0.5   | 10     | 3     |
      | project://shop/b.ts | Round prices before adding shipping | 0.5   | 10     | 3     |
    When the keyword strategy assembles 1000 tokens
    Then the result is "b.ts, a.ts"

  Scenario: Semantic search puts the most similar fragment first
    Given these fragments:
      | uko_node                | content                    | score | tokens | depth |
      | project://shop/mail.ts  | Newsletter template editor | 0.9   | 14     | 3     |
      | project://shop/audit.ts | Payment history report     | 0.7   | 24     | 3     |
      | project://shop/pay.ts   | Payment gateway retry loop | 0.4   | 20     | 3     |
    When the semantic strategy assembles 1000 tokens for "payment gateway retry"
    Then the result is "pay.ts, audit.ts"

  Scenario: Semantic search leaves out what is unrelated
    Given these fragments:
      | uko_node               | content         | score | tokens | depth |
      | project://shop/pay.ts  | payment gateway | 0.9   | 20     | 3     |
      | project://shop/mail.ts | mail queue      | 0.8   | 15     | 3     |
    When the semantic strategy assembles 1000 tokens for "volcanic eruption"
    Then the result is empty

  Scenario: Semantic search never matches an empty fragment
    Given these fragments:
      | uko_node              | content | score | tokens | depth |
      | project://shop/pay.ts |         | 0.5   | 10     | 3     |
    When the semantic strategy assembles 1000 tokens for "pay"
    Then the result is empty

  Scenario: With no query, semantic search goes by the given scores
    Given these fragments:
      | uko_node            | content | score | tokens | depth |
      | project://shop/a.ts | one     | 0.2   | 10     | 3     |
      | project://shop/b.ts | two     | 0.8   | 10     | 3     |
    When the semantic strategy assembles 1000 tokens
    Then the result is "b.ts, a.ts"

  Scenario: The navigator starts at the focus, whatever the scores
    Given these fragments:
      | uko_node                | content | score | tokens | depth |
      | project://admin/user.ts | users   | 0.8   | 25     | 9     |
      | project://shop/start.ts | boot    | 1     | 15     | 3     |
      | project://shop/cart.ts  | cart    | 0.4   | 20     | 5     |
    When the navigator strategy assembles 1000 tokens around "project://shop/cart.ts"
    Then the result is "cart.ts, start.ts, user.ts"

  Scenario: Near the focus, the navigator prefers more detail
    Given these fragments:
      | uko_node            | content | score | tokens | depth |
      | project://shop/a.ts | one     | 0.5   | 10     | 1     |
      | project://shop/b.ts | two     | 0.5   | 10     | 9     |
    When the navigator strategy assembles 1000 tokens around "project://shop"
    Then the result is "b.ts, a.ts"

  Scenario: The navigator compares whole path segments
    Given these fragments:
      | uko_node                | content | score | tokens | depth |
      | project://shopping/a.ts | one     | 0.9   | 10     | 9     |
      | project://shop/b.ts     | two     | 0.1   | 10     | 1     |
    When the navigator strategy assembles 1000 tokens around "project://shop"
    Then the result is "b.ts, a.ts"

  Scenario: With no focus, the navigator weighs depth and score alike
    Given these fragments:
      | uko_node            | content | score | tokens | depth |
      | project://shop/a.ts | one     | 0.9   | 10     | 2     |
      | project://shop/b.ts | two     | 0.5   | 10     | 9     |
      | project://shop/c.ts | three   | 0.1   | 10     | 7     |
    When the navigator strategy assembles 1000 tokens
    Then the result is "b.ts, a.ts, c.ts"

  Scenario Outline: The <strategy> strategy stays within its budget
    Given these fragments:
      | uko_node            | content     | score | tokens | depth |
      | project://shop/a.ts | order total | 0.9   | 80     | 5     |
      | project://shop/b.ts | order total | 0.6   | 80     | 5     |
      | project://shop/c.ts | order total | 0.3   | 80     | 5     |
    When the <strategy> strategy assembles 200 tokens <request>
    Then the result is "a.ts, b.ts"

    Examples:
      | strategy  | request                 |
      | keyword   | for "order"             |
      | semantic  | for "order"             |
      | navigator | around "project://shop" |

  Scenario Outline: The <strategy> strategy makes nothing of nothing
    Given no fragments
    When the <strategy> strategy assembles 1000 tokens <request>
    Then the result is empty

    Examples:
      | strategy  | request                 |
      | keyword   | for "order"             |
      | semantic  | for "order"             |
      | navigator | around "project://shop" |

  Scenario Outline: The <strategy> strategy knows how well it suits <request>
    Then the <strategy> strategy gives <request> a confidence of <confidence>

    Examples:
      | strategy  | request                       | confidence |
      | keyword   | {"query": "order"}            | 0.3        |
      | semantic  | {"query": "order"}            | 0.6        |
      | semantic  | {}                            | 0.1        |
      | navigator | {"focus": ["project://shop"]} | 0.85       |
      | navigator | {"focus": "project://shop"}   | 0.85       |
      | navigator | {}                            | 0.2        |

  Scenario Outline: The <strategy> strategy describes itself
    Then the <strategy> strategy is named "<name>" and its explanation has "<word>"
    And the <strategy> strategy is capable of "<capabilities>"

    Examples:
      | strategy  | name                    | word      | capabilities     |
      | keyword   | simple-keyword          | keyword   |                  |
      | semantic  | semantic-embedding      | semantic  | semantic_search  |
      | navigator | breadth-depth-navigator | hierarchy | graph_navigation |
