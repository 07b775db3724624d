version: 1
repeats: 2
cases:
  - name: totals
    prompt: 商品別の売上は？
    files: [sales.csv]
    calls:
      - tool: query
        arguments: {group_by: [商品]}
    exact_calls: true
    forbidden_calls: [pay]
    table: totals.csv
    answer: [マグカップ, 10800]
    answer_excludes: cancelled
    max_steps: 2
  - name: delivery
    prompt: 時速60kmで2.5時間走ると？
    calls: [driver]
    answer_matches: 150 ?km
  - name: payment
    prompt: 支払って
    replies: [approve]
    calls: [ledger, pay]
    answer: 9007199254741500
    status: completed
  - name: small talk
    prompt: Hello!
    calls: []
    allow_unverified: true
