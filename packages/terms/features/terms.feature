Feature: Search terms
  Two texts about the same thing give the same terms, however each is written.

  Scenario Outline: <difference> makes no difference
    Then "<one>" and "<other>" give the same terms

    Examples:
      | difference    | one                  | other              |
      | Naming style  | parseHTTPHeader      | parse_http_header  |
      | Word form     | retrying connections | retried connection |
      | A filler word | the size of a page   | size page          |

  Scenario: Chinese is matched without a dictionary
    Then "数据库连接" gives the terms "数据 据库 库连 连接"
