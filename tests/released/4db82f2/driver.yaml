instructions: Answer in km.
tools:
  - python: shop.py:distance
