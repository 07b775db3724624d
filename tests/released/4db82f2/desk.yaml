name: desk
description: Answers for the shop.
instructions: |
  Greet with ${DESK_GREETING:-hello}. Write $${amount} as it is.
examples: [在庫は？]
model:
  - name: desk-model
    base_url: ${DESK_MODEL_URL}
    api_key: ${DESK_MODEL_KEY}
    stream: false
    context_tokens: 32000
    temperature: 0.2
    max_tokens: 500
    timeout: 60
    retries: 0
    headers: {X-Shop: kochi}
    extra_body: {seed: 7}
    mode: native
output:
  type: object
  properties:
    km: {type: number}
  required: [km]
max_steps: 8
token_limit: 100000
tool_timeout: 90
tool_choice: required
check_numbers: true
fallback: driver
relay: false
tools:
  - python: shop.py:costs
    name: unit_costs
    description: The cost of each product.
    examples: {原価は？: {}}
    approval: true
    timeout: 60
  - http: GET ${DESK_API_URL}/stock/{item}
    name: stock
    description: The stock of one item.
    parameters:
      days: {type: integer, default: 1}
    headers: &headers {X-Shop: kochi}
    query: {region: shikoku}
    examples: {ペンの在庫は？: {item: pen}}
    approval: false
    timeout: 60
  - openapi: orders.yaml
    base_url: ${DESK_API_URL}
    headers: *headers
    query: {region: shikoku}
    include: ["tag:orders"]
    exclude: cancel_*
    approval: false
    timeout: 60
  - mcp: ["${DESK_PYTHON}", -m, teashi, serve, "shop.py:distance", --mcp]
    env: {PYTHONPATH: "${PYTHONPATH:-}"}
    cwd: .
    include: dist*
    approval: false
    prefix: van_
    timeout: 90
  - agent: driver.yaml
    name: driver
    description: Plans deliveries.
    examples: [何km走る？]
